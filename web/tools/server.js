// A static server on 127.0.0.1, for trying and testing pages.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** A page that is served with these may share memory, and so has threads. */
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * @typedef {object} ServerOptions
 * @property {number} [port] Any free one by default.
 * @property {Record<string, string>} [headers]
 * @property {(path: string, response: import('node:http').ServerResponse) => boolean} [intercept]
 *   Sees each request first, and returns true if it has answered.
 */

/**
 * @param {string} folder
 * @param {ServerOptions} [options]
 */
export async function serveFolder(folder, { port = 0, headers = {}, intercept } = {}) {
  const server = createServer(async (request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    try {
      const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
      const path = normalize(decodeURIComponent(pathname.replace(/\/$/, '/index.html')));
      if (!intercept?.(path, response)) {
        const bytes = await readFile(join(folder, path));
        response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
        response.end(bytes);
      }
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
