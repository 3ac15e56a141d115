// What the user has to practise, and how it has gone.

import { read, result, transact } from './database.js';

/** @import { ReviewedMove, State } from '../gtp/replies.js' */
/** @import { Mistake, Tally } from './records.js' */

/** @type {Tally} */
const NO_TALLY = { solved: 0, missed: 0, streak: 0 };

/** @returns {Promise<Tally>} */
export const loadTally = async () =>
  (await read('values', (values) => values.get('tally'))) ?? NO_TALLY;

/** @param {boolean} isSolved */
export async function addToTally(isSolved) {
  await transact('values', 'readwrite', async (values) => {
    /** @type {Tally} */
    const { solved, missed, streak } = (await result(values.get('tally'))) ?? NO_TALLY;
    const tally = isSolved
      ? { solved: solved + 1, missed, streak: streak + 1 }
      : { solved, missed: missed + 1, streak: 0 };
    values.put(tally, 'tally');
  });
}

/** The one that has waited longest comes first. */
export async function loadMistakes() {
  /** @type {Mistake[]} */
  const mistakes = (await read('mistakes', (records) => records.getAll())) ?? [];
  return mistakes.sort((a, b) => a.since - b.since || a.move.ply - b.move.ply);
}

/**
 * Keeps the marked moves among these, at the back of the queue.
 * @param {Pick<State, 'size' | 'rules'>} variant
 * @param {ReviewedMove[]} moves
 */
export async function keepMistakes({ size, rules }, moves) {
  const since = Date.now();
  await transact('mistakes', 'readwrite', (mistakes) => {
    for (const move of moves.filter(({ grade }) => grade)) {
      const id = [move.position, ...Object.values(rules)].join(' ');
      mistakes.put({ id, size, rules, move, since });
    }
  });
}

/** @param {Mistake} mistake */
export async function dropMistake({ id }) {
  await transact('mistakes', 'readwrite', (mistakes) => mistakes.delete(id));
}
