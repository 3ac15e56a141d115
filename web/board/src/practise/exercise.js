// What puzzles and mistakes have in common: a position to solve, a second try, the answer, and the next.

import { html } from '../draw/nodes.js';
import { STANDARD, startGame } from '../gtp/commands.js';
import { enable, tool, toolbar } from '../ui/controls.js';
import { againstEngine } from '../ui/stage.js';
import { Status } from '../ui/status.js';

/** @import { App } from '../game/screen.js' */
/** @import { View } from '../game/view.js' */
/** @import { Send } from '../gtp/replies.js' */

/**
 * Such as three numbers with a word under each.
 * @param {[string, number][]} figures
 */
export const figuresOf = (figures) =>
  figures.map(([name, number]) =>
    html('div', {}, html('strong', {}, number), html('small', {}, name)),
  );

export class Exercise {
  status = new Status();
  #retry = tool('undo', 'Try again', () => this.retry());
  #answer = tool('hint', 'Answer', () => this.reveal());
  #analyse = tool('search', 'Analyse', () => this.app.analyse());
  tools = toolbar(
    this.#retry,
    this.#answer,
    this.#analyse,
    tool('next', 'Next', () => this.next()),
  );
  keys = { h: () => this.#answer.click(), u: () => this.#retry.click() };

  /**
   * @param {App} app
   * @param {'puzzle' | 'mistake'} kind
   */
  constructor(app, kind) {
    this.app = app;
    this.kind = kind;
  }

  /** While the game has none, `think` is to find one. */
  get task() {
    return this.app.table.game.task;
  }

  /** @param {Send} send */
  async begin(send) {
    await startGame(send, STANDARD);
    this.app.table.adopt(this.kind);
  }

  /** @param {View} view */
  canMove({ state }) {
    return state.to_move === this.task?.colour;
  }

  /** @param {View} view */
  show(view) {
    const { task } = this;
    this.app.stage.show(view.state, {
      canMove: this.canMove(view),
      ...(task && againstEngine(task.colour)),
    });
    enable(this.#retry, task && view.node.parent);
    enable(this.#answer, task);
    enable(this.#analyse, task);
  }

  /** @param {string} square */
  tap(square) {
    const { table } = this.app;
    return (
      this.canMove(table.view) && table.view.state.legal.includes(square) && table.play(square)
    );
  }

  /** Goes back to before the move that went wrong, or else to the start. */
  retry() {
    const { table } = this.app;
    return table.change(async (send) => {
      const { task } = this;
      const from = [...table.view.nodes.values()].find(({ ply }) => ply === (task?.slip ?? 1));
      if (task && from) {
        await send(`prune ${from.id}`);
        task.slip = undefined;
      }
    });
  }

  /** Shows the scores: before the move that went wrong, or else here. */
  reveal() {
    const { table } = this.app;
    const { task } = this;
    if (task) {
      task.revealed = true;
    }
    return task?.slip || !this.canMove(table.view) ? this.retry() : table.refresh();
  }

  next() {
    const { table } = this.app;
    return table.change(async () => {
      table.game.task = undefined;
    });
  }
}
