// The coach: says what a person's last move cost, and may offer to take it back.

import { html } from '../draw/nodes.js';
import { one } from '../gtp/text.js';
import { choose, settings } from '../store/settings.js';
import { section, toggle } from '../ui/controls.js';

/** @import { Search } from '../game/search.js' */

export class Coach {
  /** @type {{ ply: number, text: string, retry: boolean } | undefined} */
  #verdict;

  /** @param {() => unknown} onSwitch */
  constructor(onSwitch) {
    const label = html('span', {}, 'Coach', html('small', {}, 'Says what each of your moves cost'));
    this.element = section(
      toggle(label, settings.coach, (on) => {
        this.forget();
        return Promise.all([choose('coach', on), onSwitch()]);
      }),
    );
  }

  /** What it last said. */
  get text() {
    return this.#verdict?.text;
  }

  /**
   * Whether the game waits to hear if the move just made is to be taken back.
   * @param {number} ply
   */
  isAsking(ply) {
    return this.#verdict?.ply === ply && this.#verdict.retry;
  }

  /**
   * Judges the move just made, once.
   * @param {Search} search
   * @param {number} ply
   */
  async judge(search, ply) {
    if (settings.coach && this.#verdict?.ply !== ply) {
      const { text, retry } = one('verdict', await search.send('verdict'));
      const inLowerCase = text.replace(/\b[A-X]\d+\b/g, (square) => square.toLowerCase());
      this.#verdict = { ply, text: inLowerCase, retry };
    }
  }

  /**
   * Searches while the person thinks. The engine remembers that, so the verdict will be quick.
   * @param {Search} search
   */
  async prepare(search) {
    if (settings.coach) {
      await search.send('advice');
    }
  }

  letStand() {
    this.#verdict &&= { ...this.#verdict, retry: false };
  }

  forget() {
    this.#verdict = undefined;
  }
}
