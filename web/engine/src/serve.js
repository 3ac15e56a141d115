// The worker's side of an Engine: it runs the program, and keeps its files in memory.

import { describe } from './messages.js';
import { Program } from './program.js';

/** @typedef {import('./messages.js').FromWorker} FromWorker */
/** @typedef {import('./messages.js').ToWorker} ToWorker */
/** @typedef {import('./emscripten.js').FileSystem} FileSystem */

const HOME = '/files';

/** Emscripten's numbers for what can go wrong with a file. @type {Record<number, string>} */
const FILE_FAULTS = {
  31: 'it is a folder',
  44: 'there is no such file',
  54: 'a part of its path is not a folder',
};

/**
 * Returns a function that takes bytes of UTF-8, and passes on each line as it is completed.
 * @param {(line: string) => void} onLine
 * @returns {(bytes: Uint8Array) => void}
 */
function splitLines(onLine) {
  const decoder = new TextDecoder();
  let rest = '';
  return (bytes) => {
    const lines = (rest + decoder.decode(bytes, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    lines.forEach(onLine);
  };
}

/**
 * @param {FileSystem} fs
 * @param {import('./messages.js').FileRequest} request
 * @returns {FromWorker}
 */
function handleFile(fs, request) {
  const { path } = request;
  try {
    if (request.type === 'readFile') {
      return { type: 'file', bytes: fs.readFile(path) };
    }
    if (request.type === 'removeFile') {
      fs.unlink(path);
    } else {
      const whole = path.startsWith('/') ? path : `${HOME}/${path}`;
      fs.mkdirTree(whole.slice(0, whole.lastIndexOf('/')));
      fs.writeFile(path, request.bytes, { canOwn: true });
    }
    return { type: 'file' };
  } catch (error) {
    const { errno = 0 } = /** @type {{ errno?: number }} */ (error);
    const cause = FILE_FAULTS[errno] ?? describe(error);
    return { type: 'file', error: `cannot ${request.type.replace('File', '')} ${path}: ${cause}` };
  }
}

/**
 * Returns the handler for the worker's messages.
 * @param {import('./program.js').System} system
 * @param {(message: FromWorker) => void} post
 * @returns {(message: ToWorker) => void}
 */
export function serve(system, post) {
  /** @type {Program} */
  let program;
  /** @type {FileSystem} */
  let fs;

  /** @param {ToWorker & { type: 'start' }} settings */
  async function start(settings) {
    program = new Program({
      ...settings,
      system,
      onOutput: splitLines((line) => post({ type: 'output', line })),
      onErrors: splitLines((line) => post({ type: 'warning', line })),
      onCrash: (cause) => post({ type: 'ended', cause: `the engine crashed: ${cause}` }),
      onExit: () => post({ type: 'ended', cause: 'the engine has quit' }),
    });
    fs = await program.load();
    fs.mkdirTree(HOME);
    fs.chdir(HOME);
    program.run([]);
    post({ type: 'started' });
  }

  return (message) => {
    if (message.type === 'start') {
      start(message).catch((error) => post({ type: 'ended', cause: describe(error) }));
    } else if (message.type === 'input') {
      program.giveInput(new TextEncoder().encode(message.text));
    } else {
      post(handleFile(fs, message));
    }
  };
}
