// The caller's side: a promise for each command, kept by a worker's messages.

import { FILES } from './files.js';
import { DEFAULT_HASH_MIB } from './program.js';

/** @typedef {import('./messages.js').FromWorker} FromWorker */
/** @typedef {import('./messages.js').Progress} Progress */

/**
 * @typedef {object} Options
 * @property {number} [threads] One for each core by default, up to 8. A page that may not share
 *   memory has one, whatever it asks for.
 * @property {number} [hash] MiB for the transposition table: 64 by default.
 * @property {(progress: Progress) => void} [onProgress] Hears of every download, later ones too.
 * @property {(line: string) => void} [onWarning] Gets the engine's standard error, which otherwise
 *   goes to the console.
 */

/**
 * A worker, in Node or in a browser.
 * @typedef {object} Link
 * @property {(message: import('./messages.js').ToWorker) => void} post
 * @property {() => unknown} terminate
 * @property {(busy: boolean) => void} [setBusy] An idle engine need not keep Node running.
 */

/**
 * @typedef {(onMessage: (message: FromWorker) => void, onCrash: (cause: string) => void) => Link}
 *   Spawn
 */

/**
 * @template T
 * @typedef {{ resolve: (value: T) => void, reject: (error: Error) => void }} Pending
 */

/** @typedef {{ lines: string[], onLine?: (line: string) => void }} Reply */

// Every command is given this id. So even an empty one gets a reply.
const ID = '0';

/** One running Outflank, made by `start()`. */
export class Engine {
  /**
   * Whether it can search on several threads.
   * @readonly
   */
  threaded = typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;

  #options;
  #link;
  /** @type {Pending<void>[]} */
  #starts = [];
  /** @type {(Pending<string> & Reply)[]} */
  #commands = [];
  /** @type {Pending<Uint8Array | undefined>[]} */
  #fileCalls = [];
  /** Why it no longer runs. @type {string | undefined} */
  #ending;

  /**
   * @private
   * @param {Spawn} spawn
   * @param {Options} options
   */
  constructor(spawn, options) {
    this.#options = options;
    this.#link = spawn(
      (message) => this.#receive(message),
      (cause) => this.#end(`the engine crashed: ${cause}`),
    );
  }

  /**
   * @internal
   * @param {Spawn} spawn
   * @param {Options} options
   */
  static async start(spawn, options) {
    const { threads, hash = DEFAULT_HASH_MIB } = options;
    const engine = new Engine(spawn, options);
    const { threaded } = engine;
    try {
      // The engine itself refuses a wrong `hash`, a moment later.
      const expected = Number.isInteger(hash) && hash > 0 ? hash : DEFAULT_HASH_MIB;
      await engine.#call(
        engine.#starts,
        {},
        { type: 'start', files: FILES, threaded, hash: expected },
      );
      await engine.send(`set hash ${hash}`);
      if (threads !== undefined && threaded) {
        await engine.send(`set threads ${threads}`);
      }
    } catch (error) {
      await engine.close();
      throw error;
    }
    return engine;
  }

  /**
   * Sends one GTP command, and resolves to the text of its reply. A `?` reply rejects with its
   * message. Commands may be sent ahead, and are answered in order.
   * @param {string} command
   * @param {{ onLine?: (line: string) => void }} [options] `onLine` gets each line as it comes.
   * @returns {Promise<string>}
   */
  async send(command, { onLine } = {}) {
    const line = command.trim().replace(/^\d+\s+/, '');
    if (line.includes('\n')) {
      throw new Error('a command must be one line');
    }
    const text = `${ID} ${line}\n`;
    /** @type {Reply} */
    const reply = { lines: [], onLine };
    return this.#call(this.#commands, reply, { type: 'input', text });
  }

  /** Ends the searches of all the commands sent so far, and pondering. */
  stop() {
    // If the engine has ended, those commands have been told.
    this.send('stop').catch(() => {});
  }

  /**
   * Gives the engine a file, and any folders above it. Its files are in memory, and go with it.
   * @param {string} path
   * @param {ArrayBuffer | ArrayBufferView | string} content
   * @returns {Promise<void>}
   */
  async writeFile(path, content) {
    const bytes =
      typeof content === 'string'
        ? new TextEncoder().encode(content)
        : ArrayBuffer.isView(content)
          ? new Uint8Array(content.buffer, content.byteOffset, content.byteLength)
          : new Uint8Array(ArrayBuffer.prototype.slice.call(content, 0));
    await this.#call(this.#fileCalls, {}, { type: 'writeFile', path, bytes });
  }

  /**
   * Reads a file as it is now, so wait for the `save` that writes it.
   * @param {string} path
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async readFile(path) {
    const bytes = await this.#call(this.#fileCalls, {}, { type: 'readFile', path });
    return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
  }

  /**
   * @param {string} path
   * @returns {Promise<void>}
   */
  async removeFile(path) {
    await this.#call(this.#fileCalls, {}, { type: 'removeFile', path });
  }

  /**
   * Ends the engine at once and frees its memory. Pending and later calls reject.
   * @returns {Promise<void>}
   */
  async close() {
    await this.#end('the engine is closed');
  }

  /**
   * @template T
   * @template {object} Details
   * @param {(Pending<T> & Details)[]} queue
   * @param {Details} details
   * @param {import('./messages.js').ToWorker} message
   * @returns {Promise<T>}
   */
  #call(queue, details, message) {
    return new Promise((resolve, reject) => {
      if (this.#ending !== undefined) {
        throw new Error(this.#ending);
      }
      this.#link.post(message);
      queue.push({ ...details, resolve, reject });
      this.#link.setBusy?.(true);
    });
  }

  #queues() {
    return [this.#starts, this.#commands, this.#fileCalls];
  }

  /** @param {string} cause */
  #end(cause) {
    this.#ending ??= cause;
    for (const queue of this.#queues()) {
      for (const pending of queue.splice(0)) {
        pending.reject(new Error(this.#ending));
      }
    }
    this.#link.setBusy?.(true); // Until it has gone.
    return this.#link.terminate();
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (this.#ending !== undefined) {
      return;
    }
    switch (message.type) {
      case 'started':
        this.#starts.shift()?.resolve();
        break;
      case 'output':
        this.#readLine(message.line);
        break;
      case 'warning':
        (this.#options.onWarning ?? console.warn)(message.line);
        break;
      case 'progress':
        this.#options.onProgress?.(message.progress);
        break;
      case 'file':
        if (message.error === undefined) {
          this.#fileCalls.shift()?.resolve(message.bytes);
        } else {
          this.#fileCalls.shift()?.reject(new Error(message.error));
        }
        break;
      case 'ended':
        void this.#end(message.cause);
        return;
    }
    this.#link.setBusy?.(this.#queues().some((queue) => queue.length > 0));
  }

  /**
   * A reply starts with `=` or `?` and the id, and ends with an empty line.
   * @param {string} line
   */
  #readLine(line) {
    const { lines, onLine, resolve, reject } = this.#commands[0];
    const withoutMark = (/** @type {string} */ text) =>
      text.slice(1 + ID.length).replace(/^\s/, '');
    if (line === '') {
      this.#commands.shift();
      const text = withoutMark(lines.join('\n')).replace(/^\n/, '');
      return lines[0].startsWith('=') ? resolve(text) : reject(new Error(text));
    }
    lines.push(line);
    const text = lines.length > 1 ? line : withoutMark(line);
    if (text !== '' && lines[0].startsWith('=')) {
      onLine?.(text);
    }
  }
}
