// Runs the C program on this thread, and serves its calls: see src/platform/wasm/host.h.

import { describe } from './messages.js';

/**
 * What Node and a browser do differently.
 * @typedef {object} System
 * @property {number} cores
 * @property {(name: string, address: string) => Promise<Uint8Array<ArrayBuffer>>} unpack
 * @property {(task: () => void) => void} defer Runs a task after the messages that are waiting.
 * @property {(address: string) => string} locate Returns what a Worker takes for a script.
 */

/**
 * @typedef {object} Settings
 * @property {System} system
 * @property {import('./files.js').Files} files
 * @property {boolean} threaded
 * @property {number} hash The MiB of table to expect.
 * @property {(bytes: Uint8Array) => void} onOutput
 * @property {(bytes: Uint8Array) => void} onErrors
 * @property {(status: number) => void} onExit
 * @property {(cause: string) => void} onCrash A thread has failed.
 * @property {() => void} [onInputWanted] The program has read all that it was given.
 * @property {(bytes: Uint8Array) => number} [readFile] Reads standard input as a file, and blocks.
 */

export const DEFAULT_HASH_MIB = 64;

// Each thread is a worker, with megabytes of its own. The `threads` option can ask for more.
const DEFAULT_THREADS_MAX = 8;

const PAGES_PER_MIB = 16;
const MEMORY_MAX_MIB = 2048;
const BESIDE_THE_TABLE_MIB = 96;

/**
 * Memory starts large enough for most uses, which costs nothing until it is touched. Phones refuse
 * to reserve as much as computers do.
 * @param {number} hash
 * @param {boolean} shared
 */
function createMemory(hash, shared) {
  const initial = (Math.min(hash, 256) + BESIDE_THE_TABLE_MIB) * PAGES_PER_MIB;
  for (let maximum = MEMORY_MAX_MIB * PAGES_PER_MIB; ; maximum /= 2) {
    try {
      return new WebAssembly.Memory({ initial, maximum, shared });
    } catch (error) {
      if (maximum / 2 < initial) {
        throw new Error(`not enough memory to start: ${describe(error)}`);
      }
    }
  }
}

/**
 * Emscripten 3.1.6 remembers the file that a rename replaces, and brings it back after a removal.
 * @param {import('./emscripten.js').FileSystem} fs
 */
function mendRename(fs) {
  const { rename } = fs;
  fs.rename = (from, to) => {
    const replaced = fs.analyzePath(to, true).object;
    rename(from, to);
    if (replaced && replaced !== fs.analyzePath(to, true).object) {
      fs.destroyNode(replaced);
    }
  };
}

