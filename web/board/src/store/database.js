// The browser's IndexedDB, as promises.

const NAME = 'outflank';

// A later version must upgrade what is here, in `upgrade`, and lose none of it.
const VERSION = 1;

/** @typedef {'games' | 'files' | 'mistakes' | 'values'} Shelf */

/** @param {IDBDatabase} database */
function upgrade(database) {
  database.createObjectStore('games', { keyPath: 'id' }).createIndex('sgf', 'sgf');
  database.createObjectStore('files', { keyPath: ['folder', 'name'] });
  database.createObjectStore('mistakes', { keyPath: 'id' });
  database.createObjectStore('values');
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => upgrade(request.result);
  const database = await result(request);
  // Make way for a newer version in another tab.
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/** @param {unknown} error */
function explain(error) {
  const { name, message } = /** @type {DOMException} */ (error);
  if (name === 'QuotaExceededError') {
    return 'The browser’s storage is full, so changes are not saved. Delete some games or files, or download the game.';
  }
  return name === 'VersionError'
    ? 'A newer Outflank has taken over your games, so nothing is saved here. Reload the page.'
    : `The browser’s storage failed, so this was not saved: ${message}`;
}

/**
 * Does `work` as one transaction: whole or not at all, and with no other tab in between.
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore) => T | Promise<T>} work
 */
export async function transact(shelf, mode, work) {
  try {
    opened ??= open();
    const transaction = (await opened).transaction(shelf, mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(shelf)), done]))[0];
  } catch (error) {
    throw new Error(explain(error));
  }
}

/**
 * A store that cannot be read is as good as empty: the first write will say why.
 * @template T
 * @param {Shelf} shelf
 * @param {(records: IDBObjectStore) => IDBRequest<T>} ask
 */
export const read = (shelf, ask) =>
  transact(shelf, 'readonly', (records) => result(ask(records))).catch(() => undefined);
