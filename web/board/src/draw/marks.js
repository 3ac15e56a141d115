// Turns the scores of the legal moves into marks for the board.

import { depthText, scoreText } from './words.js';

/** @typedef {import('./words.js').Scored & { move: string, depth: number }} ScoredMove */

// A move within so many discs of the best is drawn brighter than the rest.
const GOOD_WITHIN_DISCS = 2;

/**
 * @param {ScoredMove[]} moves
 * @param {{ played: string, grade: import('./words.js').Grade | null }} [inGame] The move that was
 *   made here.
 * @returns {Map<string, import('./board.js').Mark>}
 */
export function scoreMarks(moves, inGame) {
  const top = Math.max(...moves.map(({ score }) => score));
  return new Map(
    moves.map((move) => {
      const loss = top - move.score;
      const played = move.move === inGame?.played;
      const grade = played && inGame.grade;
      const text = scoreText(move);
      const words = [
        !move.exact && depthText(move),
        loss === 0 && 'best',
        played && 'played',
        grade,
      ];
      return [
        move.move,
        {
          text,
          note: move.exact ? 'exact' : undefined,
          tone: loss === 0 ? 'best' : grade || (loss < GOOD_WITHIN_DISCS ? 'good' : 'poor'),
          played,
          label: words.filter(Boolean).join(', '),
        },
      ];
    }),
  );
}
