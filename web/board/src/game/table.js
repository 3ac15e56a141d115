// The game on the board. Every change to it goes through here, one at a time: the search is stopped,
// the engine makes the change, the screen shows the result, it is saved, and the screen thinks again.

import { Crash } from '../gtp/client.js';
import { write } from '../gtp/commands.js';
import { messageOf } from '../gtp/text.js';
import { findStudy, loadCurrent, newGame, saveCurrent } from '../store/games.js';
import { coverOf } from './describe.js';
import { Search } from './search.js';
import { follow, movesOf, pathTo } from './tree.js';
import { readTree, readView } from './view.js';

/** @import { Client } from '../gtp/client.js' */
/** @import { Send } from '../gtp/replies.js' */
/** @import { Game, Kind } from '../store/records.js' */
/** @import { Screen } from './screen.js' */
/** @import { Node } from './tree.js' */
/** @import { View } from './view.js' */

/** @typedef {(send: Send) => Promise<unknown>} Job */
/** @typedef {(error: unknown, retry?: () => unknown) => void} OnFault */

// A search that crashes the engine so often in a row is not tried again.
const CRASHES_MAX = 3;

export class Table {
  client;
  /** Both are there once the first screen has been entered. */
  game = /** @type {Game} */ ({});
  view = /** @type {View} */ ({});
  /** The last save succeeded. */
  canSave = true;

  #onShow;
  #onFault;
  /** @type {Screen | undefined} */
  #screen;
  /** @type {Partial<Record<Kind, Game>>} */
  #games = {};
  /** The engine's game is `game`. */
  #inStep = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {Promise<unknown>} */
  #saves = Promise.resolve();
  /** @type {Search | undefined} */
  #search;
  #crashes = 0;

  /**
   * @param {Client} client
   * @param {{ onShow: (screen: Screen) => void, onFault: OnFault }} listeners
   */
  constructor(client, { onShow, onFault }) {
    this.client = client;
    this.#onShow = onShow;
    this.#onFault = onFault;
    document.addEventListener('visibilitychange', () => this.rethink());
  }

  /**
   * Gives the board to a screen, with the game that it last had, and then does the job.
   * @param {Screen} screen
   * @param {Job} [job]
   */
  enter(screen, job) {
    return this.#enqueue(job, { screen });
  }

  /**
   * If the job fails, the game is put back as it was, and the promise is rejected.
   * @param {Job} job
   */
  change(job) {
    return this.#enqueue(job, {});
  }

  /**
   * Lends the engine to a job that has nothing to do with the game.
   * @param {Job} job
   */
  aside(job) {
    return this.change(async (send) => {
      await job(send);
      await this.load(this.game);
    });
  }

