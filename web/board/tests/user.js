// A user of the board: one Chromium for each file of tests, and a fresh profile for each test.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import axe from 'axe-core';

import { launchChromium } from '../../tools/chromium.js';
import { SITE } from '../../tools/paths.js';
import { ISOLATION, serveFolder } from '../../tools/server.js';

/** Each width has another theme, so that axe sees both. */
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, colorScheme: 'dark' };
export const DESK = { viewport: { width: 1280, height: 800 }, colorScheme: 'light' };

/** Playwright would match a string in any case. */
const patternOf = (text) =>
  typeof text === 'string' ? new RegExp(text.replace(/[^\w ]/g, '\\$&')) : text;

let browser;
let server;
before(async () => {
  [browser, server] = await Promise.all([
    launchChromium(),
    serveFolder(SITE, { headers: ISOLATION }),
  ]);
});
after(async () => {
  await browser.close();
  server.close();
});

export class User {
  faults = [];

  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Opens an address in a new page load, and waits for the engine. */
  async visit(hash = '') {
    await this.page.goto('about:blank');
    await this.page.goto(this.url + hash);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready = () => this.page.locator('.panel').waitFor();
  tab = (name) => this.page.getByRole('link', { name, exact: true }).click();
  button = (name) =>
    this.page
      .getByRole('button', { name, exact: typeof name === 'string' })
      .filter({ visible: true })
      .first();
  press = (name) => this.button(name).click();
  pick = (name) => this.page.getByRole('radio', { name, exact: true }).first().check();
  choose = (name, value) => this.page.getByLabel(name, { exact: true }).selectOption(value);
  square = (name) => this.page.locator(`[data-square="${name}"]`);
  sees = (text) => this.page.getByText(patternOf(text)).filter({ visible: true }).first().waitFor();
  seesSquare = (name) => this.page.getByRole('gridcell', { name }).first().waitFor();
  seesLast = (square) => this.seesSquare(new RegExp(`^${square}, .*last move`));

  /** Taps each square once it is legal. */
  async play(moves) {
    for (const move of moves.match(/[a-x]\d+/g)) {
      await this.page.locator(`[data-square="${move}"][data-legal]`).click();
      await this.page.locator(`[data-square="${move}"][data-disc]`).waitFor();
    }
  }

  /** Plays the first square that fits a selector, again and again, until a text shows. */
  async playUntil(text, selector = '[data-legal]') {
    const [end, next] = [this.page.getByText(text).first(), this.page.locator(selector).first()];
    for (;;) {
      await end.or(next).first().waitFor();
      if (await end.isVisible()) {
        return;
      }
      await this.play(await next.getAttribute('data-square'));
    }
  }

  position = () =>
    this.page.$$eval('[data-square]', (cells) =>
      cells.map((cell) => ({ black: 'X', white: 'O' })[cell.dataset.disc] ?? '-').join(''),
    );

  async giveFile(label, name, content) {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.page.getByLabel(label, { exact: true }).setInputFiles(file);
  }

  paste = (text) =>
    this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);

  drop = (name, content) =>
    this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, [...Buffer.from(content)]],
    );

  /** Presses one of Analyse's actions, which a phone keeps behind a button. */
  async act(name) {
    await this.button('Back').waitFor();
    if (await this.button(name).isHidden()) {
      await this.press('Game');
    }
    await this.press(name);
  }

  /** The game as the Share dialog gives it. */
  async shared(format) {
    await this.act('Share');
    await this.pick(format);
    await this.page.waitForFunction(() => document.querySelector('dialog textarea').value);
    const text = await this.page.getByLabel('The game').inputValue();
    await this.press('Close');
    return text;
  }

  /** Axe finds no serious fault, and nothing sticks out at the side. With SHOTS, saves pictures there. */
  async looksRight(name) {
    const { page } = this;
    if (!(await page.evaluate(() => 'axe' in window))) {
      await page.evaluate(axe.source);
    }
    const { violations } = await page.evaluate(() => {
      // Text that is caught half-way through a fade has too little contrast.
      for (const animation of document.getAnimations()) {
        animation.finish();
      }
      return window.axe.run({ resultTypes: ['violations'], preload: false });
    });
    const { width } = page.viewportSize();
    // The width's own theme comes last, and so stays.
    const themes = width === DESK.viewport.width ? ['dark', 'light'] : ['light', 'dark'];
    for (const colorScheme of process.env.SHOTS ? themes : []) {
      await page.emulateMedia({ colorScheme });
      const path = `${process.env.SHOTS}/${name}-${width}-${colorScheme}.png`;
      await page.screenshot({ path, animations: 'disabled' });
    }
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    for (const { id, nodes } of serious) {
      this.faults.push(`${name}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) {
      this.faults.push(`${name} is too wide`);
    }
  }
}

/**
 * Runs a story in a fresh profile. It fails too if the page throws, breaks its content security
 * policy, or asks anything of another origin.
 */
export async function tell(story, options, url = server.url) {
  const context = await browser.newContext({
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  const user = new User(await context.newPage(), url);
  const { faults } = user;
  context.setDefaultTimeout(60_000);
  context.on(
    'weberror',
    (error) => /a planned crash/.test(error.error().message) || faults.push(error.error().message),
  );
  context.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    'request',
    (request) =>
      new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
  );
  try {
    await story(user, context);
  } catch (error) {
    const shown = await user.page
      .locator('body')
      .innerText()
      .catch(() => '');
    throw new Error(
      [error.stack, `The page said: ${shown.replace(/\s+/g, ' ')}`, ...faults].join('\n'),
    );
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

export function atBothWidths(name, story, url) {
  describe(name, () => {
    test('at 375 px', () => tell(story, PHONE, url));
    test('at 1280 px', () => tell(story, DESK, url));
  });
}
