// What Analyse and Openings have in common: they work on one game, in which any move may be tried.

import { STANDARD, startGame } from '../gtp/commands.js';
import { makeSteps } from './steps.js';

/** @import { App } from '../game/screen.js' */
/** @import { View } from '../game/view.js' */
/** @import { Send } from '../gtp/replies.js' */

export class Study {
  kind = /** @type {const} */ ('study');

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.steps = makeSteps(app.table);
  }

  /** @param {Send} send */
  async begin(send) {
    await startGame(send, STANDARD);
    this.app.table.adopt('study');
  }

  /** @param {View} view */
  show(view) {
    const { state, tags } = view;
    const players = { black: { name: tags.black }, white: { name: tags.white } };
    const { own } = this.app.table.game;
    this.app.stage.show(state, {
      canMove: true,
      ...players,
      ...(own && { [own]: { name: 'You' } }),
    });
    this.steps.show(view);
  }

  /**
   * @param {string} square
   * @param {number} [_index]
   * @returns {unknown}
   */
  tap(square, _index) {
    const { table } = this.app;
    return table.view.state.legal.includes(square) && table.play(square);
  }
}
