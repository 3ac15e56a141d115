// A modal dialog, which shows the failures of its own work.

import { fill, html } from '../draw/nodes.js';
import { messageOf } from '../gtp/text.js';
import { iconButton } from './controls.js';

/** @import { Child } from '../draw/nodes.js' */

export class Dialog {
  #fault = html('p', { class: 'fault', role: 'alert' });
  #body = html('div', { class: 'body', tabindex: -1 });
  #element;

  /** @param {string} title */
  constructor(title) {
    const close = iconButton('close', 'Close', () => this.close());
    const head = html('header', {}, html('h2', {}, title), close);
    const element = html('dialog', { 'aria-label': title }, head, this.#fault, this.#body);
    element.onclose = () => element.remove();
    element.onmousedown = (event) => event.target === element && this.close();
    this.#element = element;
  }

  /** @param {...Child} children */
  show(...children) {
    fill(this.#body, ...children);
    if (!this.#element.open) {
      document.querySelector('dialog')?.close();
      document.body.append(this.#element);
      this.#element.showModal();
      if (!this.#body.querySelector('[autofocus]')) {
        this.#body.focus();
      }
    }
  }

  close() {
    this.#element.close();
  }

  /**
   * Resolves to whether the work succeeded.
   * @param {() => unknown} work
   */
  async attempt(work) {
    this.#fault.textContent = '';
    try {
      await work();
      return true;
    } catch (error) {
      this.#fault.textContent = messageOf(error);
      return false;
    }
  }

  /**
   * Closes if the work succeeds.
   * @param {() => unknown} work
   */
  async finish(work) {
    if (await this.attempt(work)) {
      this.close();
    }
  }
}
