// The page as an app: the keyboard, the store, crashes, and the service worker.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { SITE } from '../../tools/paths.js';
import { serveFolder } from '../../tools/server.js';
import { readSources, writeSite } from '../../tools/site.js';
import { atBothWidths, DESK, PHONE, tell, User } from './user.js';

test('the keyboard alone plays, and steps through the game', () =>
  tell(async (user) => {
    const type = async (keys) => {
      for (const key of keys.split(' ')) {
        await user.page.keyboard.press(key);
      }
    };
    await user.visit();
    await type('Tab Tab Enter');
    await user.seesSquare(/best/);
    await type('b ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown Enter');
    await user.seesSquare('d3, black, last move');
    await user.seesSquare(/best/);
    await type('Escape Space');
    await user.seesSquare(/white, last move/);
    await type('ArrowLeft');
    await user.seesLast('d3');
    assert.equal(
      await user.page.locator('#commentary').textContent(),
      'd3 played. Black 4, White 1',
    );
  }, DESK));

test('a phone on its side shows the whole board, and the theme is kept', () =>
  tell(
    async (user) => {
      await user.visit('#analyse?moves=f5d6c3d3c4');
      await user.press('Settings');
      await user.pick('Light');
      await user.looksRight('settings');
      await user.reload();
      await user.seesSquare(/best/);
      const { y, height } = await user.page.locator('#board').boundingBox();
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollHeight), 375);
      assert.ok(y >= 0 && y + height <= 375 && height > 330);
      assert.equal(
        await user.page.evaluate(() => getComputedStyle(document.body).colorScheme),
        'light',
      );
      await user.looksRight('sideways');
    },
    { ...PHONE, viewport: { width: 720, height: 375 } },
  ));

atBothWidths('two tabs that change one game keep both', async (user, context) => {
  const other = new User(await context.newPage(), user.url);
  await user.visit('#analyse');
  await user.page.getByRole('switch', { name: 'Show scores' }).uncheck();
  await user.play('f5');
  await user.page.waitForURL(/f5/);
  await other.visit('#analyse');
  await other.play('f6');
  await user.play('d6');
  await Promise.all([user.page.waitForURL(/f5d6/), other.page.waitForURL(/f5f6/)]);
  await Promise.all([user.reload(), other.reload()]);
  await Promise.all([user.seesLast('d6'), other.seesLast('f6')]);
  await user.press('Your games');
  await user.looksRight('games');
  await user.press(/^Delete Perpendicular/);
  await user.press(/^Diagonal/);
  await user.seesLast('f6');
  await user.press('Your games');
  await user.sees('Every game');
  assert.equal(await user.page.getByRole('listitem').count(), 1);
});

test('a crash of the engine loses nothing, whether it is searching or idle', () =>
  tell(async (user) => {
    async function crash() {
      const worker = user.page
        .workers()
        .findLast((each) => each.url().endsWith('browser/worker.js'));
      const closed = worker.waitForEvent('close');
      await worker.evaluate(() => void setTimeout(() => reportError(new Error('a planned crash'))));
      await closed;
    }
    await user.visit('#analyse?moves=f5d6');
    await user.seesSquare(/best/);
    await crash();
    await user.play('c3');
    await user.seesSquare(/best/);
    await user.page.getByRole('switch', { name: 'Show scores' }).uncheck();
    await user.sees('Scores are off');
    await crash();
    await user.play('d3');
    assert.equal(await user.shared('Moves'), 'f5d6c3d3\n');
  }, DESK));

test('a hidden page does not search', () =>
  tell(async (user) => {
    const hide = (hidden) =>
      user.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    // Counts the commands that the engine has not finished answering.
    await user.page.addInitScript(() => {
      window.unanswered = 0;
      const post = Worker.prototype.postMessage;
      const count = ({ data }) => {
        window.unanswered -= data.type === 'output' && data.line === '';
      };
      Worker.prototype.postMessage = function (message) {
        this.addEventListener('message', count);
        window.unanswered += message.type === 'input';
        post.call(this, message);
      };
    });
    await user.visit('#analyse?moves=f5d6');
    await user.seesSquare(/best/);
    assert.equal(await user.page.evaluate('unanswered'), 1);
    await hide(true);
    await user.page.waitForFunction(() => window.unanswered === 0, null, { timeout: 10_000 });
    await hide(false);
    await user.page.waitForFunction(() => window.unanswered === 1);
  }, DESK));

