// The dialogs for a move's comment, and for the game's details.

import { html } from '../draw/nodes.js';
import { spell } from '../gtp/text.js';
import { field, mainButton, row } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';

/** @import { App } from '../game/screen.js' */

const TAGS = /** @type {const} */ ([
  ['black', 'Black'],
  ['white', 'White'],
  ['event', 'Event'],
  ['date', 'Date'],
]);

/** @param {App} app */
export function showComment({ table }) {
  const { node } = table.view;
  const dialog = new Dialog(
    node.parent ? `Comment on ${node.ply}. ${node.move}` : 'Comment on the game',
  );
  const text = html(
    'textarea',
    { rows: 5, 'aria-label': 'Comment', autofocus: true },
    node.comment,
  );
  const save = () =>
    table.change(async (send) => {
      // The board may be on the pass that follows the move.
      await send(`goto ${table.view.node.id}`);
      await send(`comment ${spell(text.value.trim())}`);
    });
  dialog.show(text, row(mainButton('Save', () => dialog.finish(save))));
}

/** @param {App} app */
export function showDetails({ table }) {
  const dialog = new Dialog('Details of the game');
  const inputs = TAGS.map(([tag], index) =>
    html('input', { type: 'text', value: table.view.tags[tag], autofocus: index === 0 }),
  );
  const save = () =>
    table.change((send) =>
      Promise.all(
        TAGS.map(([tag], index) => send(`tag ${tag} ${spell(inputs[index].value.trim())}`)),
      ),
    );
  dialog.show(
    html(
      'div',
      { class: 'fields' },
      ...TAGS.map(([, label], index) => field(label, inputs[index])),
    ),
    row(mainButton('Save', () => dialog.finish(save))),
  );
}
