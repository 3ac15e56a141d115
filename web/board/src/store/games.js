// The stored games, and which one each screen has.

import { read, result, transact } from './database.js';

/** @import { Game, Kind } from './records.js' */

/** Each game's text as this tab last read or wrote it. @type {WeakMap<Game, string>} */
const known = new WeakMap();

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** @param {Game | undefined} game */
function remember(game) {
  if (game) {
    known.set(game, game.sgf);
  }
  return game;
}

/**
 * @param {Kind} kind
 * @param {Partial<Game>} details
 * @returns {Game}
 */
export const newGame = (kind, details) => ({
  id: newId(),
  kind,
  sgf: '',
  line: [],
  changed: Date.now(),
  ...details,
});

/**
 * Whether it belongs in the list of games. Of the others, only the last of each kind is kept.
 * @param {Game} game
 */
const isListed = ({ kind, match, cover }) =>
  kind === 'study' ? cover?.title !== '' : Boolean(match?.started && cover?.moves);

/**
 * If another tab has changed the game too, both are kept: this one under a new id.
 * @param {Game} game
 */
export async function saveGame(game) {
  if (!isListed(game) && !known.has(game)) {
    return;
  }
  const written = await transact('games', 'readwrite', async (games) => {
    /** @type {Game | undefined} */
    const stored = await result(games.get(game.id));
    if (stored && stored.sgf !== known.get(game) && stored.sgf !== game.sgf) {
      if (game.sgf === known.get(game)) {
        return game.sgf;
      }
      game.id = newId();
    }
    games.put({ ...game, review: game.review ?? stored?.review });
    return game.sgf;
  });
  known.set(game, written);
}

/**
 * Saves a game as the one that its screen has: in this tab, and in any that is opened next.
 * @param {Game} game
 */
export async function saveCurrent(game) {
  const key = `current ${game.kind}`;
  await saveGame(game);
  await transact('values', 'readwrite', (values) =>
    values.put(known.has(game) ? game.id : game, key),
  );
  if (known.has(game)) {
    sessionStorage.setItem(key, game.id);
  } else {
    sessionStorage.removeItem(key);
  }
}

/**
 * @param {Kind} kind
 * @returns {Promise<Game | undefined>}
 */
export async function loadCurrent(kind) {
  const key = `current ${kind}`;
  /** @type {string | Game | undefined} */
  const last = await read('values', (values) => values.get(key));
  const current = last && (sessionStorage.getItem(key) ?? last);
  return typeof current === 'string'
    ? remember(await read('games', (games) => games.get(current)))
    : current;
}

/** The last changed comes first. */
export async function listGames() {
  /** @type {Game[]} */
  const games = (await read('games', (records) => records.getAll())) ?? [];
  games.forEach(remember);
  return games.sort((a, b) => b.changed - a.changed);
}

/**
 * Finds a stored study with just this text, so that opening a game twice does not keep it twice.
 * @param {string} sgf
 */
export async function findStudy(sgf) {
  /** @type {Game[] | undefined} */
  const twins = await read('games', (games) => games.index('sgf').getAll(sgf));
  return remember(twins?.find(({ kind }) => kind === 'study'));
}

/** @param {Game} game */
export async function deleteGame(game) {
  await transact('games', 'readwrite', (games) => games.delete(game.id));
}
