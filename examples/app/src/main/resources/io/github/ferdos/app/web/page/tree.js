// @ts-check
// A game's moves with their variations. No function here changes the tree that it is given.

/** @import { GameRecord, Played, Players } from './api.js' */

/**
 * `swaps` is the pie rule's choice after a move: whether it was for the side that began.
 * @typedef {Played & {ply: number, comment?: string, judgement?: string, swaps?: boolean}} TreeMove
 */

/**
 * The moves are one list, in which each is followed by all that comes after it, first choices
 * first. So the main line leads, and a move's parent is the nearest before it with a smaller ply:
 *
 *   c3 ─ b2 ─ a1          move  c3 b2 a1 e5 d4
 *      └ e5 ─ d4          ply    1  2  3  2  3      length 3
 *
 * @typedef {object} Tree
 * @property {string} start the game before its first move
 * @property {TreeMove[]} moves
 * @property {number} length of the main line. A variation may go on from its end
 * @property {string[]} removed the line to each move that was deleted, for a record to follow
 * @property {Players} [seats] as they are until the pie rule's choice
 * @property {number} [pie] how many moves come before that choice
 * @property {{line: Played[], score: number}} [opening] an even one, with White's score
 */

/** @type {(start: string, line: Played[]) => Tree} */
export const treeOf = (start, line) =>
  ({ start, moves: numbered(line), length: line.length, removed: [] });

/** @type {(line: Played[]) => TreeMove[]} */
const numbered = line => line.map((played, index) => ({ ...played, ply: index + 1 }));

/** @type {(tree: Tree) => TreeMove[]} */
export const mainLine = ({ moves, length }) => moves.slice(0, length);

/** Returns a game on one line. @type {(start: string, line: Played[]) => string} */
export const lineText = (start, line) => [start, ...line.map(played => played.move)].join(' ');

/**
 * Whether the main line ends in a record's result, which later moves must leave alone.
 * @type {(tree: Tree, record: GameRecord | undefined) => boolean}
 */
export const isConceded = (tree, record) =>
  Boolean(record?.result) && record?.game === lineText(tree.start, mainLine(tree));

/** @type {(line: Played[], first: Played[]) => boolean} */
export const startsWith = (line, first) => sharedPlies(first, line) === first.length;

/** Returns how many first moves two lines share. @type {(a: Played[], b: Played[]) => number} */
export const sharedPlies = (a, b) =>
  [...a, undefined].findIndex((played, ply) => !played || played.move !== b[ply]?.move);

/**
 * Returns the index past all that follows a move. The start's index is -1.
 * @param {TreeMove[]} moves
 * @param {number} index
 */
function endOf(moves, index) {
  let end = index + 1;
  while (moves[end]?.ply > (moves[index]?.ply ?? 0)) {
    end++;
  }
  return end;
}

/**
 * Returns the indexes of the moves that answer one.
 * @param {TreeMove[]} moves
 * @param {number} index
 */
export function childrenOf(moves, index) {
  const ply = (moves[index]?.ply ?? 0) + 1;
  const children = [];
  for (let child = index + 1; moves[child]?.ply === ply; child = endOf(moves, child)) {
    children.push(child);
  }
  return children;
}

/**
 * Returns the index of each of a line's moves, as far as the tree has them.
 * @param {Tree} tree
 * @param {Played[]} line
 */
export function pathOf({ moves }, line) {
  /** @type {number[]} */
  const path = [];
  for (let index = 0; index < moves.length && path.length < line.length; index++) {
    const { ply, move } = moves[index];
    if (ply <= path.length) {
      break;
    }
    if (ply === path.length + 1 && move === line[path.length].move) {
      path.push(index);
    }
  }
  return path;
}

/** Returns the moves up to the one at an index. @type {(tree: Tree, index: number) => Played[]} */
export function lineTo({ moves }, index) {
  /** @type {Played[]} */
  const line = [];
  moves.slice(0, index + 1).forEach(move => (line[move.ply - 1] = move));
  return line.slice(0, moves[index]?.ply);
}

/**
 * Returns a line of the tree, carried on by first choices to its end.
 * @type {(tree: Tree, line: Played[]) => Played[]}
 */
export function lineThrough(tree, line) {
  if (startsWith(mainLine(tree), line)) {
    return mainLine(tree);
  }
  let last = pathOf(tree, line).at(-1) ?? -1;
  while (tree.moves[last + 1]?.ply > tree.moves[last]?.ply) {
    last++;
  }
  return lineTo(tree, last);
}

/**
 * Adds what the tree lacks of a line. New moves at the main line's end lengthen it, unless the game
 * was conceded there. Any others make a variation.
 * @type {(tree: Tree, line: Played[], conceded: boolean) => Tree}
 */
export function withLine(tree, line, conceded) {
  const path = pathOf(tree, line);
  if (path.length === line.length) {
    return tree;
  }
  const last = path.at(-1) ?? -1;
  const goesOn = !conceded && path.length === tree.length && last === tree.length - 1;
  const at = goesOn ? tree.length : endOf(tree.moves, last);
  const moves = tree.moves.toSpliced(at, 0, ...numbered(line).slice(path.length));
  return { ...tree, moves, length: goesOn ? line.length : tree.length };
}

/** Makes a line of the tree its main line. @type {(tree: Tree, line: Played[]) => Tree} */
export function promoted(tree, line) {
  const main = treeOf(tree.start, pathOf(tree, line).map(index => tree.moves[index]));
  const ends = [...tree.moves.keys()].filter(index => endOf(tree.moves, index) === index + 1);
  const { moves } = ends.reduce((all, end) => withLine(all, lineTo(tree, end), true), main);
  return { ...tree, moves, length: main.length };
}

/** Deletes a line's last move and all after it. @type {(tree: Tree, line: Played[]) => Tree} */
export function without(tree, line) {
  const index = pathOf(tree, line)[line.length - 1];
  return {
    ...tree,
    moves: tree.moves.toSpliced(index, endOf(tree.moves, index) - index),
    length: Math.min(tree.length, index),
    removed: [...tree.removed, line.map(played => played.move).join(' ')],
  };
}

/** Returns the moves that answer a line. @type {(tree: Tree, line: Played[]) => TreeMove[]} */
export const repliesTo = (tree, line) =>
  childrenOf(tree.moves, pathOf(tree, line).at(-1) ?? -1).map(index => tree.moves[index]);

/**
 * Returns the ply at which the innermost variation that holds a line's end begins, or 0 on the main
 * line.
 * @type {(tree: Tree, line: Played[]) => number}
 */
export const branchOf = (tree, line) => 1 + pathOf(tree, line).findLastIndex(
  (index, ply, path) => index === tree.length || index !== (path[ply - 1] ?? -1) + 1);
