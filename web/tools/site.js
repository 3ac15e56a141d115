// Makes the site. The page, its icons and its service worker are at the top. All else is in a folder
// that is named after a hash of the whole: the board's src/ and style/, and in engine/ the files of the
// package that a browser needs. ../tsconfig.json sees the same layout.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { PACKAGE, SITE, WEB } from './paths.js';

const BOARD = join(WEB, 'board');
const AT_THE_TOP = ['index.html', 'manifest.webmanifest', 'icon.svg', 'icon.png'];

/** @typedef {Map<string, Buffer | string>} Files The content of each, by its path. */

/** @param {Buffer | string} content */
const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 16);

/** @param {Files} files */
const hashesOf = (files) =>
  Object.fromEntries([...files].map(([path, content]) => [path, hashOf(content)]));

/**
 * @param {string} root
 * @param {string[]} folders
 */
const pathsIn = (root, folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((path) => `${folder}/${path}`),
    )
    .filter((path) => /\.(js|css|pack)$/.test(path) && !path.startsWith('src/node/'))
    .sort();

export function readSources() {
  /** @type {Files} */
  const files = new Map();
  for (const path of [...AT_THE_TOP, 'sw.js', ...pathsIn(BOARD, ['src', 'style'])]) {
    files.set(path, readFileSync(join(BOARD, path)));
  }
  for (const path of pathsIn(PACKAGE, ['src', 'wasm', 'data'])) {
    files.set(`engine/${path}`, readFileSync(join(PACKAGE, path)));
  }
  return files;
}

/**
 * @param {Files} sources
 * @param {string} folder What it held is deleted.
 */
export function writeSite(sources, folder) {
  const version = hashOf(JSON.stringify(hashesOf(sources)));
  /** @type {Files} */
  const files = new Map();
  for (const [path, content] of sources) {
    files.set(path.includes('/') ? `${version}/${path}` : path, content);
  }

  // Without these hints a browser would find the modules one level of imports at a time.
  const hints = [...sources.keys()]
    .filter((path) => /^src\/.*\.js$/.test(path))
    .map((path) => `<link rel="modulepreload" href="./${path}">\n`);
  const page = String(sources.get('index.html')).replace('</head>', `${hints.join('')}</head>`);
  files.set('index.html', page.replaceAll('="./', `="./${version}/`));

  files.delete('sw.js');
  const site = JSON.stringify({ version, hashes: hashesOf(files) }, null, 2);
  files.set('sw.js', String(sources.get('sw.js')).replace("{ version: '', hashes: {} }", site));

  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeSite(readSources(), SITE);
  console.log('The site is build-web/site/');
}
