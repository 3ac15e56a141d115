// Opening what is pasted, dropped, chosen or linked to. The engine alone knows what it is.

import { fill, html } from '../draw/nodes.js';
import { readQuery } from '../game/address.js';
import { readTree } from '../game/view.js';
import { pathOf } from '../gtp/client.js';
import { STANDARD, startGame } from '../gtp/commands.js';
import { all, messageOf, quote } from '../gtp/text.js';
import { loadFiles, saveFiles, takeFiles, textFile } from '../store/files.js';
import { field, fileButton, mainButton, note, plainButton, row } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { encodingField } from '../ui/encodings.js';
import { faultList, gameList } from '../ui/game-list.js';

/** @import { App } from '../game/screen.js' */
/** @import { ListedGame } from '../gtp/replies.js' */
/** @import { UserFile } from '../store/records.js' */

const PAGE_GAMES = 50;

/** WTHOR's lists of players and tournaments, which are read along with its games. */
const NAMES_FILE = /\.(jou|trn)$/i;

/**
 * @param {App} app
 * @param {UserFile[]} files
 * @param {{ path: string, game?: number, rules?: string[][] }} which
 */
async function loadGame({ table }, files, { path, game = 1, rules = [] }) {
  const { send } = table.client;
  await startGame(send, STANDARD);
  for (const [name, value] of rules) {
    await send(`set ${name} ${quote(value)}`);
  }
  await table.client.provide(files);
  await send(`load ${quote(path)} game ${game}`);
  await table.adoptStudy();
}

/**
 * In a job: opens the game of an address, if it has one.
 * @param {App} app
 * @param {string} query
 */
export async function loadLink(app, query) {
  const link = readQuery(query);
  if (link) {
    const { send } = app.table.client;
    const files = await takeFiles('opened', [textFile('The link', link.text)]);
    await loadGame(app, files, { path: pathOf(files[0]), rules: link.rules });
    await send(`goto ${link.pick((await readTree(send)).root).id}`);
  }
}

/**
 * Reads the first games of each file, and leaves the board as it is.
 * @param {App} app
 * @param {UserFile[]} files
 * @param {number} count
 * @param {string} player
 */
async function readGames({ table }, files, count, player) {
  /** @type {{ games: ListedGame[], faults: string[], hasMore: boolean }} */
  const found = { games: [], faults: [], hasMore: false };
  /** Why a file has nothing for the player. @type {string[]} */
  const misses = [];
  await table.aside(async (send) => {
    await startGame(send, STANDARD);
    await table.client.provide(files);
    for (const file of files.filter(({ name }) => files.length === 1 || !NAMES_FILE.test(name))) {
      const filter = player && `player ${quote(player)}`;
      try {
        const reply = await send(`games_in ${quote(pathOf(file))} ${count + 1} ${filter}`);
        found.faults.push(...all('fault', reply).map(({ message }) => messageOf(message)));
        found.games.push(...all('game', reply).slice(0, count));
        found.hasMore ||= all('game', reply).length > count;
      } catch (error) {
        (player ? misses : found.faults).push(messageOf(error));
      }
    }
  });
  return found.games.length > 0
    ? found
    : { ...found, faults: [...new Set(misses), ...found.faults] };
}

/**
 * Opens the one game of these files, or else lists their games and their faults.
 * @param {App} app
 * @param {UserFile[]} files
 */
async function openCollection(app, files) {
  const dialog = new Dialog(files.length === 1 ? files[0].name : `${files.length} files`);
  const list = html('div', { class: 'stack' });
  const search = html('input', { type: 'search' });
  const searchField = field('Player', search);

  /** @param {ListedGame} listed */
  const open = ({ file, game }) =>
    app.go('analyse', () => loadGame(app, files, { path: file, game }));

  /** @param {number} count */
  async function read(count) {
    const player = search.value.trim();
    const { games, faults, hasMore } = await readGames(app, files, count, player);
    if (games.length === 1 && faults.length === 0 && !player) {
      await open(games[0]);
      dialog.close();
      return;
    }
    /** @param {string} encoding */
    function recode(encoding) {
      for (const file of files) {
        file.encoding = encoding;
      }
      return dialog.attempt(() => read(PAGE_GAMES));
    }
    searchField.hidden = games.length < 2 && !player;
    fill(
      list,
      ...faultList(faults),
      games.length + faults.length === 0 && note('There is no game in it.'),
      encodingField(faults, files[0].encoding, recode),
      ...gameList(
        games,
        (game) => dialog.finish(() => open(game)),
        hasMore && (() => dialog.attempt(() => read(count * 2))),
      ),
    );
    if (!list.isConnected) {
      dialog.show(searchField, list);
    }
    if (games.length > 1 && !player && count === PAGE_GAMES) {
      await dialog.attempt(() => saveFiles(files, 'opened'));
    }
  }

  search.onchange = () => dialog.attempt(() => read(PAGE_GAMES));
  await read(PAGE_GAMES);
}

/**
 * @param {App} app
 * @param {File[]} files
 */
export const openFiles = async (app, files) =>
  openCollection(app, await takeFiles('opened', files));

/**
 * @param {App} app
 * @param {string} text A game, a collection, or a link to this board.
 */
export function openText(app, text) {
  const query = text.trim().match(/^https?:\S*#\w+\?(\S+)$/)?.[1];
  return query && readQuery(query)
    ? app.go('analyse', () => loadLink(app, query))
    : openFiles(app, [textFile('Pasted text', text)]);
}

/** @param {App} app */
export async function showOpen(app) {
  const dialog = new Dialog('Open a game');
  const text = html('textarea', {
    rows: 5,
    class: 'code',
    'aria-label': 'A game',
    placeholder: 'f5 d6 c3 d3 c4',
    autofocus: true,
  });
  const last = await loadFiles('opened');
  const lastName = last.length > 1 ? `${last.length} files` : last[0]?.name;
  dialog.show(
    text,
    note(
      'Moves, a position, SGF, PGN, GGF, WTHOR, Othello Quest and more. You can also paste or drop one anywhere on the page.',
    ),
    row(
      mainButton('Open', () => text.value.trim() && dialog.finish(() => openText(app, text.value))),
      fileButton('Choose files', { multiple: true }, (files) =>
        dialog.finish(() => openFiles(app, files)),
      ),
      lastName &&
        plainButton(`Reopen ${lastName}`, () => dialog.finish(() => openCollection(app, last))),
    ),
  );
}
