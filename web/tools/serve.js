// Serves the site. The port is always the same, since a browser keeps its games by address.

import { SITE } from './paths.js';
import { ISOLATION, serveFolder } from './server.js';

const [port = '8064'] = process.argv.slice(2);
try {
  const { url } = await serveFolder(SITE, { port: Number(port), headers: ISOLATION });
  console.log(`The board is at ${url}`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${/** @type {Error} */ (error).message}`);
  console.error('Give another, as in: web/serve 8065');
  process.exitCode = 1;
}
