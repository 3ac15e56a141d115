// The package, as a page or a bundler imports it.

import { Engine as Running } from '../engine.js';

/** @typedef {import('../engine.js').Engine} Engine */
/** @typedef {import('../engine.js').Options} Options */
/** @typedef {import('../messages.js').Progress} Progress */

/** @type {import('../engine.js').Spawn} */
function spawn(onMessage, onCrash) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onCrash(event.message ?? 'its worker could not be downloaded');
  };
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
}

/**
 * Starts an engine in a worker, and resolves once it can play on 8x8.
 * @param {Options} [options]
 * @returns {Promise<Engine>}
 */
export function start(options = {}) {
  return Running.start(spawn, options);
}
