// Asks the engine for everything that the screens show of its game.

import { write } from '../gtp/commands.js';
import { one } from '../gtp/text.js';
import { lastMove, linkNodes } from './tree.js';

/** @import { Send, State, Tags } from '../gtp/replies.js' */
/** @import { Node } from './tree.js' */

/**
 * @typedef {object} View
 * @property {State} state
 * @property {Tags} tags
 * @property {string} sgf
 * @property {string | undefined} transcript Of the main line, unless it has a start of its own.
 * @property {Map<number, Node>} nodes
 * @property {Node} root
 * @property {Node} node The last move that led to the board, or the root.
 */

/** @param {Send} send */
export async function readTree(send) {
  const [tree, tagLine, sgf, transcript] = await Promise.all([
    send('tree'),
    send('tag'),
    write(send, 'sgf'),
    write(send, 'transcript').catch(() => undefined),
  ]);
  const tags = one('tags', tagLine);
  const nodes = linkNodes(one('tree', tree).nodes, tags.comment);
  return { tags, sgf, transcript, nodes, root: /** @type {Node} */ (nodes.get(0)) };
}

/**
 * A forced pass is made at once, so the side to move always has a square to play.
 * @param {Send} send
 * @param {View} [unchanged] An earlier view, if the tree is known to be the same.
 * @returns {Promise<View>}
 */
export async function readView(send, unchanged) {
  const [stateLine, tree] = await Promise.all([send('state'), unchanged ?? readTree(send)]);
  const state = one('state', stateLine);
  if (state.must_pass) {
    await send(`play ${state.to_move} pass`);
    return readView(send);
  }
  return { ...tree, state, node: lastMove(tree.nodes.get(state.node) ?? tree.root) };
}
