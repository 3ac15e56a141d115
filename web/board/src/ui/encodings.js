// The choice of a character set, for a file that declares none.

import { field, select } from './controls.js';

const ENCODINGS = [
  ['utf-8', 'Unicode (UTF-8)'],
  ['windows-1252', 'Western European'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['cp932', 'Japanese (Shift JIS)'],
  ['euc-jp', 'Japanese (EUC)'],
  ['cp936', 'Simplified Chinese'],
  ['cp950', 'Traditional Chinese'],
  ['cp949', 'Korean'],
];

/**
 * The choice is offered once the engine has asked for it, and stays once it has been made.
 * @param {string[]} faults The engine's messages.
 * @param {string} chosen
 * @param {(encoding: string) => unknown} onChoose
 */
export const encodingField = (faults, chosen, onChoose) =>
  (chosen !== 'utf-8' || faults.some((fault) => fault.includes('encoding'))) &&
  field('Character set', select(ENCODINGS, chosen, onChoose));
