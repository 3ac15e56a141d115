// The head of a panel: what is happening, and what the user might do about it.

import { byId, fill, html, set } from '../draw/nodes.js';

/** @import { Child } from '../draw/nodes.js' */

export class Status {
  #headline = html('h2');
  #detail = html('p');
  #actions = html('div', { class: 'row' });
  element = html(
    'section',
    { class: 'status' },
    html('div', { role: 'status' }, this.#headline, this.#detail),
    this.#actions,
  );

  /**
   * @param {string} headline
   * @param {string} [detail]
   * @param {{ tone?: 'good' | 'bad', actions?: Child[] }} [options]
   */
  say(headline, detail = '', { tone, actions = [] } = {}) {
    // A screen reader would repeat words that were written again.
    if (this.#headline.textContent !== headline || this.#detail.textContent !== detail) {
      this.#headline.textContent = headline;
      this.#detail.textContent = detail;
    }
    set(this.element, { 'data-tone': tone });
    const hadFocus = this.#actions.contains(document.activeElement);
    fill(this.#actions, ...actions);
    if (hadFocus) {
      (this.#actions.querySelector('button') ?? byId('panel')).focus({ preventScroll: true });
    }
  }
}
