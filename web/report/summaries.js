// The words and tables of a review.

import { button, html } from '../board/src/draw/nodes.js';
import {
  COLOURS,
  chip,
  depthText,
  discsText,
  GRADE_MARKS,
  SIDES,
  scoreText,
} from '../board/src/draw/words.js';

/** @import { Child } from '../board/src/draw/nodes.js' */
/** @import { Game, Line, Move, Player } from './data.js' */

/** @type {(...children: Child[]) => HTMLElement} */
export const whole = (...children) => html('span', { class: 'whole' }, ...children);

/** @type {(tag: 'td' | 'th', ...cells: Child[]) => HTMLElement} */
const tableRow = (tag, ...cells) => html('tr', {}, ...cells.map((cell) => html(tag, {}, cell)));

/** @param {{ loss: number, exact: boolean }} move */
const lossText = ({ loss, exact }) => discsText(loss, exact);

/** @param {Game} game */
export const outcomeText = ({ result }) => ({ '?': 'unfinished', 0: 'drawn' })[result] ?? result;

/** @param {Game} game */
export const titleText = (game) =>
  COLOURS.map((side) =>
    game[side].name ? `${game[side].name} (${SIDES[side]})` : SIDES[side],
  ).join(' against ');

/**
 * @param {Move} move
 * @param {Line} [tried] The line that is being played out in its place.
 * @returns {Child[]}
 */
export function verdictOn(move, tried) {
  const scored = (/** @type {Line} */ line) =>
    whole(html('strong', {}, line.move), ` (${scoreText(line)})`);
  const who = `${move.ply}. ${SIDES[move.colour]} `;
  const plays = [who, 'plays ', scored(move.played)];
  if (tried) {
    return [who, 'might play ', scored(tried), `, ${depthText(tried)}.`];
  }
  if (move.given) {
    return [...plays, ', as the opening prescribes.'];
  }
  if (move.loss === 0) {
    return [...plays, move.lines.length === 1 ? ', the only move.' : ', the best move.'];
  }
  const slight = move.exact ? '. Better is ' : '. The search prefers ';
  const cost = move.grade ? `, a ${move.grade} that loses ${lossText(move)}. Better is ` : slight;
  return [...plays, cost, scored(move.best), '.'];
}

/**
 * @param {Move} move
 * @param {(ply: number) => void} onChoose
 */
export function moveRow(move, onChoose) {
  const isLoss = move.loss > 0;
  const row = tableRow(
    'td',
    move.ply,
    whole(chip(move.colour), ` ${move.played.move}${move.grade ? GRADE_MARKS[move.grade] : ''}`),
    scoreText(move.played),
    isLoss ? move.best.move : move.given && 'given',
    isLoss && lossText(move),
    html('span', { class: 'faint' }, move.exact ? 'exact' : move.played.depth),
  );
  row.className = move.grade ?? (move.given ? 'faint' : '');
  row.onclick = () => onChoose(move.ply);
  return row;
}

/**
 * @param {Game} game
 * @param {(ply: number) => void} onChoose
 */
export function gameSummary(game, onChoose) {
  const link = (/** @type {number} */ ply) => {
    const move = game.plies[ply - 1];
    const words = `${ply}. ${move.played.move} (\u2212${lossText(move)})`;
    return button({ class: move.grade ?? '' }, () => onChoose(ply), words);
  };
  const sides = COLOURS.map((side) => {
    const { loss, exact_loss, worst_plies } = game[side];
    const total = discsText(loss, game.exact_from_ply === 1);
    const words = ` lost ${total} discs, ${exact_loss} of them in the exact endgame.`;
    return html(
      'p',
      {},
      chip(side),
      html('strong', {}, ` ${SIDES[side]}`),
      words,
      html('br'),
      ...worst_plies.map(link),
    );
  });
  const left = game.plies[(game.left_book_ply ?? 0) - 1];
  const opening = [
    game.opening && `Opening: ${game.opening}. `,
    left && `${SIDES[left.colour]} left the book with ${left.ply}. ${left.played.move}.`,
  ];
  const decision = game.deciding_ply
    ? ['The move that decided the game: ', link(game.deciding_ply)]
    : ['No single move decided the game.'];
  return [opening.some(Boolean) && html('p', {}, ...opening), ...sides, html('p', {}, ...decision)];
}

/**
 * @param {Player} player
 * @param {(worst: Player['worst'][number]) => string} numberOf Names a move's game.
 * @param {(worst: Player['worst'][number]) => void} onChoose
 */
export function playerSummary(player, numberOf, onChoose) {
  const phases = Object.entries(player.phases)
    .filter(([, { moves }]) => moves > 0)
    .map(([name, { moves, mistakes, blunders }]) =>
      tableRow(
        'td',
        name[0].toUpperCase() + name.slice(1),
        moves,
        player.mean_loss[name].toFixed(2),
        mistakes,
        blunders,
      ),
    );
  const links = player.worst.map((worst) =>
    button(
      {},
      () => onChoose(worst),
      `Game ${numberOf(worst)}, ${worst.ply}. ${worst.played} (\u2212${lossText(worst)})`,
    ),
  );
  return [
    html('h2', {}, player.name),
    html(
      'p',
      {},
      `${player.wins} won, ${player.draws} drawn and ${player.losses} lost, of ${player.games}.`,
    ),
    html('table', {}, tableRow('th', 'Phase', 'Moves', 'Loss a move', '?', '??'), ...phases),
    html('p', {}, ...links),
  ];
}
