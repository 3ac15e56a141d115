// The game and the move as part of an address, such as #analyse?moves=f5d6c3&at=2.

import { follow, isOnMainLine, lineAfter, movesOf, pathTo } from './tree.js';

/** @import { Node } from './tree.js' */
/** @import { View } from './view.js' */

// Browsers and most messengers take this much. A larger tree is cut down to the line on the board.
const QUERY_MAX_CHARACTERS = 30_000;

/** What a transcript is read as. */
const USUAL_RULES = 'all both-blocked most winner-takes-empties standard';

/** @param {View} view */
const isUsualGame = ({ state, transcript }) =>
  transcript !== undefined &&
  state.size === 8 &&
  Object.values(state.rules).join(' ') === USUAL_RULES;

/** @param {View} view */
function hasOnlyMoves({ nodes, root, tags, state }) {
  const { black, white, event, place, date, result } = tags;
  return (
    !(
      black ||
      white ||
      event ||
      place ||
      date ||
      root.comment ||
      /[+](Time|Resign|$)/.test(result)
    ) &&
    state.result?.by !== 'stated' &&
    lineAfter(root).filter((node) => !node.comment && !node.mark).length === nodes.size - 1
  );
}

/**
 * @param {View} view
 * @returns {{ query: string, isWhole: boolean }}
 */
export function queryOf(view) {
  const { node, root, sgf } = view;
  const path = movesOf(pathTo(node));
  const at = isOnMainLine(node) ? String(node.ply) : path.join('-');
  /** @type {Record<string, string>} */
  const game =
    isUsualGame(view) && hasOnlyMoves(view)
      ? { moves: movesOf(lineAfter(root)).join('') }
      : { sgf };
  const query = game.moves === '' ? '' : String(new URLSearchParams({ ...game, at }));
  if (query.length <= QUERY_MAX_CHARACTERS) {
    return { query, isWhole: true };
  }
  const { position, rules } = view.state;
  /** @type {Record<string, string>} */
  const part = isUsualGame(view) ? { moves: path.join('') } : { position, ...rules };
  return { query: String(new URLSearchParams(part)), isWhole: false };
}

/**
 * @param {string} query
 * @returns {{ text: string, rules: string[][], pick: (root: Node) => Node } | undefined} The game,
 *   as text for the engine to read under those rules, and how to find the node.
 */
export function readQuery(query) {
  const fields = new URLSearchParams(query);
  const text = fields.get('sgf') || fields.get('moves') || fields.get('position');
  const at = fields.get('at');
  const rules = [...fields].filter(([name]) => /^(captures|ending|goal|scoring|start)$/.test(name));
  /** @param {Node} root */
  function pick(root) {
    const main = movesOf(lineAfter(root));
    return follow(root, !at ? main : /^\d+$/.test(at) ? main.slice(0, Number(at)) : at.split('-'));
  }
  return text ? { text, rules, pick } : undefined;
}
