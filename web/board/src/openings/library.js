// The user's collection of games. It has an engine of its own, since a large one takes seconds to read.

import { Client, Crash } from '../gtp/client.js';
import { startFrom, write } from '../gtp/commands.js';
import { all, messageOf, one, quote } from '../gtp/text.js';
import { deleteFile, loadFiles, saveFiles, takeFiles } from '../store/files.js';

/** @import { ListedGame, State } from '../gtp/replies.js' */
/** @import { Settings, UserFile } from '../store/records.js' */

/** @typedef {{ games: number, faults: string[] }} Contents */

export class Library {
  /** @type {UserFile[]} */
  files = [];
  #onProgress;
  #client = new Client({ threads: 1, hash: 1, onWarning() {} });
  /** @type {Promise<Contents> | undefined} */
  #contents;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {(games: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** Reads the files, unless that has been done. */
  open() {
    this.#contents ??= this.#read();
    return this.#contents;
  }

  /** @param {File[]} files They replace any of the same names. */
  async add(files) {
    const encoding = this.files[0]?.encoding ?? 'utf-8';
    await saveFiles((await takeFiles('games', files)).map((file) => ({ ...file, encoding })));
    await this.#close();
  }

  /** @param {UserFile} file */
  async remove(file) {
    await deleteFile(file);
    await this.#close();
  }

  /** @param {string} encoding */
  async recode(encoding) {
    await saveFiles(this.files.map((file) => ({ ...file, encoding })));
    await this.#close();
  }

  /**
   * How the games went on from a position, and the newest of them.
   * @param {State} state
   * @param {Settings['filter']} filter
   * @param {number} count
   */
  explore(state, { player, as }, count) {
    const filters = player && `player ${quote(player)} ${as && `as ${as}`}`;
    return this.#inTurn(async () => {
      const { send } = this.#client;
      await startFrom(send, state);
      const counts = await send(`explore search off ${filters}`);
      return {
        total: one('opening', counts).total ?? 0,
        replies: all('reply', counts),
        namesakes: all('namesakes', counts).flatMap(({ names }) => names),
        games: all('game', await send(`explore_games ${count} ${filters}`)),
      };
    });
  }

  /** @param {ListedGame} listed */
  sgfOf({ file, game }) {
    return this.#inTurn(async () => {
      await this.#client.send(`load ${quote(file)} game ${game}`);
      return write(this.#client.send, 'sgf');
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const run = () => this.open().then(work);
    const done = this.#queue.then(run).catch((error) => {
      if (!(error instanceof Crash)) {
        throw error;
      }
      this.#contents = undefined;
      return run();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #close() {
    await Promise.all([this.#contents, this.#queue]);
    this.#client.close();
    this.#contents = undefined;
  }

  /** @returns {Promise<Contents>} */
  async #read() {
    this.files = await loadFiles('games');
    if (this.files.length === 0) {
      return { games: 0, faults: [] };
    }
    /** @type {string[]} */
    const faults = [];
    let games = 0;
    try {
      this.#onProgress(0);
      await this.#client.provide(this.files);
      await this.#client.send('set book none');
      const reply = await this.#client.send('load_games games', (text) => {
        const line = JSON.parse(text);
        if (line.type === 'fault') {
          faults.push(messageOf(line.message));
        } else if (line.type === 'progress') {
          this.#onProgress(line.games);
        }
      });
      games = one('loaded', reply).games;
    } catch (error) {
      faults.push(messageOf(error));
    }
    return { games, faults };
  }
}
