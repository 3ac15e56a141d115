// Keeps the address and the screen in step, and lets one screen lead to another.

import { loadLink, openFiles, openText } from './analyse/open.js';
import { AnalyseScreen } from './analyse/screen.js';
import { SetUpScreen } from './analyse/set-up.js';
import { byId, fill } from './draw/nodes.js';
import { queryOf } from './game/address.js';
import { DrillScreen } from './openings/drill.js';
import { OpeningsScreen } from './openings/screen.js';
import { PlayScreen } from './play/screen.js';
import { MistakeScreen } from './practise/mistakes.js';
import { PuzzleScreen } from './practise/puzzles.js';
import { showTab } from './ui/tabs.js';

/** @import { App, Screen, ScreenName } from './game/screen.js' */
/** @import { Job, Table } from './game/table.js' */
/** @import { Stage } from './ui/stage.js' */

// Safari refuses a page that rewrites its address much more often.
const ADDRESS_DELAY_MS = 150;

/** Marks an entry of the history whose game is the stored one, and not a link from elsewhere. */
const OWN = 'own';

/** @returns {{ name: string, query: string }} */
export function readAddress() {
  const [name, query = ''] = location.hash.slice(1).split('?');
  return { name, query: history.state === OWN ? '' : query };
}

/** @implements {App} */
export class Router {
  /** @type {ScreenName} */
  #name = 'play';
  #timer = 0;

  /**
   * @param {Table} table
   * @param {Stage} stage
   */
  constructor(table, stage) {
    this.table = table;
    this.stage = stage;
    this.screens = {
      play: new PlayScreen(this),
      analyse: new AnalyseScreen(this),
      'set-up': new SetUpScreen(this),
      openings: new OpeningsScreen(this),
      drill: new DrillScreen(this),
      practise: new PuzzleScreen(this),
      mistakes: new MistakeScreen(this),
    };
  }

  /** @returns {Screen} */
  get screen() {
    return this.screens[this.#name];
  }

  /** The screen that the address names. */
  get addressed() {
    const { name } = readAddress();
    return Object.hasOwn(this.screens, name) ? /** @type {ScreenName} */ (name) : 'play';
  }

  followAddress() {
    const { query } = readAddress();
    const isLink = query !== '' && this.screens[this.addressed].kind === 'study';
    return this.#enter(this.addressed, isLink ? () => loadLink(this, query) : undefined);
  }

  /** @type {App['go']} */
  go = (name, job) => {
    if (name !== this.#name) {
      history.pushState(OWN, '', `#${name}`);
    }
    return this.#enter(name, job);
  };

  /** @type {App['analyse']} */
  analyse = async ({ review } = { review: false }) => {
    const { table } = this;
    const game = { ...table.game };
    await this.go('analyse', async () => {
      await table.copy(game);
      await table.adoptStudy({ own: game.own });
    });
    if (review && !table.game.review?.summary?.complete) {
      await this.screens.analyse.review.reviewer.start();
    }
  };

  /**
   * After each change: shows the screen's panel, and writes the game into the address.
   * @param {Screen} screen
   */
  show({ element, kind }) {
    const panel = byId('panel');
    if (!element.isConnected) {
      const hadFocus = panel.contains(document.activeElement);
      fill(panel, element);
      scrollTo(0, 0);
      if (hadFocus) {
        panel.focus({ preventScroll: true });
      }
    }
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      const query = kind === 'study' ? queryOf(this.table.view).query : '';
      if (this.addressed === this.#name) {
        // While the store fails, a reload can still take the game from the address.
        history.replaceState(
          this.table.canSave ? OWN : null,
          '',
          `#${this.#name}${query && `?${query}`}`,
        );
      }
    }, ADDRESS_DELAY_MS);
  }

  /** @param {string} text */
  paste = (text) => openText(this, text);

  /** @param {File[]} files */
  drop = (files) => this.screen.drop?.(files) ?? openFiles(this, files);

  /**
   * @param {ScreenName} name
   * @param {Job | undefined} job
   */
  #enter(name, job) {
    clearTimeout(this.#timer);
    this.#name = name;
    showTab(name);
    return this.table.enter(this.screen, job);
  }
}
