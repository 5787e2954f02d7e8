// What the page says about a game.

import { HUMAN } from './address.js';
import { cellOf, colourOf, contentOf } from './cells.js';

/** @import { Value, View } from './api.js' */
/** @import { Game } from './game.js' */

/** @type {(text: string) => string} */
export const capital = text => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Returns the state of the game in a few words. @param {Game} game */
export function headline({ view, waiting }) {
  if (view.winner) {
    return view.winner === 'draw' ? 'Draw' : `${capital(view.winner)} wins`;
  }
  if (waiting === 'move') {
    return `${capital(view.toMove)} is thinking…`;
  }
  const again = view.history.at(-1)?.mover === view.toMove;
  return `${capital(view.toMove)} ${view.setUp ? 'sets up' : again ? 'moves again' : 'to move'}`;
}

/** Returns the line under the headline. @param {Game} game */
export function detail({ view, players, paused }) {
  if (view.winner) {
    return ending(view);
  }
  if (paused) {
    return `Paused: ${players[view.toMove]} waits.`;
  }
  const colours = [...new Set(view.legal.map(colourOf))];
  const side = capital(view.toMove);
  if (view.setUp) {
    return `${side} places a ${colours[0]} stone (${view.setUp} to go).`;
  }
  const last = view.history.at(-1);
  const past = last ? `${capital(last.mover)} played ${cellOf(last.move)}. ` : '';
  if (colours.length > 1) {
    return `${past}Either colour may go.`;
  }
  if (colours[0] !== view.toMove) {
    return `${past}${side} places a ${colours[0]} stone.`;
  }
  const alone = players[view.toMove] === HUMAN && players.white !== players.black;
  return past + (alone ? 'Your turn.' : '');
}

/** @param {View} view */
function ending({ board, deciding, history }) {
  const rows = board.split('/');
  const distinct = (/** @type {(cell: string) => string} */ part) => new Set(deciding.map(part));
  const colours = distinct(cell => contentOf(rows, cell));
  const lines = [distinct(cell => cell[0]), distinct(cell => cell.slice(1))];
  if (deciding.length === 4 && colours.size === 1 && lines.every(set => set.size === 2)) {
    return `${capital([...colours][0])} rectangle from ${deciding[0]} to ${deciding[3]}.`;
  }
  return deciding.length > 0
    ? `Decided by ${deciding.join(' ')}.`
    : `The game ended after ${counted(history.length, 'move')}.`;
}

/** Returns a solver's value, such as "White wins in 5 moves". @param {Value} value */
export function valueText({ winner, plies }) {
  if (winner === 'draw' || winner === 'unknown') {
    return winner === 'draw' ? 'A draw' : 'Not solved in the time allowed';
  }
  return `${capital(winner)} wins${plies ? ` in ${counted(plies, 'move')}` : ''}`;
}
