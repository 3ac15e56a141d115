// The user's choices. Each is stored by itself, so two tabs never undo each other's.

import { read, transact } from './database.js';

/** @import { Settings } from './records.js' */

/** @type {Settings} */
export const settings = {
  theme: 'auto',
  setup: { side: 'black', level: '2', handicap: '', clock: '', size: 8, rules: 'standard' },
  coach: false,
  scores: true,
  empties: 6,
  drillSide: 'black',
  filter: { player: '', as: '' },
};

export async function loadSettings() {
  const loads = Object.entries(settings).map(async ([name, usual]) => {
    const value = await read('values', (values) => values.get(name));
    Object.assign(settings, { [name]: value ?? usual });
  });
  await Promise.all(loads);
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export async function choose(name, value) {
  settings[name] = value;
  await transact('values', 'readwrite', (values) => values.put(value, name));
}
