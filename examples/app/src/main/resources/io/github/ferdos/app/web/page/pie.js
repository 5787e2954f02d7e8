// @ts-check
// The pie rule: one player makes the first moves for both sides, and the other then picks a side.

import { HUMAN } from './address.js';
import { opposite } from './cells.js';
import { on, setShown } from './dom.js';
import { notify } from './notice.js';
import { capital } from './words.js';

/** @import { Colour, Players, View } from './api.js' */
/** @import { Game } from './game.js' */

/** @typedef {{plies: number, swaps: boolean}} Pie a choice, and how many moves came before it */

/** Returns the side that moved first, or is about to. @type {(view: View) => Colour} */
const firstSide = ({ history, toMove }) => history[0]?.mover ?? toMove;

/**
 * Returns the side whose player acts next.
 * @param {View} view
 * @param {number} [swap] how many moves come before the choice, while it is still to come
 */
export function seatToAct(view, swap) {
  if (!swap) {
    return view.toMove;
  }
  return view.history.length < swap ? firstSide(view) : opposite(firstSide(view));
}

/** @type {(players: Players) => Players} */
export const swapped = ({ white, black }) => ({ white: black, black: white });

/** Returns the address of the same game from its start, with the same opener. @param {Game} game */
export const rematch = ({ view, players, swap, pie }) =>
  ({ game: view.start, ...(pie?.swaps ? swapped(players) : players), swap: swap ?? pie?.plies });

/** Says who takes which side. @type {(game: Game, swaps: boolean) => string} */
export function choiceText({ view, players, actor }, swaps) {
  const chooser = players[actor] === HUMAN ? 'The chooser' : players[actor];
  const side = swaps ? firstSide(view) : actor;
  return `${chooser} takes ${capital(side)}, and the opener plays ${capital(opposite(side))}.`;
}

/** Returns a headline and a detail, while the choice is still to come. @param {Game} game */
export function pieWords({ view, swap, ply, humanToMove, humanToChoose, paused }) {
  if (!swap || paused) {
    return undefined;
  }
  if (ply >= swap) {
    const detail = `Pie rule: ${capital(view.toMove)} moves next.`;
    return { headline: humanToChoose ? 'Choose a side' : 'Choosing a side…', detail };
  }
  const stones = swap - ply === 1 ? 'one stone' : `${swap - ply} stones`;
  const detail = `Pie rule: place ${stones}, and the other player picks a side.`;
  return humanToMove ? { headline: 'Make an even opening', detail } : undefined;
}

/** @param {Game} game @param {() => void} onChosen */
export function setUpPie(game, onChosen) {
  on('sides', 'click', ({ target }) => {
    const side = target.closest('button')?.value;
    if (side && game.humanToChoose) {
      game.choose(side === firstSide(game.view));
      onChosen();
    }
  });
  game.addEventListener('choice', event => notify(/** @type {CustomEvent} */ (event).detail));
}

/** @param {Game} game */
export function drawPie({ humanToChoose }) {
  setShown({ sides: humanToChoose });
}
