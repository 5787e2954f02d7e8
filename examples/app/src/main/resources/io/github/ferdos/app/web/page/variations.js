// @ts-check
// The buttons that promote and delete variations.

import { on, setShown, setText } from './dom.js';
import { complain } from './notice.js';
import { branchOf, isConceded, lineThrough, promoted, repliesTo, without } from './tree.js';

/** @import { Played } from './api.js' */
/** @import { Game } from './game.js' */
/** @import { Tree } from './tree.js' */

/** @type {(game: Game, tree: Tree, line: Played[], ply: number, news: string) => unknown} */
const edit = (game, tree, line, ply, news) =>
  game.open({ ...game.address, tree, game: game.textOf(line), ply }, { news, edit: true })
    .catch(complain);

/** @type {(game: Game, line: Played[]) => unknown} */
export const promote = (game, line) => edit(game, promoted(game.tree, line), line, game.ply,
  `This is now the main line.${isConceded(game.tree, game.record) ? ' The result is a note.' : ''}`);

/** @param {Game} game */
export function setUpVariations(game) {
  on('promote', 'click', () => promote(game, lineThrough(game.tree, game.line)));
  on('delete', 'click', () => {
    const { history } = game.view;
    const branch = branchOf(game.tree, history);
    const kept = branch ? history.slice(0, branch - 1) : history;
    const firsts = branch ? [history[branch - 1]] : repliesTo(game.tree, kept);
    const tree = firsts.reduce((rest, first) => without(rest, [...kept, first]), game.tree);
    const news = branch ? 'The variation is deleted.' : 'The later moves are deleted.';
    edit(game, tree, lineThrough(tree, kept), kept.length, news);
  });
}

/** @param {Game} game */
export function drawVariations({ tree, view, puzzle }) {
  const inVariation = branchOf(tree, view.history) > 0;
  const goesOn = repliesTo(tree, view.history).length > 0;
  setShown({ edits: !puzzle && (inVariation || goesOn), promote: inVariation });
  setText('delete', inVariation ? 'Delete variation' : 'Delete later moves');
}
