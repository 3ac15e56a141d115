// Draws a board, and reports the squares that are chosen by pointer or keyboard. It is told
// everything, and works out nothing about the game.

import { fill, html, set } from './nodes.js';

/**
 * What stands on an empty square.
 * @typedef {object} Mark
 * @property {string} text
 * @property {string} [note] A smaller second line.
 * @property {string} [source] A word after the note, where there is room.
 * @property {'best' | 'good' | 'poor' | 'mistake' | 'blunder'} tone
 * @property {boolean} [played] Framed, as the move that was made here.
 * @property {string} label What a screen reader says after those.
 */

/**
 * @typedef {object} Picture
 * @property {string} columns Their letters. There are as many rows.
 * @property {string} position The squares row by row from a1: `X`, `O` or `-`.
 * @property {boolean} [mirrored] Row 1 is at the bottom.
 * @property {string | null} [last]
 * @property {string[]} [legal]
 * @property {import('./words.js').Colour | null} [turn] Whose moves those are.
 * @property {Map<string, Mark>} [marks]
 */

/**
 * @typedef {object} Square
 * @property {string} name
 * @property {number} column
 * @property {number} row
 * @property {HTMLElement} cell
 * @property {HTMLElement} disc
 * @property {HTMLElement} label
 */

/** @type {Record<string, import('./words.js').Colour | undefined>} */
const DISCS = { X: 'black', O: 'white' };

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const FLIP_MS = 300;
const RIPPLE_MS = 45;

export class Board {
  #element;
  #onChoose;
  /** @type {Square[]} */
  #squares = [];
  /** @type {Picture} */
  #shown = { columns: '', position: '' };

  /**
   * @param {HTMLElement} element
   * @param {(square: string, index: number) => void} onChoose
   */
  constructor(element, onChoose) {
    this.#element = element;
    this.#onChoose = onChoose;
    // A click leaves the focus elsewhere, so that the arrow keys go on stepping through the game.
    element.onmousedown = (event) => {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    };
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { columns, position, mirrored = false } = picture;
    const before = this.#shown;
    this.#shown = { ...picture, mirrored };
    const sameGrid = columns === before.columns && mirrored === before.mirrored;
    if (!sameGrid) {
      this.#build(columns, mirrored);
    }
    set(this.#element, { 'data-turn': picture.turn ?? undefined });
    this.#squares.forEach((square, index) => {
      this.#drawSquare(square, DISCS[position[index]], picture);
    });
    if (sameGrid && !matchMedia('(prefers-reduced-motion)').matches) {
      this.#animate(before.position, position);
    }
  }

  /**
   * @param {string} columns
   * @param {boolean} mirrored
   */
  #build(columns, mirrored) {
    const size = columns.length;
    this.#squares = Array.from({ length: size * size }, (_, index) => {
      const [column, row] = [index % size, Math.floor(index / size)];
      const name = columns[column] + (row + 1);
      const [disc, label] = [html('span', { class: 'disc' }), html('span', { class: 'mark' })];
      const cell = html('div', { role: 'gridcell', 'data-square': name }, disc, label);
      const square = { name, column, row, cell, disc, label };
      cell.tabIndex = index === 0 ? 0 : -1;
      cell.onclick = () => this.#onChoose(name, index);
      cell.onkeydown = (event) => this.#press(event, square);
      return square;
    });
    const rows = [...columns].map((_, row) => (mirrored ? size - 1 - row : row));
    /** @type {(name: string, words: (string | number)[]) => HTMLElement} */
    const edge = (name, words) =>
      html('div', { class: name, 'aria-hidden': true }, ...words.map((w) => html('span', {}, w)));
    const cellsOf = (/** @type {number} */ row) =>
      this.#squares.slice(row * size, (row + 1) * size).map(({ cell }) => cell);
    const lines = rows.map((row) => html('div', { role: 'row' }, ...cellsOf(row)));
    const numbers = rows.map((row) => row + 1);
    this.#element.style.setProperty('--size', String(size));
    fill(
      this.#element,
      edge('letters', [...columns]),
      edge('numbers', numbers),
      html('div', { class: 'felt', role: 'grid', 'aria-label': 'Board' }, ...lines),
    );
  }

  /**
   * @param {Square} square
   * @param {import('./words.js').Colour | undefined} colour
   * @param {Picture} picture
   */
  #drawSquare({ name, cell, label }, colour, { last, legal, marks }) {
    const mark = marks?.get(name);
    const isLegal = legal?.includes(name) ?? false;
    const { text = '', note = '', source = '' } = mark ?? {};
    const content = colour ?? (isLegal ? 'legal move' : 'empty');
    const words = [name, content, name === last && 'last move', text, note + source, mark?.label];
    set(cell, {
      'data-disc': colour,
      'data-last': name === last,
      'data-legal': isLegal,
      'data-tone': mark?.tone,
      'data-played': mark?.played,
      'aria-label': words.filter(Boolean).join(', '),
    });
    if (label.textContent !== `${text} ${note}${source}`) {
      fill(label, `${text} `, html('small', {}, note, html('span', { class: 'source' }, source)));
      set(label, { 'data-long': text.length > 4 });
    }
  }

  /**
   * If one disc was added, it lands, and those that changed turn over in a ripple from it.
   * @param {string} before
   * @param {string} after
   */
  #animate(before, after) {
    const changed = this.#squares.filter((_, index) => before[index] !== after[index]);
    const added = this.#squares.filter((_, index) => !DISCS[before[index]] && DISCS[after[index]]);
    for (const { disc } of changed) {
      for (const animation of disc.getAnimations()) {
        animation.cancel();
      }
    }
    if (added.length !== 1) {
      return;
    }
    const [origin] = added;
    origin.disc.animate({ transform: ['scale(1.18)', 'none'] }, { duration: 140 });
    for (const { cell, disc, column, row } of changed.filter((square) => square !== origin)) {
      const to = `var(--${cell.dataset.disc})`;
      const from = cell.dataset.disc === 'black' ? 'var(--white)' : 'var(--black)';
      const distance = Math.max(Math.abs(column - origin.column), Math.abs(row - origin.row));
      disc.animate(
        {
          transform: ['none', 'scale(0.04, 1.1)', 'scale(0.04, 1.1)', 'none'],
          backgroundColor: [from, from, to, to],
          offset: [0, 0.5, 0.5, 1],
        },
        {
          duration: FLIP_MS,
          delay: distance * RIPPLE_MS,
          fill: 'backwards',
          easing: 'ease-in-out',
        },
      );
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Square} from
   */
  #press(event, from) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const column = from.column + arrow[0];
      const row = from.row + (this.#shown.mirrored ? -arrow[1] : arrow[1]);
      const to = this.#squares.find((square) => square.column === column && square.row === row);
      if (to) {
        from.cell.tabIndex = -1;
        to.cell.tabIndex = 0;
        to.cell.focus();
      }
    } else if (event.key === 'Enter' || event.key === ' ') {
      from.cell.click();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
