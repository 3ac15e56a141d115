// Buttons and fields. A failure of what they set off is reported by main.js.

import { button, html } from '../draw/nodes.js';
import { COLOURS, SIDES } from '../draw/words.js';
import { icon } from './icons.js';

/** @import { Child } from '../draw/nodes.js' */
/** @import { Colour } from '../draw/words.js' */
/** @import { IconName } from './icons.js' */

/** @typedef {(label: string, action: () => unknown) => HTMLButtonElement} MakeButton */
/** @typedef {(name: IconName, label: string, action: () => unknown) => HTMLButtonElement} MakeTool */

/** @type {MakeButton} */
export const plainButton = (label, action) => button({ class: 'button' }, action, label);

/** @type {MakeButton} */
export const mainButton = (label, action) => button({ class: 'button main' }, action, label);

/** An icon with its label. @type {MakeTool} */
export const tool = (name, label, action) =>
  button({ class: 'tool' }, action, icon(name), html('span', {}, label));

/** An icon alone. @type {MakeTool} */
export const iconButton = (name, label, action) =>
  button({ class: 'tool', 'aria-label': label, title: label }, action, icon(name));

/** @param {...Child} children */
export const toolbar = (...children) => html('div', { class: 'toolbar' }, ...children);

/** @param {...Child} children */
export const row = (...children) => html('div', { class: 'row' }, ...children);

/** @param {...Child} children */
export const note = (...children) => html('p', { class: 'note' }, ...children);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.ariaLabel = label;
  return html('label', { class: 'field' }, html('span', {}, label), control);
}

/**
 * @param {(string | number)[][]} choices Each is a value and its words.
 * @param {string | number} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function select(choices, chosen, onChoose) {
  const options = choices.map(([value, words]) => html('option', { value }, words));
  const element = html('select', {}, ...options);
  element.value = String(chosen);
  element.onchange = () => onChoose(element.value);
  return element;
}

let groups = 0;

/**
 * Radio buttons, drawn as one bar.
 * @template {string} Value
 * @param {string} label
 * @param {[Value, ...Child[]][]} choices Each is a value and what shows it.
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChoose
 */
export function segments(label, choices, chosen, onChoose) {
  const name = `group-${++groups}`;
  const labels = choices.map(([value, ...children]) => {
    const input = html('input', { type: 'radio', name, value, checked: value === chosen });
    input.onchange = () => onChoose(value);
    return html('label', {}, input, ...children);
  });
  return html('div', { class: 'segments', role: 'radiogroup', 'aria-label': label }, ...labels);
}

/** @returns {[Colour, ...Child[]][]} For `segments`. */
export const sideChoices = () =>
  COLOURS.map((colour) => [colour, html('span', { class: `chip ${colour}` }), SIDES[colour]]);

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const input = html('input', { type: 'checkbox', role: 'switch', checked });
  input.onchange = () => onChange(input.checked);
  return html('label', { class: 'toggle' }, html('span', {}, label), input);
}

/**
 * @param {string} label
 * @param {{ multiple: boolean }} options
 * @param {(files: File[]) => unknown} onChoose
 */
export function fileButton(label, { multiple }, onChoose) {
  const input = html('input', { type: 'file', multiple });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    return files.length > 0 && onChoose(files);
  };
  return html('label', { class: 'button' }, input, label);
}

/**
 * Disables a button, but lets it keep the keyboard's focus.
 * @param {HTMLElement} element
 * @param {unknown} isEnabled
 */
export function enable(element, isEnabled) {
  element.ariaDisabled = String(!isEnabled);
}

/** A disabled button does nothing. Call this once. */
export function ignoreDisabled() {
  const block = (/** @type {Event} */ event) => {
    if (event.target instanceof Element && event.target.closest('[aria-disabled="true"]')) {
      event.stopPropagation();
    }
  };
  document.addEventListener('click', block, { capture: true });
}

/**
 * @param {Child[]} body It scrolls.
 * @param {HTMLElement} tools They stay in view.
 */
export const panel = (body, tools) =>
  html('div', { class: 'panel' }, html('div', { class: 'body' }, ...body), tools);

/** @param {...Child} children */
export const section = (...children) => html('section', {}, ...children);
