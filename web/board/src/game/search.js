// A screen's use of the engine between two changes of the game. Once it is stopped every call
// throws, so nothing from an old position is ever shown or played.

/** @import { Client, SearchOptions } from '../gtp/client.js' */
/** @import { Send } from '../gtp/replies.js' */

export class Search {
  #client;
  #stopper = new AbortController();
  #pending = 0;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  get stopped() {
    return this.#stopper.signal.aborted;
  }

  stop() {
    this.#stopper.abort();
    if (this.#pending > 0) {
      this.#client.stop();
    }
  }

  /** @type {Send} */
  send = async (command, onLine) => {
    this.#stopper.signal.throwIfAborted();
    this.#pending++;
    const reply = this.#client.send(command, (line) => this.stopped || onLine?.(line));
    return this.wait(reply.finally(() => this.#pending--));
  };

  /** @param {SearchOptions} options */
  configure(options) {
    this.#stopper.signal.throwIfAborted();
    return this.wait(this.#client.configure(options));
  }

  /**
   * @template T
   * @param {Promise<T>} promise
   */
  async wait(promise) {
    const value = await promise;
    this.#stopper.signal.throwIfAborted();
    return value;
  }
}

// Long enough to see one's own discs turn before the reply turns them back.
const REPLY_AFTER_MS = 650;

/** Resolves when a reply that is begun now may be shown. */
export const replyPause = () => new Promise((resolve) => setTimeout(resolve, REPLY_AFTER_MS));
