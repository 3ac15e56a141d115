// The dialog that lists every game that was played or studied here.

import { button, html } from '../draw/nodes.js';
import { countText } from '../draw/words.js';
import { deleteGame, listGames, saveGame } from '../store/games.js';
import { iconButton, note, plainButton } from './controls.js';
import { Dialog } from './dialog.js';
import { resultBadge } from './game-list.js';

/** @import { App } from '../game/screen.js' */
/** @import { Game } from '../store/records.js' */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {App} app */
export async function showSavedGames({ table, go }) {
  const dialog = new Dialog('Your games');

  /** @param {Game} game */
  function itemOf(game) {
    const { title = '', moves = 0, result = '?' } = game.cover ?? {};
    const isPlayed = game.kind === 'play';
    const details = [
      isPlayed ? 'Played' : 'Analysis',
      countText(moves, 'move'),
      WHEN.format(game.changed),
    ];
    const words = html(
      'span',
      {},
      html('strong', {}, title || 'Empty'),
      html('small', {}, details.join(' · ')),
    );
    const open = () =>
      dialog.finish(() => go(isPlayed ? 'play' : 'analyse', () => table.load(game)));
    const item = html('li');
    const restore = async () => {
      await saveGame(game);
      item.replaceWith(itemOf(game));
    };
    const remove = async () => {
      await table.saved();
      await deleteGame(game);
      const undo = plainButton('Undo', () => dialog.attempt(restore));
      item.replaceChildren(note('Deleted'), undo);
      undo.focus();
      await table.forget(game);
    };
    item.append(
      button({}, open, words, resultBadge(result)),
      iconButton('trash', `Delete ${title}`, () => dialog.attempt(remove)),
    );
    return item;
  }

  await table.saved();
  const games = await listGames();
  dialog.show(
    games.length > 0 && html('ul', { class: 'list' }, ...games.map(itemOf)),
    note('Every game that you play or analyse is kept here, in this browser alone.'),
  );
}
