// Puts a game into words, and into a picture.

import { SIDES } from '../draw/words.js';
import { lineAfter } from './tree.js';

/** @import { Picture } from '../draw/board.js' */
/** @import { Result, State } from '../gtp/replies.js' */
/** @import { View } from './view.js' */

/**
 * @param {State} state
 * @returns {Picture}
 */
export const pictureOf = ({ columns, position, rules, last, to_move }) => ({
  columns,
  position,
  mirrored: rules.start === 'mirrored',
  last,
  turn: to_move,
});

/**
 * Such as "Black wins 40–24".
 * @param {Result} result
 * @param {State['discs']} discs
 * @param {string} [winnerWins] In place of "Black wins".
 */
export function resultText({ winner, by, margin }, { black, white }, winnerWins) {
  const how = {
    discs: winner === 'white' ? ` ${white}–${black}` : ` ${black}–${white}`,
    time: ' on time',
    resignation: ' by resignation',
    stated: margin ? ` by ${margin}` : '',
  };
  return (winner ? (winnerWins ?? `${SIDES[winner]} wins`) : 'Drawn') + how[by];
}

/**
 * Such as "Ann – Bob".
 * @param {{ black: string, white: string }} names
 */
export const pairingText = ({ black, white }) => `${black || 'Black'} – ${white || 'White'}`;

/**
 * What the list of games shows. A game with nothing in it has no title.
 * @param {View} view
 * @param {boolean} isSetUp It starts from a position of the user's.
 */
export function coverOf({ state, tags, root }, isSetUp) {
  const moves = lineAfter(root).at(-1)?.ply ?? 0;
  const isEmpty =
    moves === 0 && !isSetUp && !(tags.comment || tags.event || tags.place || tags.date);
  const untitled = isEmpty ? '' : state.opening || (moves > 0 ? 'A game' : 'A position');
  const title = tags.black || tags.white ? pairingText(tags) : untitled;
  return { state, title, moves, result: tags.result };
}
