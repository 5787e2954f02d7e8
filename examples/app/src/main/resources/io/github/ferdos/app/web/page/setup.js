// @ts-check
// What follows from how a game was set up: its seats, its even opening, and the pie rule, by which
// one player makes the first moves for both sides and the other then picks a side.

import { HUMAN } from './address.js';
import { opposite } from './cells.js';
import { lineText, pathOf, startsWith } from './tree.js';
import { capital, nameOf, percent } from './words.js';

/** @import { Colour, Played, Players, View } from './api.js' */
/** @import { Game } from './game.js' */
/** @import { Tree } from './tree.js' */

/** Returns the side that moved first, or is about to. @type {(view: View) => Colour} */
export const firstSide = ({ history, toMove }) => history[0]?.mover ?? toMove;

/**
 * Returns whether the chooser took the first side on a line, or nothing if that is still open.
 * @type {(tree: Tree, line: Played[]) => boolean | undefined}
 */
export function choiceOn(tree, line) {
  const index = pathOf(tree, line)[(tree.pie ?? 0) - 1];
  const [last, next] = [tree.moves[index], tree.moves[index + 1]];
  return last?.swaps ?? (next?.ply > last?.ply ? false : undefined);
}

/** @type {(players: Players, swaps: boolean | undefined) => Players} */
export const swappedIf = ({ white, black }, swaps) =>
  (swaps ? { white: black, black: white } : { white, black });

/** Counts a line's moves that were meant to be even. @param {Tree} tree @param {Played[]} line */
export const evenPlies = ({ pie = 0, opening }, line) =>
  (opening && startsWith(line, opening.line) ? opening.line.length : pie);

/** Returns the address of a new game that is set up like this one. @param {Tree} tree */
export const rematch = ({ start, seats, pie, opening }) =>
  ({ game: lineText(start, opening?.line ?? []), ...seats, swap: pie, even: opening?.score });

/** Returns a headline and a detail, while the choice is still to come. @param {Game} game */
export function pieWords({ view, swap, ply, humanToMove, humanToChoose, paused, result }) {
  if (!swap || paused || result) {
    return undefined;
  }
  if (ply === swap) {
    const detail = `Pie rule: ${capital(view.toMove)} moves next.`;
    return { headline: humanToChoose ? 'Choose a side' : 'Choosing a side…', detail };
  }
  const stones = swap - ply === 1 ? 'one stone' : `${swap - ply} stones`;
  const detail = `Pie rule: after ${stones}, the other player picks a side.`;
  return { headline: humanToMove ? 'Make an even opening' : 'Making an opening…', detail };
}

/** Says what came of the set-up, while that is fresh on the board. @param {Game} game */
export function setupText({ tree, view, ply, players }) {
  const since = ply - evenPlies(tree, view.history);
  if (tree.opening) {
    return ply && !since ? `White expects ${percent(tree.opening.score)}% from this opening. ` : '';
  }
  const swaps = choiceOn(tree, view.history);
  const side = swaps ? firstSide(view) : opposite(firstSide(view));
  // A computer may make the next move at once.
  return swaps !== undefined && since < 2 && players[side] !== HUMAN
    ? `${nameOf(players[side])} took ${capital(side)}. ` : '';
}
