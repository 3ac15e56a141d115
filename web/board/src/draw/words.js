// How sides, scores and marks are written. A whole number is exact, and one with decimals an estimate.

import { html } from './nodes.js';

/** @typedef {'black' | 'white'} Colour */
/** @typedef {'mistake' | 'blunder'} Grade */
/** @typedef {{ score: number, exact: boolean }} Scored */

/** @type {Colour[]} */
export const COLOURS = ['black', 'white'];
export const SIDES = { black: 'Black', white: 'White' };
export const GRADE_MARKS = { mistake: '?', blunder: '??' };

/** @type {(colour: Colour) => Colour} */
export const otherSide = (colour) => (colour === 'black' ? 'white' : 'black');

/** @type {(discs: number, exact: boolean) => string} */
export const discsText = (discs, exact) => Math.abs(discs).toFixed(exact ? 0 : 1);

/** @param {Scored} scored */
export function scoreText({ score, exact }) {
  const size = discsText(score, exact);
  return Number(size) === 0 ? size : (score < 0 ? '\u2212' : '+') + size;
}

/** @param {{ exact: boolean, depth: number }} line */
export const depthText = ({ exact, depth }) => (exact ? 'exact' : `depth ${depth}`);

/** @type {(count: number, one: string, many?: string) => string} */
export const countText = (count, one, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/**
 * A small disc that stands for a side in a line of text.
 * @param {Colour} colour
 */
export const chip = (colour) =>
  html('span', { class: `chip ${colour}`, role: 'img', 'aria-label': SIDES[colour] });