export class Program {
  #settings;
  #memory;
  /** @type {import('./emscripten.js').Module | undefined} */
  #module;
  /** @type {Uint8Array[]} */
  #input = [];
  #inputEnded = false;
  /** @type {Map<string, { bytes: Uint8Array, failed: boolean } | 'pending'>} */
  #downloads = new Map();
  /** Ends the sleep of the build without threads. @type {(() => void) | undefined} */
  #wake;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#memory = createMemory(settings.hash, settings.threaded);
  }

  /**
   * Fetches the program and the network for 8x8, and returns the files that the program will see.
   * @returns {Promise<import('./emscripten.js').FileSystem>}
   */
  async load() {
    const { system, files, threaded } = this.#settings;
    const build = threaded ? 'threads' : 'single';
    const script = files[`${build}.js`];
    const [code, network] = await Promise.all([
      system.unpack(build, files[build]),
      system.unpack('8x8', files['8x8']),
      import(/* @vite-ignore */ /* webpackIgnore: true */ script).catch((error) => {
        throw new Error(`cannot download ${script}: ${describe(error)}`);
      }),
    ]);
    this.#downloads.set('8x8', { bytes: network, failed: false });

    /** @type {Partial<import('./emscripten.js').Module> & Record<string, unknown>} */
    const module = {
      host: this.#host(),
      wasmBinary: code,
      wasmMemory: this.#memory,
      noInitialRun: true,
      mainScriptUrlOrBlob: system.locate(script),
      locateFile: (/** @type {string} */ name) => system.locate(files[name] ?? files[build]),
      printErr: this.#hearEmscripten.bind(this),
      preRun: () => module.FS && this.#connectStreams(module.FS),
    };
    this.#module = await globalThis.createOutflank(module);
    mendRename(this.#module.FS);
    return this.#module.FS;
  }

  /**
   * Starts main(), and returns without waiting for it.
   * @param {string[]} words
   */
  run(words) {
    this.#module?.callMain(words);
  }

  /** @param {Uint8Array} bytes */
  giveInput(bytes) {
    this.#input.push(bytes);
    this.#announce();
  }

  endInput() {
    this.#inputEnded = true;
    this.#announce();
  }

  #wakeSoon() {
    this.#settings.system.defer(() => this.#wake?.());
  }

  #announce() {
    this.#module?._host_announce();
    // Not at once, so that messages that were sent together are read together.
    if (this.#wake) {
      this.#wakeSoon();
    }
  }

  /**
   * Replaces the two terminals behind the standard streams, which would pass on only whole lines.
   * @param {import('./emscripten.js').FileSystem} fs
   */
  #connectStreams(fs) {
    const { onOutput, onErrors, readFile } = this.#settings;
    for (const [major, deliver] of /** @type {const} */ ([
      [5, onOutput],
      [6, onErrors],
    ])) {
      fs.registerDevice(fs.makedev(major, 0), {
        read: (_, heap, at, capacity) => readFile?.(new Uint8Array(heap.buffer, at, capacity)) ?? 0,
        write: (_, heap, at, length) => {
          deliver(new Uint8Array(heap.buffer, at, length).slice());
          return length;
        },
      });
    }
  }

  /** @param {string} line */
  #hearEmscripten(line) {
    const { onErrors, onCrash } = this.#settings;
    // Emscripten then throws the thread's error event, whose words would be lost.
    const cause = line.match(/^worker sent an error! .*?:\w+: (.*)/s)?.[1];
    if (cause === undefined) {
      onErrors(new TextEncoder().encode(`${line}\n`));
    } else {
      onCrash(cause === 'undefined' ? "a thread's script could not be downloaded" : cause);
    }
  }

  #host() {
    const { system, threaded, onExit } = this.#settings;
    return {
      cores: threaded ? Math.min(system.cores, DEFAULT_THREADS_MAX) : 1,
      exit: onExit,
      read: this.#read.bind(this),
      ask: this.#ask.bind(this),
      take: this.#take.bind(this),
      sleep: this.#sleep.bind(this),
    };
  }

  /**
   * @param {number} address
   * @param {number} capacity
   */
  #read(address, capacity) {
    const next = this.#input.shift();
    if (!next) {
      this.#settings.onInputWanted?.();
      return this.#inputEnded ? -1 : 0;
    }
    if (next.length > capacity) {
      this.#input.unshift(next.subarray(capacity));
    }
    new Uint8Array(this.#memory.buffer).set(next.subarray(0, capacity), address);
    return Math.min(next.length, capacity);
  }

  /** @param {string} name */
  #ask(name) {
    const download = this.#downloads.get(name);
    if (!download) {
      void this.#download(name);
    }
    return !download || download === 'pending'
      ? 0
      : download.bytes.length * (download.failed ? -1 : 1);
  }

  /** @param {string} name */
  async #download(name) {
    const { system, files } = this.#settings;
    this.#downloads.set(name, 'pending');
    try {
      this.#downloads.set(name, { bytes: await system.unpack(name, files[name]), failed: false });
    } catch (error) {
      this.#downloads.set(name, { bytes: new TextEncoder().encode(describe(error)), failed: true });
    }
    this.#announce();
  }

  /**
   * @param {string} name
   * @param {number} address
   */
  #take(name, address) {
    const download = this.#downloads.get(name);
    this.#downloads.delete(name);
    if (address !== 0 && typeof download === 'object') {
      new Uint8Array(this.#memory.buffer).set(download.bytes, address);
    }
  }

  /**
   * @param {number} seconds
   * @param {() => void} resume
   */
  #sleep(seconds, resume) {
    const timed = seconds > 0 && Number.isFinite(seconds);
    const timer = timed ? setTimeout(() => this.#wake?.(), seconds * 1000) : undefined;
    this.#wake = () => {
      clearTimeout(timer);
      this.#wake = undefined;
      resume();
    };
    if (seconds <= 0) {
      this.#wakeSoon();
    }
  }
}
