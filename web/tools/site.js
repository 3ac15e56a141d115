// Makes build-web/site/: the files of web/board/, and in engine/ those of the package that a browser
// needs. From web/board/src/, '../engine/src/browser/index.js' is the package: see ../tsconfig.json.

import { cpSync, existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';

import { PACKAGE, SITE, WEB } from './paths.js';

rmSync(SITE, { recursive: true, force: true });
for (const folder of ['src', 'wasm', 'data']) {
  cpSync(join(PACKAGE, folder), join(SITE, 'engine', folder), {
    recursive: true,
    filter: (path) => !/^node$|\.d\.ts$|^package\.json$/.test(basename(path)),
  });
}
if (existsSync(join(WEB, 'board'))) {
  cpSync(join(WEB, 'board'), SITE, {
    recursive: true,
    filter: (path) => !/^tests$|^tsconfig.*\.json$|\.d\.ts$/.test(basename(path)),
  });
}
console.log('The site is build-web/site/');
