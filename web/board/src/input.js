// Keys, pastes and drops that no control has taken.

import { byId } from './draw/nodes.js';

/** @import { Router } from './router.js' */

/** @type {(event: Event, selector: string) => boolean} */
const isIn = ({ target }, selector) =>
  target instanceof Element && target.closest(selector) !== null;

/** @param {Router} router */
export function listen(router) {
  document.onkeydown = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isTaken =
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      isIn(event, 'dialog, select, input:not([type="checkbox"])') ||
      (key === ' ' && isIn(event, 'button, input'));
    /** @type {Record<string, (() => unknown) | undefined>} */
    const keys = {
      ...router.screen.keys,
      b: () => /** @type {HTMLElement} */ (byId('board').querySelector('[tabindex="0"]')).focus(),
      Escape: () => byId('panel').focus({ preventScroll: true }),
    };
    if (!isTaken && keys[key]) {
      event.preventDefault();
      keys[key]();
    }
  };

  /** @param {DataTransfer | null} data */
  function take(data) {
    const text = data?.getData('text/plain').trim();
    if (data?.files.length) {
      void router.drop([...data.files]);
    } else if (text) {
      void router.paste(text);
    }
  }
  document.addEventListener(
    'paste',
    (event) =>
      isIn(event, 'input[type="text"], input[type="search"], textarea') ||
      take(event.clipboardData),
  );
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (event.dataTransfer?.files.length || !isIn(event, 'input, textarea')) {
      event.preventDefault();
      take(event.dataTransfer);
    }
  };
}
