#!/usr/bin/env node
// The `outflank` command: the program on Node's standard streams, with the computer's own files.

import { readdirSync, readSync, statSync } from 'node:fs';
import { parse, relative, sep } from 'node:path';

import { FILES } from '../files.js';
import { describe } from '../messages.js';
import { DEFAULT_HASH_MIB, Program } from '../program.js';
import { nodeSystem } from './system.js';

/** @param {unknown} error */
function fail(error) {
  process.stderr.write(`outflank: ${describe(error)}\n`);
  process.exit(1);
}

/**
 * Emscripten keeps its root, /dev and /proc to itself, so each other folder is mounted in turn.
 * @param {import('../emscripten.js').FileSystem} fs
 */
function mountDisk(fs) {
  const { root } = parse(process.cwd());
  for (const name of readdirSync(root).filter((name) => name !== 'dev' && name !== 'proc')) {
    try {
      if (statSync(root + name).isDirectory()) {
        fs.mkdirTree(`/${name}`);
        fs.mount(fs.filesystems.NODEFS, { root: root + name + sep }, `/${name}`);
      }
    } catch {
      // A folder that this user may not look at.
    }
  }
  fs.chdir(`/${relative(root, process.cwd()).replaceAll(sep, '/')}`);
}

let listening = false;

function wantInput() {
  if (!listening) {
    listening = true;
    process.stdin.on('data', (/** @type {Buffer} */ bytes) => {
      process.stdin.pause();
      program.giveInput(bytes);
    });
    process.stdin.on('end', () => program.endInput());
  }
  process.stdin.resume();
}

process.on('uncaughtException', fail);
process.stdout.on('error', () => process.exit(1)); // Nobody reads it any more.

const program = new Program({
  system: nodeSystem(),
  files: FILES,
  threaded: true,
  hash: DEFAULT_HASH_MIB,
  onOutput: (bytes) => process.stdout.write(bytes),
  onErrors: (bytes) => process.stderr.write(bytes),
  onExit: (status) => process.stdout.write('', () => process.exit(status)),
  onCrash: fail,
  onInputWanted: wantInput,
  readFile: (bytes) => readSync(0, bytes),
});
mountDisk(await program.load());

// The subcommands keep the native table, so that `bench` counts the same nodes.
const words = process.argv.slice(2);
const speaksGtp = words.length === 0 || (words[0].startsWith('-') && words[0] !== '--version');
program.run(speaksGtp ? ['--hash', String(DEFAULT_HASH_MIB), ...words] : words);
