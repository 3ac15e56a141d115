// Lays out the npm package in build-web/package/, and packs it.

import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { BUILD, PACKAGE, ROOT, WEB } from './paths.js';

const ENGINE = join(WEB, 'engine');

/** The files that are joined and compressed into each of the package's. */
const PACKS = {
  'data/8x8.pack': [
    'data/weights.bin',
    'data/calibration.bin',
    'data/margins.bin',
    'data/forecasts.bin',
  ],
  'data/6x6.pack': ['data/6x6.bin'],
  'data/10x10.pack': ['data/10x10.bin'],
  'data/anti.pack': ['data/anti.bin'],
  'data/simple.pack': ['data/simple.bin'],
  'data/book.pack': ['data/book.bin'],
  'wasm/threads.pack': ['build-web/wasm/threads.wasm'],
  'wasm/single.pack': ['build-web/wasm/single.wasm'],
};

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function compress() {
  for (const [name, parts] of Object.entries(PACKS)) {
    const pack = join(PACKAGE, name);
    const sources = parts.map((part) => join(ROOT, part));
    if (sources.some((source) => changedAt(source) >= changedAt(pack))) {
      const bytes = Buffer.concat(sources.map((source) => readFileSync(source)));
      mkdirSync(dirname(pack), { recursive: true });
      writeFileSync(pack, gzipSync(bytes));
    }
  }
}

function copyScripts() {
  for (const folder of ['src', 'types']) {
    rmSync(join(PACKAGE, folder), { recursive: true, force: true });
  }
  cpSync(join(ENGINE, 'src'), join(PACKAGE, 'src'), { recursive: true });
  for (const name of readdirSync(join(BUILD, 'wasm')).filter((name) => name.endsWith('.js'))) {
    cpSync(join(BUILD, 'wasm', name), join(PACKAGE, 'wasm', name));
  }
  writeFileSync(join(PACKAGE, 'wasm/package.json'), '{ "type": "commonjs" }\n');
  execFileSync(join(WEB, 'node_modules/.bin/tsc'), ['-p', join(ENGINE, 'tsconfig.types.json')], {
    stdio: 'inherit',
  });
}

function describePackage() {
  const project = readFileSync(join(ROOT, 'CMakeLists.txt'), 'utf8');
  const version = project.match(/project\(Outflank VERSION (\S+)/)?.[1];
  const { name, ...rest } = JSON.parse(readFileSync(join(ENGINE, 'package.json'), 'utf8'));
  writeFileSync(join(PACKAGE, 'package.json'), JSON.stringify({ name, version, ...rest }, null, 2));
  cpSync(join(ROOT, 'LICENSE'), join(PACKAGE, 'LICENSE'));
  cpSync(join(ROOT, 'docs/javascript.md'), join(PACKAGE, 'README.md'));
  cpSync(join(ROOT, 'protocol.md'), join(PACKAGE, 'protocol.md'));
}

function pack() {
  for (const old of readdirSync(BUILD).filter((name) => name.endsWith('.tgz'))) {
    rmSync(join(BUILD, old));
  }
  const name = execFileSync('npm', ['pack', '--silent', PACKAGE], { cwd: BUILD, encoding: 'utf8' });
  console.log(`The package is build-web/${name.trim()}`);
}

compress();
copyScripts();
describePackage();
pack();
