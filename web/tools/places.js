// The four ways to run the package: in Node and in Chromium, each with and without threads.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { launchChromium } from './chromium.js';
import { PACKAGE } from './paths.js';
import { ISOLATION, serveFolder } from './server.js';

/** @typedef {typeof import('../engine/src/browser/index.js').start} Start */

/**
 * `run` calls a task there. The task may be sent to a page, so it can use nothing but its arguments.
 * @typedef {object} Place
 * @property {<A, R>(task: (start: Start, argument: A) => Promise<R>, argument: A) => Promise<R>} run
 * @property {() => Promise<void>} close
 */

const POLICY = {
  'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/**
 * @param {boolean} threaded
 * @returns {Promise<Place>}
 */
export async function openNode(threaded) {
  /** @type {{ start: Start }} */
  const { start } = await import(pathToFileURL(join(PACKAGE, 'src/node/index.js')).href);
  /** @type {Start} */
  function startUnshared(options) {
    const shared = SharedArrayBuffer;
    Object.assign(globalThis, { SharedArrayBuffer: undefined });
    const engine = start(options);
    Object.assign(globalThis, { SharedArrayBuffer: shared });
    return engine;
  }
  return {
    run: (task, argument) => task(threaded ? start : startUnshared, argument),
    close: async () => {},
  };
}

/**
 * @param {boolean} threaded
 * @param {import('./server.js').ServerOptions['intercept']} [intercept]
 * @returns {Promise<Place>}
 */
export async function openChromium(threaded, intercept) {
  const server = await serveFolder(PACKAGE, {
    headers: { ...POLICY, ...(threaded ? ISOLATION : {}) },
    intercept: (path, response) =>
      path === '/index.html'
        ? Boolean(response.setHeader('Content-Type', 'text/html').end('<!doctype html>'))
        : (intercept?.(path, response) ?? false),
  });
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(server.url);
  return {
    run: (task, argument) =>
      page.evaluate(
        `import('/src/browser/index.js').then(({ start }) => (${task})(start, ${JSON.stringify(argument)}))`,
      ),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const PLACES = [
  { name: 'Node, with threads', threaded: true, open: openNode },
  { name: 'Node, without threads', threaded: false, open: openNode },
  { name: 'Chromium, with threads', threaded: true, open: openChromium },
  { name: 'Chromium, without threads', threaded: false, open: openChromium },
];
