// The dialog that adds and removes the explorer's files.

import { html } from '../draw/nodes.js';
import { countText } from '../draw/words.js';
import { fileButton, iconButton, note, row } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { encodingField } from '../ui/encodings.js';
import { faultList } from '../ui/game-list.js';

/** @import { Library } from './library.js' */

/** @param {number} bytes */
const sizeText = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * @param {Library} library
 * @param {() => unknown} onChange
 */
export async function showFiles(library, onChange) {
  const dialog = new Dialog('Your collection');

  /** @param {() => Promise<void>} work */
  const change = (work) =>
    dialog.attempt(async () => {
      await work();
      await Promise.all([onChange(), draw()]);
    });

  async function draw() {
    const { games, faults } = await library.open();
    const items = library.files.map((file) =>
      html(
        'li',
        {},
        html(
          'span',
          {},
          html('strong', {}, file.name),
          html('small', {}, sizeText(file.bytes.byteLength)),
        ),
        iconButton('trash', `Remove ${file.name}`, () => change(() => library.remove(file))),
      ),
    );
    dialog.show(
      items.length > 0 &&
        html(
          'p',
          { role: 'status' },
          `${countText(games, 'game')} in ${countText(items.length, 'file')}`,
        ),
      ...faultList(faults),
      encodingField(faults, library.files[0]?.encoding ?? 'utf-8', (name) =>
        change(() => library.recode(name)),
      ),
      items.length > 0 && html('ul', { class: 'list' }, ...items),
      note(
        'Any format will do. With WTHOR’s .wtb files, add WTHOR.JOU and WTHOR.TRN for the names. The files stay in this browser.',
      ),
      row(fileButton('Add files', { multiple: true }, (files) => change(() => library.add(files)))),
    );
  }

  await draw();
}
