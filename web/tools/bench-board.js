// Times the board in Chromium, as a user would feel it. Run web/build first.

import { launchChromium } from './chromium.js';
import { SITE } from './paths.js';
import { ISOLATION, serveFolder } from './server.js';

/** Outflank against itself, at skill 5. */
const GAME =
  'c4c3d3c5b4e3f4f3c6c7f2e2d2f1d1e1g1a3b5c2a4b3a2a6b6a7d6f6c1b2f5e6f7e7e8g4g3h3h5h4g5h6a1d8f8g6g7d7h7g2c8b7a5b1h2h1a8h8g8b8';
const TAPS = 30;
const SEARCH_BEFORE_TAP_MS = 400;

/**
 * In the page: taps a square, and times the frames that show its disc and then the next scores.
 * @param {string} square
 */
async function timeTap(square) {
  const cell = /** @type {HTMLElement} */ (document.querySelector(`[data-square="${square}"]`));
  const start = performance.now();
  const until = async (/** @type {() => unknown} */ isThere) => {
    while (!isThere()) {
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  };
  cell.click();
  const disc = await until(() => cell.dataset.disc);
  return { disc, scores: await until(() => document.querySelector('[data-tone]')) };
}

/** @param {number[]} times */
function spread(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}

const server = await serveFolder(SITE, { headers: ISOLATION });
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  await page.goto(`${server.url}#analyse?moves=${GAME}&at=0`);
  await page.locator('[data-tone]').first().waitFor();

  const taps = [];
  for (const square of (GAME.match(/../g) ?? []).slice(0, TAPS)) {
    await page.waitForTimeout(SEARCH_BEFORE_TAP_MS);
    taps.push(await page.evaluate(timeTap, square));
  }
  console.log(`A tap during a search, ${TAPS} times: ${spread(taps.map(({ disc }) => disc))}`);
  console.log(`The first scores after it: ${spread(taps.map(({ scores }) => scores))}`);

  const start = performance.now();
  await page.getByRole('button', { name: 'Review the game' }).click();
  await page.locator('.sides').waitFor({ timeout: 0 });
  console.log(`A review of 60 moves: ${((performance.now() - start) / 1000).toFixed(1)} s`);
} finally {
  await browser.close();
  server.close();
}
