// @ts-check
// The buttons that promote and delete variations.

import { on, setShown, setText } from './dom.js';
import { complain } from './notice.js';
import { branchOf, lineThrough, mainLine, promoted, without } from './tree.js';

/** @import { Played } from './api.js' */
/** @import { Game } from './game.js' */
/** @import { Tree } from './tree.js' */

/** @param {Game} game */
export function setUpVariations(game) {
  /** @type {(tree: Tree, line: Played[], ply: number, news: string) => void} */
  const edit = (tree, line, ply, news) => {
    const address = { ...game.address, tree, game: game.textOf(line), ply };
    game.open(address, { news, edit: true }).catch(complain);
  };

  on('promote', 'click', () => {
    const line = lineThrough(game.tree, game.line);
    edit(promoted(game.tree, line), line, game.ply, 'This is now the main line.');
  });
  on('delete', 'click', () => {
    const branch = branchOf(game.tree, game.view.history);
    const line = branch ? game.line.slice(0, branch) : mainLine(game.tree).slice(0, game.ply + 1);
    const tree = without(game.tree, line);
    const kept = line.slice(0, -1);
    const news = branch ? 'The variation is deleted.' : 'The later moves are deleted.';
    edit(tree, lineThrough(tree, kept), kept.length, news);
  });
}

/** @param {Game} game */
export function drawVariations({ tree, view, ply, puzzle }) {
  const inVariation = branchOf(tree, view.history) > 0;
  setShown({ edits: !puzzle && (inVariation || ply < tree.length), promote: inVariation });
  setText('delete', inVariation ? 'Delete variation' : 'Delete later moves');
}
