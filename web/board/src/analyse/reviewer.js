// Reviews a game on an engine of its own, so that the board stays usable.

import { lineAfter, movesOf } from '../game/tree.js';
import { Client } from '../gtp/client.js';
import { write } from '../gtp/commands.js';
import { one } from '../gtp/text.js';
import { saveGame } from '../store/games.js';
import { keepMistakes } from '../store/progress.js';

/** @import { Table } from '../game/table.js' */
/** @import { Game, Review } from '../store/records.js' */

/** Resolves once the page can be seen. */
const visible = () =>
  new Promise((resolve) =>
    document.hidden
      ? document.addEventListener('visibilitychange', resolve, { once: true })
      : resolve(undefined),
  );

export class Reviewer {
  /** The game under review. @type {Game | undefined} */
  game;
  #table;
  #onChange;
  #client = new Client({});
  /** Why the engine was told to stop. @type {'hidden' | 'asked' | undefined} */
  #stopped;
  /** @type {Promise<unknown>} */
  #running = Promise.resolve();

  /**
   * @param {Table} table
   * @param {() => void} onChange
   */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
    document.addEventListener('visibilitychange', () => document.hidden && this.#stop('hidden'));
  }

  /** Reviews the game on the board, in place of any other. */
  async start() {
    const { game, view } = this.#table;
    this.stop();
    await this.#running;
    /** @type {Review} */
    const review = { moves: [], line: movesOf(lineAfter(view.root)) };
    game.review = review;
    this.game = game;
    this.#stopped = undefined;
    this.#onChange();
    this.#table.rethink();
    const run = this.#run(review, view.sgf).finally(() => {
      this.game = undefined;
      this.#client.close();
      this.#onChange();
    });
    this.#running = run.catch(() => {});
    const annotated = await run;
    await this.#table.change(async () => {
      // The marks and better lines go into the game itself, unless it has been edited meanwhile.
      if (annotated && game.sgf === view.sgf) {
        await this.#table.rewrite(game, annotated);
      }
    });
    await saveGame(game);
    if (game.own) {
      await keepMistakes(
        view.state,
        review.moves.filter(({ colour }) => colour === game.own),
      );
    }
  }

  /** What is done is kept. */
  stop() {
    this.#stop('asked');
  }

  /** @param {'hidden' | 'asked'} why */
  #stop(why) {
    this.#stopped = this.#stopped === 'asked' ? 'asked' : why;
    this.#client.stop();
  }

  /**
   * Resolves to the annotated game. A review that was stopped by hiding the page starts again.
   * @param {Review} review
   * @param {string} sgf
   * @returns {Promise<string | undefined>}
   */
  async #run(review, sgf) {
    const { send } = this.#client;
    await this.#client.loadSgf(sgf);
    if (!this.#stopped) {
      const reply = await send('review annotate', (line) => {
        const move = JSON.parse(line);
        if (move.type === 'move') {
          const others = review.moves.filter(({ ply }) => ply !== move.ply);
          review.moves = [...others, move].sort((a, b) => a.ply - b.ply);
          this.#onChange();
        }
      }).catch((error) => (this.#stopped ? '' : Promise.reject(error)));
      review.summary =
        this.#stopped && review.moves.length === 0 ? undefined : one('summary', reply);
    }
    if (this.#stopped === 'hidden' && !review.summary?.complete) {
      await visible();
      this.#stopped = undefined;
      return this.#run(review, sgf);
    }
    return review.summary && write(send, 'sgf');
  }
}
