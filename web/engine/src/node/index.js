// The package, as Node imports it.

import { Worker } from 'node:worker_threads';

import { Engine } from '../engine.js';
import { describe } from '../messages.js';

/** @type {import('../engine.js').Spawn} */
function spawn(onMessage, onCrash) {
  // The caller's flags, such as --input-type, may make no sense for a worker.
  const worker = new Worker(new URL('./worker.js', import.meta.url), { execArgv: [] });
  worker.on('message', onMessage);
  worker.on('error', (error) => onCrash(describe(error)));
  worker.on('exit', (status) => onCrash(`its worker ended with status ${status}`));
  return {
    post: (message) => worker.postMessage(message),
    terminate: () => worker.terminate(),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
  };
}

/** @type {typeof import('../browser/index.js').start} */
export function start(options = {}) {
  return Engine.start(spawn, options);
}
