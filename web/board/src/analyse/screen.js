// Analyse: live scores, the tree of moves, and the review.

import { button, fill, html } from '../draw/nodes.js';
import { GRADE_MARKS } from '../draw/words.js';
import { isOnMainLine, nextMoves } from '../game/tree.js';
import { enable, iconButton, note, panel, tool, toolbar } from '../ui/controls.js';
import { moveList } from '../ui/move-list.js';
import { notify } from '../ui/notices.js';
import { showComment, showDetails } from './notes.js';
import { showOpen } from './open.js';
import { ReviewPanel } from './review-panel.js';
import { Scores } from './scores.js';
import { showShare } from './share.js';
import { Study } from './study.js';

/** @import { App, Screen } from '../game/screen.js' */
/** @import { Search } from '../game/search.js' */
/** @import { Node } from '../game/tree.js' */
/** @import { View } from '../game/view.js' */

/** @implements {Screen} */
export class AnalyseScreen extends Study {
  review = new ReviewPanel(this.app);
  #scores = new Scores(this.app);
  keys = {
    ...this.steps.keys,
    ' ': () => this.#scores.best && this.tap(this.#scores.best),
    m: () => this.review.nextMistake(),
  };

  #opening = html('h2');
  #moves = html('div', { class: 'grows' });
  #promote = iconButton('promote', 'Make this the main line', () => this.#promoteLine());
  #prune = iconButton('trash', 'Delete from this move', () => this.#pruneLine());
  #actions = html(
    'div',
    { class: 'toolbar actions' },
    tool('plus', 'New', () => this.app.table.change((send) => this.begin(send))),
    tool('open', 'Open', () => showOpen(this.app)),
    tool('grid', 'Set up', () => this.app.go('set-up')),
    tool('edit', 'Details', () => showDetails(this.app)),
    tool('share', 'Share', () => showShare(this.app)),
  );
  #more = tool('more', 'Game', () => {
    this.#more.ariaExpanded = String(this.#more.ariaExpanded === 'false');
  });
  element = panel(
    [
      this.#scores.element,
      html(
        'section',
        { class: 'tree' },
        html(
          'header',
          {},
          this.#opening,
          this.#promote,
          iconButton('comment', 'Comment', () => showComment(this.app)),
          this.#prune,
        ),
        this.#moves,
      ),
      this.review.element,
    ],
    html('div', {}, this.#actions, toolbar(this.#more, ...this.steps.buttons)),
  );

  /** @param {App} app */
  constructor(app) {
    super(app);
    this.#more.ariaExpanded = 'false';
    // Before the action, so that its dialog gives the focus back to something that can be seen.
    const fold = () => {
      this.#more.ariaExpanded = 'false';
      this.#more.focus({ preventScroll: true });
    };
    this.#actions.addEventListener('click', fold, { capture: true });
  }

  /**
   * @override
   * @param {View} view
   */
  show(view) {
    const { table } = this.app;
    super.show(view);
    this.#scores.show(view);
    this.review.show(view);
    fill(this.#opening, view.state.opening || 'Moves');
    /** @param {Node} node */
    const markOf = (node) => {
      const grade = this.review.moves.get(node)?.grade;
      return grade ? GRADE_MARKS[grade] : undefined;
    };
    moveList(this.#moves, view, { onChoose: (node) => table.go(() => node), markOf });
    if (view.nodes.size === 1 && !view.root.comment) {
      const open = button({ class: 'link' }, () => showOpen(this.app), 'open a game');
      fill(this.#moves, note('Make a move on the board, or ', open, '.'));
    }
    this.#promote.hidden = isOnMainLine(view.node);
    enable(this.#prune, view.node.parent);
  }

  /**
   * @param {Search} search
   * @param {View} view
   */
  think(search, view) {
    const reviewed = this.review.moves.get(nextMoves(view.node)[0]);
    return this.#scores.think(search, view, {
      brief: Boolean(this.review.reviewer.game),
      reviewed,
    });
  }

  #promoteLine() {
    const { table } = this.app;
    return table.change((send) => send(`promote ${table.view.node.id}`));
  }

  async #pruneLine() {
    const { table, go } = this.app;
    const { game, view } = table;
    const { line } = game;
    await table.change((send) => send(`prune ${view.node.id}`));
    const pruned = game.sgf;
    async function restore() {
      if (game.sgf !== pruned) {
        throw new Error('The game has changed since, so that cannot be undone.');
      }
      await table.load(Object.assign(game, { sgf: view.sgf, line }));
    }
    notify(`Deleted from ${view.node.ply}. ${view.node.move}`, {
      action: ['Undo', () => go('analyse', restore)],
    });
  }
}
