// The dialog with the theme and the keys.

import { html } from '../draw/nodes.js';
import { choose, settings } from '../store/settings.js';
import { note, segments } from './controls.js';
import { Dialog } from './dialog.js';

/** @import { Client } from '../gtp/client.js' */

const KEYS = [
  ['← →', 'Step through the game'],
  ['↑ ↓', 'Change variation'],
  ['Home End', 'Go to its start or end'],
  ['B', 'Go to the board: the arrows then choose a square, Enter plays it, and Esc leaves'],
  ['Space', 'Play the best move'],
  ['M', 'Go to the next mistake'],
  ['H U', 'Hint, and undo'],
];

export function applyTheme() {
  document.documentElement.dataset.theme = settings.theme;
}

/** @param {string} about What the engine says of itself. */
export function showPreferences(about) {
  /** @param {typeof settings.theme} theme */
  function setTheme(theme) {
    const saved = choose('theme', theme);
    applyTheme();
    return saved;
  }
  const keys = KEYS.flatMap(([names, use]) => [
    html('dt', {}, ...names.split(' ').map((name) => html('kbd', {}, name))),
    html('dd', {}, use),
  ]);
  new Dialog('Settings').show(
    segments(
      'Theme',
      [
        ['auto', 'As the device'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ],
      settings.theme,
      setTheme,
    ),
    html('h3', {}, 'How to play'),
    html(
      'p',
      {},
      'Place a disc so that it traps a straight line of the other side’s between two of yours, and they turn over. The dots show where you can. When neither side can move, the one with more discs wins.',
    ),
    html('h3', {}, 'Keys'),
    html('dl', { class: 'keys' }, ...keys),
    note(`${about} Everything runs on this device, and nothing is sent anywhere.`),
  );
}

/** @param {Client} client */
export async function describeEngine({ send }) {
  const [version, threads] = await Promise.all([send('version'), send('get threads')]);
  return `Outflank ${version}, on ${threads} ${threads === '1' ? 'thread' : 'threads'}.`;
}
