// The live search: a score on every legal square, and the best line.

import { scoreMarks } from '../draw/marks.js';
import { button, fill, html, set } from '../draw/nodes.js';
import { depthText, otherSide, SIDES, scoreText } from '../draw/words.js';
import { resultText } from '../game/describe.js';
import { Crash } from '../gtp/client.js';
import { all } from '../gtp/text.js';
import { choose, settings } from '../store/settings.js';
import { toggle } from '../ui/controls.js';

/** @import { App } from '../game/screen.js' */
/** @import { Search } from '../game/search.js' */
/** @import { View } from '../game/view.js' */
/** @import { Line, ReviewedMove, State } from '../gtp/replies.js' */

// It then rests, to spare the battery, until it is asked to go deeper.
const SEARCH_S = 20;

// Beside a review it leaves the cores to that.
const BRIEF_SEARCH_S = 0.3;

/**
 * @param {State} state
 * @param {Line} best
 */
function outlook({ to_move: mover }, { score, exact }) {
  const leader = mover && SIDES[score > 0 ? mover : otherSide(mover)];
  if (exact) {
    return score === 0 ? 'A draw, proved' : `${leader} wins, proved`;
  }
  return Math.abs(score) < 1 ? 'About even' : `${leader} leads`;
}

export class Scores {
  #app;
  /** The best move so far. @type {string | undefined} */
  best;
  /** The position that may be searched without a limit. */
  #deepAt = '';

  #score = html('output', { class: 'score', 'aria-live': 'off' });
  #outlook = html('strong');
  #effort = html('small');
  #line = html('div', { class: 'line', role: 'group', 'aria-label': 'Best line' });
  #deeper = button(
    { class: 'link' },
    () => {
      this.#deepAt = this.#app.table.view.state.position;
      return this.#app.table.refresh();
    },
    'Go deeper',
  );
  #switch = toggle(html('span', { class: 'unseen' }, 'Show scores'), settings.scores, (on) =>
    Promise.all([choose('scores', on), this.#app.table.refresh()]),
  );
  element = html(
    'section',
    { class: 'scores' },
    html(
      'div',
      { class: 'row' },
      this.#score,
      html('div', {}, this.#outlook, this.#effort),
      this.#switch,
    ),
    this.#line,
  );

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {View} view */
  show({ state }) {
    const { result, discs, to_move: mover } = state;
    this.best = undefined;
    this.#score.hidden = !mover || !settings.scores;
    set(this.#score, { 'data-side': mover ?? undefined });
    fill(this.#score, '…');
    fill(this.#outlook, mover ? `${SIDES[mover]} to move` : result && resultText(result, discs));
    fill(
      this.#effort,
      !mover ? 'The game is over' : settings.scores ? 'Searching' : 'Scores are off',
    );
    fill(this.#line);
  }

  /**
   * @param {Search} search
   * @param {View} view
   * @param {{ brief: boolean, reviewed?: ReviewedMove }} options The move that was played here.
   */
  async think(search, { state }, { brief, reviewed }) {
    if (!settings.scores || !state.to_move) {
      return;
    }
    const limit = brief ? BRIEF_SEARCH_S : SEARCH_S;
    await search.configure(this.#deepAt === state.position ? {} : { 'move-time': limit });
    // A book that cannot be downloaded is no reason not to search.
    const book = all(
      'move',
      await search
        .send('book_moves')
        .catch((error) => (error instanceof Crash ? Promise.reject(error) : '')),
    );
    /** @type {Line[]} */
    const lines = [];
    await search.send('analyze 10', (text) => {
      /** @type {Line} */
      const line = JSON.parse(text);
      lines[line.rank - 1] = line;
      if (line.rank === line.count) {
        this.#showLines(state, lines);
        this.#markBoard(lines, book, reviewed);
      }
    });
    if (lines.some(({ exact }) => !exact)) {
      fill(this.#effort, `${depthText(lines[0])} · `, this.#deeper);
    }
  }

  /**
   * @param {State} state
   * @param {Line[]} lines
   */
  #showLines(state, [best]) {
    const { table } = this.#app;
    const mover = SIDES[state.to_move ?? 'black'];
    this.best = best.move;
    fill(this.#score, scoreText(best));
    fill(this.#outlook, outlook(state, best));
    fill(this.#effort, `${mover} to move · ${depthText(best)}`);
    const moves = best.pv;
    if (this.#line.textContent !== moves.join('')) {
      const hadFocus = this.#line.contains(document.activeElement);
      const playTo = (/** @type {number} */ index) =>
        table.change((send) => send(`play_moves ${moves.slice(0, index + 1).join('')}`));
      const buttons = moves.map((move, i) =>
        button({ tabindex: i > 0 && -1 }, () => playTo(i), move),
      );
      fill(this.#line, ...buttons);
      if (hadFocus) {
        buttons[0].focus();
      }
    }
  }

  /**
   * @param {Line[]} lines
   * @param {Line[]} book
   * @param {ReviewedMove | undefined} reviewed
   */
  #markBoard(lines, book, reviewed) {
    const marks = scoreMarks(lines, reviewed);
    for (const entry of book) {
      const mark = marks.get(entry.move);
      if (mark && !mark.note) {
        mark.source = ' book';
        mark.note = scoreText(entry);
      }
    }
    this.#app.stage.mark(marks);
  }
}
