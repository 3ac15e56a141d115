// Unpacks a reviewed game, and plays its moves back.

/** @import { Colour } from '../board/src/draw/words.js' */
/** @import { Game, PackedMove } from './data.js' */

export const COLUMN_LETTERS = 'abcdefghijklmnopqrstuvwx';

/**
 * @param {Game<PackedMove>} game
 * @returns {Game}
 */
export function unpack(game) {
  const plies = game.plies.map((packed, index) => {
    const lines = packed.lines.map(([text, score, depth, exact]) => {
      const moves = text.split(' ');
      return { move: moves[0], moves, score, depth, exact };
    });
    const [played, best] = [lines[packed.played], lines[packed.best]];
    return { ...packed, ply: index + 1, lines, played, best, exact: played.exact && best.exact };
  });
  return { ...game, plies };
}

/**
 * This page has no engine to ask, and the positions of all its lines would make it many times
 * larger. Every move is known to be legal, so this only turns the discs.
 * @param {Game} game
 * @param {string[]} squares
 * @param {string} move
 * @param {Colour} colour
 */
function turnDiscs({ size, diagonals }, squares, move, colour) {
  const [own, other] = colour === 'black' ? 'XO' : 'OX';
  const [column, row] = [COLUMN_LETTERS.indexOf(move[0]), Number(move.slice(1)) - 1];
  for (const right of [-1, 0, 1]) {
    for (const down of [-1, 0, 1].filter((step) => diagonals || step === 0 || right === 0)) {
      const index = (/** @type {number} */ n) => {
        const x = column + n * right;
        return x >= 0 && x < size ? (row + n * down) * size + x : -1;
      };
      let end = 1;
      while (squares[index(end)] === other) {
        end++;
      }
      for (let n = 1; n < end && squares[index(end)] === own; n++) {
        squares[index(n)] = own;
      }
    }
  }
  squares[row * size + column] = own;
}

/**
 * The squares before move `ply`, and then after `line`, in which passes are written.
 * @param {Game} game
 * @param {number} ply
 * @param {string[]} line
 */
export function positionAt(game, ply, line) {
  const squares = [...game.start.slice(0, game.size ** 2)];
  for (const { played, colour } of game.plies.slice(0, ply - 1)) {
    turnDiscs(game, squares, played.move, colour);
  }
  line.forEach((move, index) => {
    const isBlack = (game.plies[ply - 1].colour === 'black') === (index % 2 === 0);
    if (move !== 'pass') {
      turnDiscs(game, squares, move, isBlack ? 'black' : 'white');
    }
  });
  return squares.join('');
}
