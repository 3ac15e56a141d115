// What every screen shows: the board, and the two players with their discs and clocks.

import { Board } from '../draw/board.js';
import { byId, fill, html, set } from '../draw/nodes.js';
import { COLOURS, otherSide, SIDES } from '../draw/words.js';
import { pictureOf } from '../game/describe.js';

/** @import { Mark, Picture } from '../draw/board.js' */
/** @import { Colour } from '../draw/words.js' */
/** @import { State } from '../gtp/replies.js' */

/** @typedef {{ name?: string, detail?: string }} Player */

/** Shown on a first visit, until the engine is there. */
const FIRST_SIGHT = {
  columns: 'abcdefgh',
  position: `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`,
};

const LOW_TIME_S = 20;

/** @param {number} seconds */
function clockText(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** @param {Colour} colour */
function makeSeat(colour) {
  const count = html('span', {
    class: `count ${colour}`,
    role: 'img',
    'aria-label': SIDES[colour],
  });
  const [name, detail] = [html('strong', {}, SIDES[colour]), html('small')];
  const clock = html('span', { class: 'clock', role: 'timer', hidden: true });
  clock.ariaLabel = `${SIDES[colour]}’s clock`;
  const element = html(
    'div',
    { class: `seat ${colour}` },
    count,
    html('div', {}, name, detail, clock),
  );
  return { element, count, name, detail, clock };
}

/** @param {Colour} own The user's side. */
export const againstEngine = (own) => ({
  [own]: { name: 'You' },
  [otherSide(own)]: { name: 'Outflank' },
});

export class Stage {
  #board;
  /** @type {Picture} */
  #picture = FIRST_SIGHT;
  #seats = { black: makeSeat('black'), white: makeSeat('white') };

  /** @param {(square: string, index: number) => void} onChoose */
  constructor(onChoose) {
    this.#board = new Board(byId('board'), onChoose);
    this.#board.draw(FIRST_SIGHT);
    fill(byId('players'), this.#seats.black.element, this.#seats.white.element);
  }

  /**
   * @param {State} state
   * @param {{ canMove?: boolean } & Partial<Record<Colour, Player>>} [options]
   */
  show(state, { canMove = false, ...players } = {}) {
    const isNew = state.position !== this.#picture.position;
    this.#picture = { ...pictureOf(state), legal: canMove ? state.legal : [] };
    this.#board.draw(this.#picture);
    for (const colour of COLOURS) {
      const { element, count, name, detail } = this.#seats[colour];
      const player = players[colour];
      set(element, { 'data-to-move': state.to_move === colour && !state.result });
      set(count, { 'aria-label': `${SIDES[colour]} has ${state.discs[colour]}` });
      fill(count, state.discs[colour]);
      fill(name, player?.name || SIDES[colour]);
      fill(detail, player?.detail);
    }
    if (isNew) {
      this.#announce(state);
    }
  }

  /** @param {Map<string, Mark>} marks They go with the next `show`. */
  mark(marks) {
    this.#board.draw({ ...this.#picture, marks });
  }

  /** @param {Record<Colour, number> | undefined} seconds */
  showClocks(seconds) {
    for (const colour of COLOURS) {
      const { clock, detail } = this.#seats[colour];
      detail.hidden = Boolean(seconds);
      set(clock, { hidden: !seconds, 'data-low': seconds && seconds[colour] < LOW_TIME_S });
      clock.textContent = seconds ? clockText(seconds[colour]) : '';
    }
  }

  /** @param {State} state */
  #announce({ last, passed, discs }) {
    const pass = passed && `${SIDES[passed]} has no move, and passes`;
    fill(byId('pass'), pass && html('span', {}, pass));
    const words = [last && `${last} played`, pass, `Black ${discs.black}, White ${discs.white}`];
    byId('commentary').textContent = words.filter(Boolean).join('. ');
  }
}
