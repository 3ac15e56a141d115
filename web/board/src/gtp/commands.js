// Runs of commands that several screens need.

import { one } from './text.js';

/** @import { Rules, ScoredMove, Send } from './replies.js' */

/** @typedef {{ size: number, rules: string | Rules }} Variant The rules may be a preset's name. */

/** @type {Variant} */
export const STANDARD = { size: 8, rules: 'standard' };

/**
 * Starts a game with no clock.
 * @param {Send} send
 * @param {Variant} variant
 */
export async function startGame(send, { size, rules }) {
  const options = Object.entries(typeof rules === 'string' ? { rules } : rules);
  const commands = [
    'kata-time_settings none',
    ...options.map(([name, value]) => `set ${name} ${value}`),
    `boardsize ${size}`,
  ];
  await Promise.all(commands.map((command) => send(command)));
}

/**
 * @param {Send} send
 * @param {Variant & { position: string }} start
 */
export async function startFrom(send, start) {
  await startGame(send, start);
  await send(`setboard ${start.position}`);
}

/**
 * @param {Send} send
 * @param {string} format
 */
export const write = async (send, format) => one('text', await send(`write ${format}`)).text;

/**
 * The coach's score for every legal move, best first, and the best line.
 * @param {Send} send
 * @returns {Promise<{ moves: ScoredMove[], pv: string[] }>}
 */
export async function advise(send) {
  const { moves, exact, depth, pv } = one('advice', await send('advice'));
  return { moves: moves.map((move) => ({ ...move, exact, depth })), pv };
}
