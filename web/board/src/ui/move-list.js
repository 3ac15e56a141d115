// The moves of a game: the main line in columns, and each variation and comment under its move.

import { button, fill, html } from '../draw/nodes.js';
import { chip } from '../draw/words.js';
import { isMove, lineAfter, pathTo } from '../game/tree.js';

/** @import { Child } from '../draw/nodes.js' */
/** @import { Node } from '../game/tree.js' */
/** @import { View } from '../game/view.js' */

// A variation shows only so many moves until the board is in it. That keeps a large tree quick.
const FOLDED_MOVES = 5;

/** @type {Record<string, string | undefined>} */
const MARK_CLASSES = { '?': 'mistake', '??': 'blunder' };

/**
 * @param {HTMLElement} container
 * @param {View} view
 * @param {{ onChoose?: (node: Node) => unknown, markOf?: (node: Node) => string | undefined }} [options]
 */
export function moveList(container, view, { onChoose, markOf } = {}) {
  const way = new Set(pathTo(view.node));

  /** @param {Node} node */
  function moveOf(node) {
    const mark = node.mark ?? markOf?.(node) ?? '';
    const isCurrent = node === view.node;
    const parts = [html('small', {}, node.ply), chip(node.colour), node.move + mark];
    const attributes = { class: `move ${MARK_CLASSES[mark] ?? ''}`, 'aria-current': isCurrent };
    return onChoose
      ? button({ ...attributes, tabindex: !isCurrent && -1 }, () => onChoose(node), ...parts)
      : html('span', attributes, ...parts);
  }

  /** @param {Node} node */
  const commentOn = ({ comment }) => comment && html('p', { class: 'comment' }, comment);

  /**
   * @param {Node[]} line
   * @returns {Child[]}
   */
  const drawLine = (line) =>
    line.flatMap((node) => {
      const [main, ...others] = node.parent?.children ?? [];
      return [
        isMove(node) && moveOf(node),
        commentOn(node),
        ...(node === main ? others.map(variation) : []),
      ];
    });

  /** @param {Node} first */
  function variation(first) {
    const line = [first, ...lineAfter(first)];
    const isShort =
      line.length <= FOLDED_MOVES && line.every(({ children }) => children.length < 2);
    const parts =
      way.has(first) || isShort
        ? drawLine(line)
        : [
            ...line.slice(0, FOLDED_MOVES).filter(isMove).map(moveOf),
            html('span', { class: 'faint' }, '…'),
          ];
    return html('div', { class: 'variation' }, ...parts);
  }

  const hadFocus = container.contains(document.activeElement);
  const parts = [commentOn(view.root), ...drawLine(lineAfter(view.root))].filter(Boolean);
  fill(container, html('div', { class: 'moves' }, ...parts));
  // What scrolls must be within the keyboard's reach.
  container.tabIndex = onChoose && view.node !== view.root ? -1 : 0;
  const current = container.querySelector('[aria-current]');
  if (hadFocus) {
    (current instanceof HTMLButtonElement ? current : container).focus({ preventScroll: true });
  }
  // Only the list scrolls: the page must stay where the reader has put it.
  requestAnimationFrame(() => {
    const top = current instanceof HTMLElement ? current.offsetTop : 0;
    container.scrollTop = top - container.clientHeight / 2 + 16;
  });
}
