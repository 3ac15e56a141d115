// The page that `outflank review --html` writes, which shares the board's drawing.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';

import { NATIVE } from '../../tools/paths.js';
import { COLLECTION, GAME } from './games.js';
import { atBothWidths } from './user.js';

const folder = mkdtempSync(join(tmpdir(), 'outflank-report-'));
after(() => rmSync(folder, { recursive: true }));

const outflank = (input, ...words) =>
  execFileSync(NATIVE, words, { input, encoding: 'utf8', stdio: 'pipe' });
const boardAfter = (moves) => outflank(`play_moves ${moves}\ngetboard\n`).match(/[-XO]{64}/)[0];

const file = join(folder, 'review.html');
const games = `[Black "<b>Ann</b>"]\n[White "Bob"]\n${GAME.replace(/../g, '$& ')}\n\n${COLLECTION}`;
outflank(games, 'review', '-', '--depth', '6', '--player', 'Bob', '--html', file);
const url = pathToFileURL(file).href;

atBothWidths(
  'a review is one file, which plays the game and its lines back',
  async (user, context) => {
    const requests = [];
    context.on('request', (request) => requests.push(request.url()));
    await user.page.goto(url);
    await user.page.getByRole('heading', { name: '<b>Ann</b> (Black) against Bob' }).waitFor();
    await user.press('End');
    assert.equal(await user.position(), boardAfter(GAME));

    await user.press('Start');
    await user.press('Next mistake');
    await user.seesSquare(/played, (mistake|blunder)/);
    await user.looksRight('report');
    const ply = Number.parseInt(await user.page.locator('#verdict').innerText(), 10);
    const line = await user.page.locator('#line button').allInnerTexts();
    await user.page.locator('#line button').last().click();
    assert.equal(await user.position(), boardAfter(GAME.slice(0, 2 * ply - 2) + line.join('')));

    await user.page.getByLabel('Game').selectOption({ index: 2 });
    await user.page.getByRole('heading', { name: 'Bob (Black) against Cy' }).waitFor();
    assert.deepEqual(requests, [url]);
  },
  url,
);
