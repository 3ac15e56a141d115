// What a page downloads and when, and what it hears when that fails.

import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, beforeEach, describe, test } from 'node:test';

import { PACKAGE } from '../../tools/paths.js';
import { openChromium } from '../../tools/places.js';

const contentOf = (path) => readFileSync(join(PACKAGE, path));
const missing = (_, response) => response.writeHead(404).end();
const cutShort = (path, response) => response.end(contentOf(path).subarray(0, 100000));

const once = (fault) => {
  let done = false;
  return (path, response) => {
    const answered = !done && fault(path, response);
    done = true;
    return answered;
  };
};

/** Has a script throw as soon as it gets a message that holds `words`. */
const crashingAt = (words) => (path, response) =>
  response.setHeader('Content-Type', 'text/javascript').end(`${contentOf(path)}
    self.addEventListener('message', (event) => {
      if (JSON.stringify(event.data).includes('${words}')) throw new Error('out of luck');
    });`);

/** Returns the reply to each command, or why it or the start failed. */
async function talk(start, commands) {
  const replies = [];
  try {
    const engine = await start({ onWarning() {} });
    for (const command of commands) {
      replies.push(await engine.send(command).catch((error) => `? ${error.message}`));
    }
    await engine.close();
  } catch (error) {
    replies.push(`? ${error.message}`);
  }
  return replies;
}

for (const threaded of [true, false]) {
  describe(threaded ? 'with threads' : 'without threads', () => {
    const build = threaded ? 'threads' : 'single';
    let place;
    let requests;
    let faults; // By path.
    before(async () => {
      place = await openChromium(threaded, (path, response) => {
        const fault = faults[path];
        requests.push(path);
        return Boolean(fault?.(path, response));
      });
    });
    beforeEach(() => {
      requests = [];
      faults = {};
    });
    after(() => place.close());

    const packs = () =>
      requests
        .filter((path) => path.endsWith('.pack'))
        .map((path) => basename(path, '.pack'))
        .sort();

    test('the first searched move takes at most 7 MB, with the book', async () => {
      await place.run(talk, ['set depth 4', 'genmove black', 'hint 1']);
      assert.deepEqual(packs(), ['8x8', 'book', build]);
      const paths = [...new Set(requests)].filter((path) => path !== '/favicon.ico');
      const bytes = paths.reduce((sum, path) => sum + statSync(join(PACKAGE, path)).size, 0);
      assert.ok(bytes <= 7e6, `${bytes} bytes`);
    });

    test('the book and the other networks wait until they are needed', async () => {
      await place.run(talk, ['evaluate', 'boardsize 10', 'boardsize 6', 'evaluate', 'evaluate']);
      assert.deepEqual(packs(), ['6x6', '8x8', build]);
    });

    test('progress reaches the size of the file', async () => {
      const last = await place.run(async (start) => {
        const last = {};
        const engine = await start({
          onProgress: (now) => Object.assign(last, { [now.name]: now }),
        });
        await engine.close();
        return last;
      });
      const size = contentOf('data/8x8.pack').length;
      assert.deepEqual(last['8x8'], { name: '8x8', loaded: size, total: size });
    });

    for (const [path, fault, message] of [
      ['/data/8x8.pack', missing, /^\? cannot download .*8x8.pack: the server answered 404/],
      [`/wasm/${build}.pack`, cutShort, /^\? cannot download .*pack: .*truncated/],
      [`/wasm/${build}.js`, missing, /^\? cannot download .*\.js/],
      ['/src/browser/worker.js', missing, /^\? .*worker could not be downloaded/],
      ['/src/browser/worker.js', crashingAt('solve'), /^\? the engine crashed: .*out of luck/],
      ...(threaded
        ? [
            ['/wasm/threads.worker.js', missing, /^\? the engine crashed: .*thread/],
            [
              '/wasm/threads.worker.js',
              crashingAt('load'),
              /^\? the engine crashed: .*out of luck/,
            ],
          ]
        : []),
    ]) {
      test(`a fault in ${path} rejects with its cause`, async () => {
        faults[path] = fault;
        assert.match((await place.run(talk, ['solve 1']))[0], message);
      });
    }

    test('a later download that fails is tried again by the next command', async () => {
      faults = { '/data/book.pack': once(missing), '/data/6x6.pack': once(cutShort) };
      const move = ['genmove black', 'genmove black'];
      const replies = await place.run(talk, ['set depth 2', ...move, 'boardsize 6', ...move]);
      assert.match(replies[1], /^\? no book: cannot download .*book.pack.* 404/);
      assert.match(replies[2], /^[A-H]\d$/);
      assert.match(replies[4], /^\? no network for this game: cannot download .*6x6.pack/);
      assert.match(replies[5], /^[A-F]\d$/);
    });
  });
}
