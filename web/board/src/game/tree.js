// The engine's list of nodes, linked up so that it can be walked.

/** @import { TreeNode } from '../gtp/replies.js' */

/**
 * The first child is the main line. The root has no move, and `ply` does not count passes.
 * @typedef {Omit<TreeNode, 'parent'> & { parent?: Node, children: Node[], ply: number }} Node
 */

/** @param {Node} node */
export const isMove = (node) => node.parent !== undefined && node.move !== 'pass';

/**
 * @param {TreeNode[]} list Each comes after its parent.
 * @param {string} comment The game's.
 * @returns {Map<number, Node>}
 */
export function linkNodes(list, comment) {
  /** @type {Map<number, Node>} */
  const nodes = new Map([[0, { id: 0, colour: 'black', move: '', comment, children: [], ply: 0 }]]);
  for (const listed of list) {
    const parent = /** @type {Node} */ (nodes.get(listed.parent));
    const node = {
      ...listed,
      parent,
      children: [],
      ply: parent.ply + Number(listed.move !== 'pass'),
    };
    parent.children.push(node);
    nodes.set(node.id, node);
  }
  return nodes;
}

/**
 * The nodes that lead to this one, itself included and the root left out.
 * @param {Node} node
 */
export function pathTo(node) {
  const path = [];
  for (let at = node; at.parent; at = at.parent) {
    path.push(at);
  }
  return path.reverse();
}

/**
 * The main line that follows this node.
 * @param {Node} node
 */
export function lineAfter(node) {
  const line = [];
  for (let [next] = node.children; next; [next] = next.children) {
    line.push(next);
  }
  return line;
}

/**
 * The nodes whose moves can follow this one, beyond any pass.
 * @param {Node} node
 * @returns {Node[]}
 */
export const nextMoves = (node) =>
  node.children.flatMap((child) => (isMove(child) ? [child] : nextMoves(child)));

/**
 * This node, or the move before it if it is a pass.
 * @param {Node} node
 * @returns {Node}
 */
export const lastMove = (node) =>
  node.move === 'pass' && node.parent ? lastMove(node.parent) : node;

/**
 * Goes down by these moves, as far as the tree has them.
 * @param {Node} root
 * @param {string[]} moves
 */
export function follow(root, moves) {
  let node = root;
  for (const move of moves) {
    const next = nextMoves(node).find((child) => child.move === move);
    if (!next) {
      break;
    }
    node = next;
  }
  return node;
}

/** @param {Node[]} nodes */
export const movesOf = (nodes) => nodes.filter(isMove).map(({ move }) => move);

/** @param {Node} node */
export const isOnMainLine = (node) => pathTo(node).every((at) => at.parent?.children[0] === at);
