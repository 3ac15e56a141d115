// Walking the tree, by button and by key, in Analyse and in Openings.

import { lastMove, lineAfter, nextMoves } from '../game/tree.js';
import { enable, iconButton } from '../ui/controls.js';

/** @import { Table } from '../game/table.js' */
/** @import { View } from '../game/view.js' */

/** @param {Table} table */
export function makeSteps(table) {
  const sideways = (/** @type {number} */ step) => () =>
    table.go(({ node }) => {
      const siblings = node.parent?.children ?? [];
      return siblings[siblings.indexOf(node) + step];
    });
  const keys = {
    Home: () => table.go(({ root }) => root),
    ArrowLeft: () => table.go(({ node }) => node.parent && lastMove(node.parent)),
    ArrowRight: () => table.go(({ node }) => nextMoves(node)[0]),
    End: () => table.go(({ node }) => lineAfter(node).at(-1)),
    ArrowUp: sideways(-1),
    ArrowDown: sideways(1),
  };
  const buttons = [
    iconButton('first', 'To the start', keys.Home),
    iconButton('back', 'Back', keys.ArrowLeft),
    iconButton('forward', 'Forward', keys.ArrowRight),
    iconButton('last', 'To the end', keys.End),
  ];
  /** @param {View} view */
  function show({ node }) {
    buttons.forEach((button, index) => {
      enable(button, index < 2 ? node.parent : nextMoves(node).length);
    });
  }
  return { keys, buttons, show };
}
