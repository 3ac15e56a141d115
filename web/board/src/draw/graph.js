// Draws who leads after each move of a game: Black above the line, and White below it.

import { fill, html, svg } from './nodes.js';

/**
 * @typedef {object} Point
 * @property {number} ply From 1.
 * @property {import('./words.js').Colour} colour Who moved.
 * @property {number} score For that side.
 * @property {boolean} exact
 * @property {import('./words.js').Grade | null} grade
 */

export class Graph {
  element = html('div', { class: 'graph', role: 'img', 'aria-label': 'The score after each move' });
  #cursor = svg('line', { class: 'cursor', y2: '100%' });
  #plies = 1;

  /** @param {(ply: number) => void} onChoose Hears of a click or a drag. */
  constructor(onChoose) {
    let chosen = 0;
    this.element.onpointerdown = this.element.onpointermove = (event) => {
      const { left, width } = this.element.getBoundingClientRect();
      const ply = Math.max(1, Math.round(((event.clientX - left) / width) * this.#plies));
      if (event.type === 'pointerdown' || (event.buttons === 1 && ply !== chosen)) {
        chosen = ply;
        onChoose(Math.min(ply, this.#plies));
      }
    };
  }

  /**
   * @param {Point[]} points In order. Some may be missing.
   * @param {number} plies The length of the game.
   */
  draw(points, plies) {
    this.#plies = Math.max(1, plies);
    const top = 8 * Math.ceil(Math.max(1, ...points.map(({ score }) => Math.abs(score))) / 8);
    // Places are percentages, so the graph fits any box. The square root shows small leads too.
    const x = (/** @type {Point} */ { ply }) => (100 * ply) / this.#plies;
    const y = (/** @type {Point} */ { colour, score }) =>
      50 - 46 * Math.sign(colour === 'black' ? score : -score) * Math.sqrt(Math.abs(score) / top);
    const curve = points.map((point) => `L${x(point)} ${y(point)}`).join('');
    const area = curve && `M${x({ ...points[0], ply: points[0].ply - 1 })} 50${curve}V50Z`;
    /** @type {(colour: string, from: number) => SVGElement} */
    const half = (colour, from) =>
      svg(
        'svg',
        { y: `${from}%`, height: '50%', viewBox: `0 ${from} 100 50`, preserveAspectRatio: 'none' },
        svg('path', { class: colour, d: area }),
      );
    const proved = points[points.findLastIndex(({ exact }) => !exact) + 1];
    // The word goes in the half that the winner's area leaves free.
    const labelY = proved && y(points[points.length - 1]) < 50 ? '92%' : 14;
    const dots = points
      .filter(({ grade }) => grade)
      .map((p) => svg('circle', { class: p.grade ?? '', cx: `${x(p)}%`, cy: `${y(p)}%`, r: 4 }));
    fill(
      this.element,
      svg(
        'svg',
        {},
        proved && svg('rect', { x: `${x(proved)}%`, width: '100%', height: '100%' }),
        half('black', 0),
        half('white', 50),
        svg('line', { class: 'axis', x2: '100%', y1: '50%', y2: '50%' }),
        svg('text', { x: 6, y: 14 }, `Black +${top}`),
        svg('text', { x: 6, y: '100%', dy: -6 }, `White +${top}`),
        proved && svg('text', { x: '100%', dx: -6, y: labelY, 'text-anchor': 'end' }, 'exact'),
        this.#cursor,
        ...dots,
      ),
    );
  }

  /** @param {number} ply */
  point(ply) {
    const x = `${(100 * Math.min(ply, this.#plies)) / this.#plies}%`;
    this.#cursor.setAttribute('x1', x);
    this.#cursor.setAttribute('x2', x);
  }
}
