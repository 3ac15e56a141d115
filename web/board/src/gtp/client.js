// One engine, which starts when it is first needed, and again after a crash.

import { start } from '../../engine/src/browser/index.js';
import { messageOf, quote } from './text.js';

/** @import { Engine, Options } from '../../engine/src/browser/index.js' */
/** @import { Send } from './replies.js' */
/** @import { UserFile } from '../store/records.js' */

/** The engine has gone, and its game and files with it. */
export class Crash extends Error {}

/** The options that searches differ in, and what each is unless a search asks otherwise. */
const USUAL = {
  skill: 'max',
  variety: '0',
  'move-time': 'none',
  nodes: 'none',
  repertoire: 'none',
};

/** @typedef {Partial<Record<keyof USUAL, string | number>>} SearchOptions */

/** @param {UserFile} file */
export const pathOf = (file) => `${file.folder}/${file.name}`;

export class Client {
  #options;
  /** @type {Promise<Engine> | undefined} */
  #engine;
  /** The options and the files that this run of the engine has been given. */
  #given = { options: { ...USUAL }, files: /** @type {Map<string, UserFile>} */ (new Map()) };

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }

  /** @type {Send} */
  send = (command, onLine) => this.#use((engine) => engine.send(command, { onLine }));

  /** Ends the searches of the commands sent so far. */
  stop() {
    // If it failed to start, those commands have been told.
    this.#engine?.then((engine) => engine.stop()).catch(() => {});
  }

  /** Frees the engine's memory. The next command starts another. */
  close() {
    this.#engine?.then((engine) => engine.close()).catch(() => {});
    this.#engine = undefined;
    this.#given = { options: { ...USUAL }, files: new Map() };
  }

  /** @param {SearchOptions} options */
  async configure(options) {
    const given = this.#given.options;
    const names = /** @type {(keyof USUAL)[]} */ (Object.keys(USUAL));
    const changes = names.map(async (name) => {
      const value = String(options[name] ?? USUAL[name]);
      if (given[name] !== value) {
        await this.send(`set ${name} ${quote(value)}`);
        given[name] = value;
      }
    });
    await Promise.all(changes);
  }

  /**
   * Puts the user's files where `pathOf` says, and has them read in their character set.
   * @param {UserFile[]} files
   */
  async provide(files) {
    const given = this.#given.files;
    for (const file of files.filter((each) => given.get(pathOf(each)) !== each)) {
      await this.#use((engine) => engine.writeFile(pathOf(file), file.bytes));
      given.set(pathOf(file), file);
    }
    await this.send(`set encoding ${files[0]?.encoding ?? 'utf-8'}`);
  }

  /**
   * Replaces the game with SGF that the engine wrote. It may be too long for a line of GTP.
   * @param {string} sgf
   */
  async loadSgf(sgf) {
    await this.#use((engine) => engine.writeFile('game', sgf));
    await this.send('load game');
  }

  /**
   * @template T
   * @param {(engine: Engine) => Promise<T>} call
   */
  async #use(call) {
    this.#engine ??= this.#start();
    const running = this.#engine;
    let started = false;
    try {
      const engine = await running;
      started = true;
      return await call(engine);
    } catch (error) {
      if (started && !/^the engine (crashed|has quit|is closed)/.test(messageOf(error))) {
        throw error;
      }
      if (this.#engine === running) {
        this.close();
      }
      throw new Crash(messageOf(error));
    }
  }

  async #start() {
    const engine = await start(this.#options);
    await Promise.all([engine.send('set output json'), engine.send('set columns consecutive')]);
    return engine;
  }
}
