// Games from the user's files, a page at a time, and what is wrong with the others.

import { button, html } from '../draw/nodes.js';
import { pairingText } from '../game/describe.js';
import { note, plainButton } from './controls.js';

/** @import { ListedGame } from '../gtp/replies.js' */

const FAULTS_SHOWN = 3;

/** @param {string[]} faults */
export const faultList = (faults) => [
  ...faults
    .slice(0, FAULTS_SHOWN)
    .map((fault) => html('p', { class: 'fault', role: 'alert' }, fault)),
  faults.length > FAULTS_SHOWN && note(`And ${faults.length - FAULTS_SHOWN} more.`),
];

/** @param {string} result As the engine words it. */
export const resultBadge = (result) =>
  result !== '?' && html('span', { class: 'badge' }, result === '0' ? 'Draw' : result);

/**
 * @param {ListedGame[]} games
 * @param {(game: ListedGame) => unknown} onOpen
 * @param {(() => unknown) | false} onMore
 */
export function gameList(games, onOpen, onMore) {
  const items = games.map((game) => {
    const title = game.black || game.white ? pairingText(game) : `Game ${game.game}`;
    const details = [game.event, game.date].filter(Boolean).join(' · ');
    const words = html('span', {}, html('strong', {}, title), html('small', {}, details));
    return html(
      'li',
      {},
      button({}, () => onOpen(game), words, resultBadge(game.result)),
    );
  });
  return [html('ul', { class: 'list' }, ...items), onMore && plainButton('More games', onMore)];
}
