// The user's own files. They stay in this browser.

import { tidy } from '../gtp/text.js';
import { read, transact } from './database.js';

/** @import { UserFile } from './records.js' */
/** @typedef {UserFile['folder']} Folder */

// A file is held in memory twice: by the page and by the engine.
const FILE_MAX_MIB = 256;

/** @param {Folder} folder */
const within = (folder) => IDBKeyRange.bound([folder], [folder, []]);

/**
 * @param {Folder} folder
 * @param {File[]} files
 * @returns {Promise<UserFile[]>}
 */
export async function takeFiles(folder, files) {
  const tooLarge = files.find(({ size }) => size > FILE_MAX_MIB * 2 ** 20);
  if (tooLarge) {
    throw new Error(`${tooLarge.name} is larger than ${FILE_MAX_MIB} MiB`);
  }
  return Promise.all(
    files.map(async (file) => ({
      folder,
      name: tidy(file.name),
      bytes: await file.arrayBuffer(),
      encoding: 'utf-8',
    })),
  );
}

/**
 * Text as a file. Its byte-order mark outranks any character set that the text itself names.
 * @param {string} name
 * @param {string} text
 */
export const textFile = (name, text) => new File(['\ufeff', text], name);

/**
 * @param {Folder} folder
 * @returns {Promise<UserFile[]>}
 */
export const loadFiles = async (folder) =>
  (await read('files', (files) => files.getAll(within(folder)))) ?? [];

/**
 * @param {UserFile[]} added
 * @param {Folder} [emptied] A folder whose old files go.
 */
export async function saveFiles(added, emptied) {
  await transact('files', 'readwrite', (files) => {
    if (emptied) {
      files.delete(within(emptied));
    }
    for (const file of added) {
      files.put(file);
    }
  });
}

/** @param {UserFile} file */
export async function deleteFile({ folder, name }) {
  await transact('files', 'readwrite', (files) => files.delete([folder, name]));
}
