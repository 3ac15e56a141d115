// Openings: the replies to the position, from the book and from the user's own games.

import { Study } from '../analyse/study.js';
import { scoreMarks } from '../draw/marks.js';
import { fill, html } from '../draw/nodes.js';
import { countText, SIDES } from '../draw/words.js';
import { lineAfter, movesOf, pathTo } from '../game/tree.js';
import { readTree } from '../game/view.js';
import { all, messageOf, tidy } from '../gtp/text.js';
import { choose, settings } from '../store/settings.js';
import { field, note, panel, plainButton, section, select, toolbar } from '../ui/controls.js';
import { gameList } from '../ui/game-list.js';
import { Status } from '../ui/status.js';
import { subTabs } from '../ui/tabs.js';
import { showFiles } from './files.js';
import { Library } from './library.js';
import { repliesTable } from './replies.js';

/** @import { Screen } from '../game/screen.js' */
/** @import { Search } from '../game/search.js' */
/** @import { View } from '../game/view.js' */
/** @import { ListedGame, OpeningReply, State } from '../gtp/replies.js' */
/** @import { Settings } from '../store/records.js' */

const PAGE_GAMES = 10;

/** @implements {Screen} */
export class OpeningsScreen extends Study {
  keys = this.steps.keys;
  #library = new Library((games) => fill(this.#count, `Reading your games… ${games || ''}`));
  /** How many games to list, in which position. */
  #listed = { position: '', count: PAGE_GAMES };

  #status = new Status();
  #replies = section();
  #count = html('h2');
  #player = html('input', {
    type: 'search',
    value: settings.filter.player,
    placeholder: 'Everyone',
  });
  #filters = html(
    'div',
    { class: 'fields', hidden: true },
    field('Player', this.#player),
    field(
      'As',
      select([['', 'Either colour'], ...Object.entries(SIDES)], settings.filter.as, (as) =>
        this.#filter({ as }),
      ),
    ),
  );
  #games = html('div', { class: 'stack' });
  #manage = plainButton('Add files', () =>
    showFiles(this.#library, () => this.app.table.refresh()),
  );
  element = panel(
    [
      subTabs('openings'),
      this.#status.element,
      this.#replies,
      section(html('header', {}, this.#count, this.#manage), this.#filters, this.#games),
    ],
    toolbar(...this.steps.buttons),
  );

  /** @param {import('../game/screen.js').App} app */
  constructor(app) {
    super(app);
    this.#player.onchange = () => this.#filter({ player: tidy(this.#player.value) });
  }

  /** @param {File[]} files */
  async drop(files) {
    await this.#library.add(files);
    await this.app.table.refresh();
  }

  /**
   * @override
   * @param {View} view
   */
  show(view) {
    super.show(view);
    const moves = movesOf(pathTo(view.node)).join(' ');
    const name = view.state.opening || (moves ? 'An unnamed opening' : 'The start');
    this.#status.say(name, moves || 'Choose a move, here or on the board.');
  }

  /**
   * @param {Search} search
   * @param {View} view
   */
  async think(search, { state }) {
    await search.configure({});
    const scored = state.to_move ? all('reply', await search.send('explore')) : [];
    const moves = scored.flatMap(({ score, ...reply }) =>
      typeof score === 'number' ? [{ ...reply, score }] : [],
    );
    this.app.stage.mark(scoreMarks(moves));
    if (this.#filters.hidden) {
      this.#showReplies(state, scored);
    }

    const { games } = await search.wait(this.#library.open());
    this.#filters.hidden = games === 0;
    this.#manage.textContent = this.#library.files.length > 0 ? 'Files' : 'Add files';
    if (games === 0) {
      const isBad = this.#library.files.length > 0;
      this.#showReplies(state, scored);
      fill(this.#count, 'Your collection');
      fill(
        this.#games,
        note(
          isBad
            ? 'No game could be read. Files says why.'
            : 'Add files of games, such as WTHOR’s, to see how often each reply was played, by whom, and how it fared.',
        ),
      );
      return;
    }
    await this.#showGames(search, state, scored);
  }

  /**
   * @param {Search} search
   * @param {State} state
   * @param {OpeningReply[]} scored
   */
  async #showGames(search, state, scored) {
    const count = this.#listed.position === state.position ? this.#listed.count : PAGE_GAMES;
    const found = await search.wait(
      this.#library.explore(state, settings.filter, count).catch(messageOf),
    );
    if (typeof found === 'string') {
      this.#showReplies(state, scored);
      fill(this.#count, 'No games');
      fill(this.#games, html('p', { class: 'fault', role: 'alert' }, found));
      return;
    }
    const counted = scored.map((reply) => {
      const {
        games = 0,
        wins,
        draws,
        losses,
      } = found.replies.find(({ move }) => move === reply.move) ?? {};
      return { ...reply, games, wins, draws, losses };
    });
    const more = () => {
      this.#listed = { position: state.position, count: count * 3 };
      return this.app.table.refresh();
    };
    this.#showReplies(
      state,
      counted.sort((a, b) => b.games - a.games),
    );
    fill(this.#count, `${countText(found.total, 'game')} came here`);
    fill(
      this.#games,
      found.namesakes.length > 0 && note(`That name fits ${found.namesakes.join('; ')}.`),
      ...gameList(found.games, (game) => this.#open(game), found.total > count && more),
    );
  }

  /**
   * @param {State} state
   * @param {OpeningReply[]} replies
   */
  #showReplies({ to_move: mover }, replies) {
    const hadFocus = this.#replies.contains(document.activeElement);
    fill(
      this.#replies,
      mover ? repliesTable(replies, mover, (move) => this.tap(move)) : note('The game is over.'),
    );
    if (hadFocus) {
      this.#replies.querySelector('button')?.focus({ preventScroll: true });
    }
  }

  /** @param {Partial<Settings['filter']>} choice */
  #filter(choice) {
    return Promise.all([
      choose('filter', { ...settings.filter, ...choice }),
      this.app.table.refresh(),
    ]);
  }

  /** @param {ListedGame} listed */
  async #open(listed) {
    const { table, go } = this.app;
    const sgf = await this.#library.sgfOf(listed);
    await go('analyse', async (send) => {
      await table.copy({ sgf, line: [] });
      await table.adoptStudy();
      const line = lineAfter((await readTree(send)).root);
      await send(`goto ${line.find(({ ply }) => ply === listed.move_number - 1)?.id ?? 0}`);
    });
  }
}
