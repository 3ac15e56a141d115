// Runs down the time of the side to move.

/** @import { Colour } from '../draw/words.js' */

const TICK_MS = 100;

/** @param {string} control Such as `3+2`. */
export function readControl(control) {
  const [minutes, increment = 0] = control.split('+').map(Number);
  return { seconds: minutes * 60, increment };
}

export class Clock {
  #onTick;
  /** @type {{ times: Record<Colour, number>, colour: Colour, at: number, timer: number } | undefined} */
  #running;

  /** @param {() => void} onTick */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  /**
   * @param {Record<Colour, number>} times The seconds left, which it changes in place.
   * @param {Colour} colour
   */
  run(times, colour) {
    this.pause();
    const timer = window.setInterval(() => {
      this.#charge();
      this.#onTick();
    }, TICK_MS);
    this.#running = { times, colour, at: performance.now(), timer };
  }

  pause() {
    this.#charge();
    clearInterval(this.#running?.timer);
    this.#running = undefined;
  }

  #charge() {
    if (this.#running) {
      const { times, colour, at } = this.#running;
      this.#running.at = performance.now();
      times[colour] -= (this.#running.at - at) / 1000;
    }
  }
}
