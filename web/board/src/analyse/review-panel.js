// A review as it is shown: its progress, its graph, and what each side lost.

import { Graph } from '../draw/graph.js';
import { button, fill, html } from '../draw/nodes.js';
import { COLOURS, chip, countText, discsText, GRADE_MARKS, SIDES } from '../draw/words.js';
import { isMove, lineAfter, nextMoves } from '../game/tree.js';
import { keepMistakes } from '../store/progress.js';
import { mainButton, plainButton, row } from '../ui/controls.js';
import { notify } from '../ui/notices.js';
import { Reviewer } from './reviewer.js';

/** @import { Child } from '../draw/nodes.js' */
/** @import { Colour } from '../draw/words.js' */
/** @import { App } from '../game/screen.js' */
/** @import { Node } from '../game/tree.js' */
/** @import { View } from '../game/view.js' */
/** @import { ReviewedMove } from '../gtp/replies.js' */

export class ReviewPanel {
  reviewer;
  /** The reviewed moves that the main line still has. @type {Map<Node, ReviewedMove>} */
  moves = new Map();
  #app;
  /** The mistake that the board has just been put before. @type {Node | undefined} */
  #ahead;

  #graph = new Graph((ply) =>
    this.#app.table.go(({ root }) => lineAfter(root).find((node) => node.ply === ply)),
  );
  #progress = html('progress', { 'aria-label': 'Progress of the review' });
  #working = row(
    html('span', {}, 'Reviewing'),
    this.#progress,
    plainButton('Stop', () => this.reviewer.stop()),
  );
  #start = mainButton('Review the game', () => {
    scrollTo(0, 0); // On a phone the review moves up, to just under the scores.
    return this.reviewer.start();
  });
  #sides = html('div', { class: 'sides' });
  #words = html('span', { role: 'status' });
  #next = button({ class: 'link' }, () => this.nextMistake(), 'Next mistake');
  #remark = html('p', { class: 'remark' }, this.#words, this.#next);
  element = html(
    'section',
    { class: 'review' },
    this.#remark,
    this.#working,
    this.#graph.element,
    this.#sides,
    this.#start,
  );

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.reviewer = new Reviewer(
      app.table,
      () => app.table.game.kind === 'study' && this.show(app.table.view),
    );
  }

  /** @param {View} view */
  show(view) {
    const { game } = this.#app.table;
    const { moves = [], line = [], summary } = game.review ?? {};
    const main = lineAfter(view.root).filter(isMove);
    const parted = main.findIndex((node, index) => node.move !== line[index]);
    const same = parted < 0 ? main.length : parted;
    const kept = moves.filter(({ ply }) => ply <= same);
    const isRunning = this.reviewer.game === game;
    const isWhole = Boolean(summary?.complete) && same === main.length;
    this.moves = new Map(kept.map((move) => [main[move.ply - 1], move]));

    this.element.hidden = main.length === 0;
    this.#graph.element.hidden = kept.length === 0 && !isRunning;
    this.#graph.draw(
      kept.map((move) => ({ ...move, score: move.played_score })),
      main.length,
    );
    this.#graph.point(view.node.ply);
    this.#working.hidden = !isRunning;
    this.#progress.value = moves.length / Math.max(1, line.length);
    this.#start.hidden = isRunning || isWhole;
    this.#start.classList.toggle('main', kept.length === 0);
    this.#sides.hidden = isRunning || kept.length === 0;
    fill(this.#sides, ...COLOURS.map((colour) => this.#side(colour, kept)));
    this.#remark.hidden = this.#sides.hidden;
    if (this.#subject(view.node) === view.node) {
      this.#ahead = undefined;
    }
    this.#next.hidden = !kept.some(({ grade }) => grade);
    fill(this.#words, ...this.#remarkOn(this.#subject(view.node), summary?.deciding_ply));
  }

  /** Goes to just before the next marked move, where the board shows it beside the better ones. */
  nextMistake() {
    return this.#app.table.go(({ node }) => {
      const marked = [...this.moves].filter(([, move]) => move.grade).map(([at]) => at);
      this.#ahead = marked.find(({ ply }) => ply > this.#subject(node).ply) ?? marked[0];
      return this.#ahead?.parent;
    });
  }

  /**
   * The move to remark on: the one just made, unless the board was put before a mistake.
   * @param {Node} node
   */
  #subject(node) {
    return this.#ahead && nextMoves(node).includes(this.#ahead) ? this.#ahead : node;
  }

  /**
   * @param {Node} node
   * @param {number | null | undefined} decidingPly
   * @returns {Child[]}
   */
  #remarkOn(node, decidingPly) {
    const move = this.moves.get(node);
    if (!move) {
      return [];
    }
    const { ply, colour, played, best, grade, loss, exact } = move;
    const name = html(
      'strong',
      { class: grade ?? '' },
      `${ply}. ${played}`,
      grade && GRADE_MARKS[grade],
    );
    const playBest = () =>
      this.#app.table.change(async (send) => {
        await send(`goto ${node.parent?.id}`);
        await send(`play ${colour} ${best}`);
      });
    const cost = ply === decidingPly ? 'decides the game' : `loses ${discsText(loss, exact)}`;
    return loss > 0
      ? [name, ` ${cost}. Better is `, button({ class: 'link' }, playBest, best), '.']
      : [name, ' is best.'];
  }

  /**
   * @param {Colour} colour
   * @param {ReviewedMove[]} reviewed
   */
  #side(colour, reviewed) {
    const { table, go } = this.#app;
    const moves = reviewed.filter((move) => move.colour === colour);
    const marked = moves.filter(({ grade }) => grade);
    const blunders = marked.filter(({ grade }) => grade === 'blunder').length;
    const loss = moves.reduce((sum, move) => sum + move.loss, 0);
    async function practise() {
      await keepMistakes(table.view.state, marked);
      notify(`${countText(marked.length, 'mistake')} to practise`, {
        action: ['Start', () => go('mistakes')],
      });
    }
    const label = `Practise ${SIDES[colour]}’s mistakes`;
    return html(
      'div',
      {},
      html('strong', {}, chip(colour), `${countText(Math.round(loss), 'disc')} lost`),
      html(
        'small',
        {},
        `${countText(marked.length - blunders, 'mistake')}, ${countText(blunders, 'blunder')}`,
      ),
      marked.length > 0 && button({ class: 'link', 'aria-label': label }, practise, 'Practise'),
    );
  }
}