test('a full store says so, and the game goes on', () =>
  tell(async (user, context) => {
    const session = await context.newCDPSession(user.page);
    await user.page.goto(`${user.url}icon.svg`);
    await session.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(user.url).origin,
      quotaSize: 1,
    });
    await user.visit('#analyse');
    await user.play('f5');
    await user.sees('storage is full');
    await user.looksRight('full');
    await user.play('d6');
  }, PHONE));

test('the board shows before the engine, whose failure is explained', () =>
  tell(async (user) => {
    const asked = new Promise((resolve) => user.page.route('**/8x8.pack', resolve));
    await user.page.goto(user.url);
    await user.seesSquare('d4, white');
    await user.sees('Loading the engine');
    await user.looksRight('loading');
    await (await asked).fulfill({ status: 404 });
    await user.sees(/cannot download .*404/);
    await user.page.unrouteAll();
    await user.press('Try again');
    await user.play('f5');
  }, PHONE));

test('without threads or a store it still plays, and says what it cannot do', async (t) => {
  const host = await serveFolder(SITE);
  t.after(host.close);
  async function story(user) {
    await user.page.addInitScript(() => {
      const get = () => {
        throw new DOMException('access is denied', 'SecurityError');
      };
      Object.defineProperties(window, { indexedDB: { get }, sessionStorage: { get } });
    });
    await user.visit('#analyse');
    assert.equal(await user.page.evaluate('crossOriginIsolated'), false);
    await user.sees('storage failed');
    await user.seesSquare(/best/);
    await user.play('f5d6');
    await user.page.waitForURL(/f5d6/);
    await user.reload();
    await user.seesLast('d6');
  }
  await tell(story, DESK, host.url);
});

test('in a subfolder of a plain host it has threads, works offline, and updates whole', async (t) => {
  const root = mkdtempSync(join(tmpdir(), 'outflank-site-'));
  const sources = readSources();
  writeSite(sources, join(root, 'othello'));
  let isDown = false;
  let requests = [];
  const host = await serveFolder(root, {
    intercept(path, response) {
      requests.push(path);
      return isDown && Boolean(response.destroy());
    },
  });
  t.after(() => {
    host.close();
    rmSync(root, { recursive: true });
  });

  async function story(user, context) {
    const { page } = user;
    await user.visit('#analyse?moves=f5d6');
    assert.equal(await page.evaluate('crossOriginIsolated'), true);
    await user.seesLast('d6');
    assert.equal(requests.filter((path) => path.endsWith('8x8.pack')).length, 1);
    const session = await context.newCDPSession(page);
    assert.deepEqual((await session.send('Page.getAppManifest')).errors, []);

    const kept = () =>
      page.evaluate(
        async () => (await (await caches.open((await caches.keys())[0])).keys()).length,
      );
    while ((await kept()) < sources.size - 1) {
      await page.waitForTimeout(100);
    }
    isDown = true;
    await user.reload();
    await user.seesSquare(/book/);
    await user.tab('Play');
    await user.choose('Size', '6');
    await user.seesSquare('e4, legal move');
    await user.play('e4');
    await user.sees('Your move');

    isDown = false;
    requests = [];
    sources.set(
      'src/play/screen.js',
      String(sources.get('src/play/screen.js')).replace('Your move', 'Over to you'),
    );
    writeSite(sources, join(root, 'othello'));
    await user.reload();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await user.sees('Your move');
    await user.press('Reload');
    await user.sees('Over to you');
    assert.deepEqual(
      requests.filter((path) => path.endsWith('.pack')),
      [],
    );
    assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
  }
  await tell(story, { ...PHONE, serviceWorkers: 'allow' }, `${host.url}othello/`);
});
