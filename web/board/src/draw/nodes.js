// Makes elements. A child is a node or a string, so nothing is ever parsed as markup.

/** @typedef {Node | string | number | false | null | undefined} Child Nothing is drawn for the last three. */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {Child[]} children */
const toNodes = (children) =>
  children
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (typeof child === 'number' ? String(child) : child));

/**
 * Sets attributes. One that is `false` or `undefined` is removed.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...toNodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), ...children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes), ...children);

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {...Child} children
 */
export function button(attributes, action, ...children) {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.onclick = () => action();
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