  /**
   * Puts another node on the board.
   * @param {(view: View) => Node | undefined} pick Called once earlier changes are done.
   */
  go(pick) {
    return this.#enqueue((send) => send(`goto ${pick(this.view)?.id ?? this.view.state.node}`), {
      sameTree: true,
    });
  }

  /** @param {string} square */
  play(square) {
    return this.change((send) => send(`play ${this.view.state.to_move} ${square}`));
  }

  /** Shows the screen again and restarts its search, after a change of its own. */
  refresh() {
    return this.go(() => undefined);
  }

  /**
   * Passes a tap to the screen once earlier changes are done, unless they brought another game.
   * @param {string} square
   * @param {number} index
   */
  async tap(square, index) {
    const { id } = this.game;
    while (this.#waiting > 0) {
      await this.#queue;
    }
    if (id === this.game.id) {
      await this.#screen?.tap(square, index);
    }
  }

  /**
   * In a job: what the engine now holds is a new game.
   * @param {Kind} kind
   * @param {Partial<Game>} [details]
   */
  adopt(kind, details = {}) {
    this.#hold(newGame(kind, details));
  }

  /**
   * In a job: what the engine now holds is a game to study, which may have been stored before.
   * @param {Partial<Game>} [details]
   */
  async adoptStudy(details = {}) {
    const twin = await findStudy(await write(this.client.send, 'sgf'));
    this.#hold(twin ?? newGame('study', { isSetUp: true, ...details }));
  }

  /**
   * In a job: gives the engine a copy of a game, for `adoptStudy`.
   * @param {Pick<Game, 'sgf' | 'line'>} game
   */
  async copy(game) {
    const { send } = this.client;
    await send('kata-time_settings none');
    await this.client.loadSgf(game.sgf);
    await send(`goto ${follow((await readTree(send)).root, game.line).id}`);
  }

  /**
   * In a job: puts a stored game on the board.
   * @param {Game} game
   */
  async load(game) {
    await this.copy(game);
    this.#hold(game);
    this.#inStep = true;
  }

  /**
   * In a job: replaces the text of a game, whether or not it is on the board.
   * @param {Game} game
   * @param {string} sgf
   */
  async rewrite(game, sgf) {
    game.sgf = sgf;
    if (game === this.game) {
      await this.load(game);
    }
  }

  /**
   * Lets go of a game that has been deleted, so that it is not saved again.
   * @param {Game} game
   */
  forget({ id, kind }) {
    if (this.#games[kind]?.id !== id) {
      return Promise.resolve();
    }
    delete this.#games[kind];
    return this.#enqueue(undefined, { screen: this.#screen });
  }

  /** Saves the game, after a change that the engine has no part in. */
  save() {
    const { game } = this;
    this.#saves = this.#saves.then(async () => {
      try {
        await saveCurrent(game);
        this.canSave = true;
      } catch (error) {
        // Said once, and not after every move.
        if (this.canSave) {
          this.#onFault(error);
        }
        this.canSave = false;
      }
    });
  }

  /** Resolves once everything so far has been saved. */
  async saved() {
    await this.#saves;
  }

  /** Stops the search, and starts another unless the page is hidden or a change is on its way. */
  rethink() {
    this.#search?.stop();
    this.#search = undefined;
    if (this.#waiting > 0 || document.hidden || !this.#screen || !this.#inStep) {
      return;
    }
    const search = new Search(this.client);
    this.#search = search;
    this.#screen.think(search, this.view).then(
      () => {
        this.#crashes = 0;
      },
      (error) => search.stopped || this.#searchFailed(error),
    );
  }

  /** @param {unknown} error */
  #searchFailed(error) {
    this.#inStep &&= !(error instanceof Crash);
    if (error instanceof Crash && ++this.#crashes < CRASHES_MAX) {
      this.refresh().catch(this.#onFault);
    } else {
      this.#onFault(error, () => this.refresh());
    }
  }

  /** @param {Game} game */
  #hold(game) {
    this.game = game;
    this.#games[game.kind] = game;
  }

  /**
   * @param {Job | undefined} job
   * @param {{ screen?: Screen, sameTree?: boolean }} how
   */
  #enqueue(job, how) {
    this.#waiting++;
    this.rethink();
    const done = this.#queue
      .then(() => this.#attempt(job, how))
      // An engine that crashed while idle shows it only now.
      .catch((error) => (error instanceof Crash ? this.#attempt(job, how) : Promise.reject(error)))
      .finally(() => {
        this.#waiting--;
        this.rethink();
      });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {Job | undefined} job
   * @param {{ screen?: Screen, sameTree?: boolean }} how
   */
  async #attempt(job, { screen, sameTree }) {
    const reloaded = Boolean(screen) || !this.#inStep;
    if (screen) {
      this.#screen?.leave?.();
      this.#screen = screen;
    }
    if (reloaded) {
      await this.#resume();
    }
    const before = this.game;
    try {
      await job?.(this.client.send);
      await this.#publish(sameTree && !reloaded);
    } catch (error) {
      this.#inStep = false;
      this.#hold(before);
      if (!(error instanceof Crash)) {
        await this.#resume();
        await this.#publish(false);
      }
      throw error;
    }
  }

  /** Gives the engine the screen's game, or has the screen begin one. */
  async #resume() {
    const screen = /** @type {Screen} */ (this.#screen);
    const game = this.#games[screen.kind] ?? (await loadCurrent(screen.kind));
    this.#inStep = false;
    if (game?.sgf) {
      await this.load(game).catch((error) => {
        if (error instanceof Crash) {
          throw error;
        }
        this.#onFault(`The last game cannot be opened: ${messageOf(error)}`);
      });
    }
    if (!this.#inStep) {
      await screen.begin(this.client.send);
    }
    this.view = await readView(this.client.send);
    this.game.sgf ||= this.view.sgf;
    this.#inStep = true;
  }

  /** @param {boolean | undefined} sameTree */
  async #publish(sameTree) {
    const view = await readView(this.client.send, sameTree ? this.view : undefined);
    const { game } = this;
    this.view = view;
    game.changed = game.sgf === view.sgf ? game.changed : Date.now();
    game.sgf = view.sgf;
    game.line = movesOf(pathTo(view.node));
    game.cover = coverOf(view, game.isSetUp ?? false);
    this.#screen?.show(view);
    this.#onShow(/** @type {Screen} */ (this.#screen));
    this.save();
  }
}
