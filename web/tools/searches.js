// Runs the same searches in the native program and in the package, to compare them.

import { execFileSync } from 'node:child_process';

import { NATIVE } from './paths.js';

/** @typedef {{ move: string, score: number, nodes: number, seconds: number }} Result */

const PREAMBLE = ['set hash 64', 'set output json'];

/**
 * Picks the result out of each reply that has one.
 * @param {string[]} replies
 * @returns {Result[]}
 */
const resultsOf = (replies) =>
  replies
    .filter((reply) => reply.includes('{'))
    .map((reply) => JSON.parse(reply.slice(reply.lastIndexOf('{'))));

/** @param {string[]} commands */
export function searchNatively(commands) {
  const input = `${[...PREAMBLE, ...commands].join('\n')}\n`;
  const output = execFileSync(NATIVE, { input, encoding: 'utf8' });
  const replies = output.split('\n\n');
  const refusal = replies.find((reply) => reply.startsWith('?'));
  if (refusal) {
    throw new Error(`the native program answered ${refusal}`);
  }
  return resultsOf(replies);
}

/**
 * @param {import('./places.js').Place} place
 * @param {string[]} commands
 */
export async function searchIn(place, commands) {
  const replies = await place.run(
    async (start, commands) => {
      const engine = await start();
      try {
        return await Promise.all(commands.map((command) => engine.send(command)));
      } finally {
        await engine.close();
      }
    },
    [...PREAMBLE, ...commands],
  );
  return resultsOf(replies);
}
