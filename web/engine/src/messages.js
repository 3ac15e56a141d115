// What passes between an Engine and its worker.

/**
 * How far a download has come, in bytes.
 * @typedef {object} Progress
 * @property {string} name `threads` or `single` for the program, `book`, or a network such as `8x8`.
 * @property {number} loaded
 * @property {number} total 0 if the server does not say.
 */

/**
 * @typedef {{ type: 'writeFile', path: string, bytes: Uint8Array }
 *   | { type: 'readFile', path: string }
 *   | { type: 'removeFile', path: string }} FileRequest
 */

/**
 * @typedef {{ type: 'start', files: import('./files.js').Files, threaded: boolean, hash: number }
 *   | { type: 'input', text: string }
 *   | FileRequest} ToWorker
 */

/**
 * Each FileRequest gets a `file`, in order.
 * @typedef {{ type: 'started' }
 *   | { type: 'output' | 'warning', line: string }
 *   | { type: 'progress', progress: Progress }
 *   | { type: 'file', bytes?: Uint8Array, error?: string }
 *   | { type: 'ended', cause: string }} FromWorker
 */

/**
 * Returns the words of whatever was thrown.
 * @param {unknown} error
 * @returns {string}
 */
export function describe(error) {
  return String(error instanceof Object && 'message' in error ? error.message : error);
}
