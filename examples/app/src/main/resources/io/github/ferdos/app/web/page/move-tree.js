// @ts-check
// The order in which a tree's moves are listed: each variation follows the move that it replaces.

import { childrenOf } from './tree.js';

/** @import { Tree } from './tree.js' */

/**
 * @typedef {object} Entry
 * @property {number} index the move's place in the tree
 * @property {number} level 0 on the main line, 1 in its variations, and so on
 * @property {'opens' | 'resumes' | ''} edge whether it begins a variation, or follows one
 */

/** @type {(tree: Tree) => Entry[]} */
export function entriesOf({ moves, length }) {
  /** @type {Entry[]} */
  const entries = [];

  /** Lists all that follows a move. @type {(parent: number, level: number) => void} */
  function listAfter(parent, level) {
    /** @type {Entry['edge']} */
    let edge = '';
    for (let index = parent; ; index++) {
      const children = childrenOf(moves, index);
      const goesOn = children.length > 0 && index + 1 !== length;
      if (goesOn) {
        entries.push({ index: index + 1, level, edge });
      }
      const others = children.slice(goesOn ? 1 : 0);
      for (const other of others) {
        entries.push({ index: other, level: level + 1, edge: 'opens' });
        listAfter(other, level + 1);
      }
      if (!goesOn) {
        return;
      }
      edge = others.length > 0 ? 'resumes' : '';
    }
  }

  listAfter(-1, 0);
  return entries;
}
