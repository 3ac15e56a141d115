// The dialog that copies or downloads the game, in each format or as a link.

import { html } from '../draw/nodes.js';
import { queryOf } from '../game/address.js';
import { write } from '../gtp/commands.js';
import { enable, mainButton, note, plainButton, row, segments } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';

/** @import { App } from '../game/screen.js' */

const FORMATS = {
  link: { label: 'Link', holds: 'Opens this game, at this move.' },
  transcript: { label: 'Moves', holds: 'The main line alone.' },
  sgf: { label: 'SGF', holds: 'Everything: variations, comments and marks.' },
  pgn: { label: 'PGN', holds: 'Everything, for the standard game.' },
  ggf: { label: 'GGF', holds: 'The main line and the players, for NBoard and others.' },
  obf: { label: 'OBF', holds: 'One position, for solvers.' },
};

/** @typedef {keyof FORMATS} Format */

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {App} app */
export function showShare({ table }) {
  const dialog = new Dialog('Share');
  const text = html('textarea', {
    rows: 6,
    readonly: true,
    class: 'code',
    'aria-label': 'The game',
  });
  const about = note();
  /** @type {Format} */
  let chosen = 'link';

  const copy = mainButton('Copy', () =>
    dialog.attempt(async () => {
      text.select();
      await navigator.clipboard.writeText(text.value);
      copy.textContent = 'Copied';
    }),
  );
  const save = plainButton('Download', () =>
    download(
      `${table.game.cover?.title || 'game'}.${chosen === 'transcript' ? 'txt' : chosen}`,
      text.value,
    ),
  );

  /** @param {Format} format */
  async function choose(format) {
    chosen = format;
    text.value = '';
    copy.textContent = 'Copy';
    about.textContent = FORMATS[format].holds;
    save.hidden = format === 'link';
    if (format === 'link') {
      const { query, isWhole } = queryOf(table.view);
      text.value = new URL(`#analyse${query && `?${query}`}`, location.href).href;
      about.textContent = isWhole
        ? FORMATS.link.holds
        : 'The game is too large for a link, so this opens only the position.';
    } else {
      await dialog.attempt(() =>
        table.change(async (send) => {
          const written = await write(send, format);
          text.value = chosen === format ? written : text.value;
        }),
      );
    }
    enable(copy, text.value);
    enable(save, text.value);
  }

  const names = /** @type {Format[]} */ (Object.keys(FORMATS));
  const formats = segments(
    'Format',
    names.map((name) => [name, FORMATS[name].label]),
    'link',
    choose,
  );
  dialog.show(formats, text, about, row(copy, save));
  return choose('link');
}
