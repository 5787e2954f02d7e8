// What the page says about a game.

import { HUMAN } from './address.js';
import { cellOf, colourOf, opposite, stoneColours } from './cells.js';

/** @import { Hint, Value, View } from './api.js' */
/** @import { Game } from './game.js' */

/** @type {(text: string) => string} */
export const capital = text => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @type {(score: number) => number} */
export const percent = score => Math.round(50 + 50 * score);

/** @type {(player: string) => string} */
export const nameOf = player =>
  (player === HUMAN ? 'Person' : player.replace('level:strength=', 'Level '));

/** Returns a variant's name. @type {(id: string) => string} */
export const titleOf = id =>
  ({ tictactoe: 'Tic-tac-toe', 'connect-four': 'Connect Four', nogo: 'NoGo' }[id] ?? capital(id));

/**
 * Returns `c3`, or `black c3` where there is a choice.
 * @type {(move: string, view: View) => string}
 */
export const moveText = (move, view) =>
  (stoneColours(view).length > 1 ? `${colourOf(move)} ${cellOf(move)}` : cellOf(move));

/** Returns the state of the game in a few words. @param {Game} game */
export function headline({ view, result, puzzle, waiting }) {
  if (puzzle) {
    return result?.winner === puzzle.side ? 'Solved!' : `${capital(puzzle.side)} to play and win`;
  }
  if (result) {
    return result.winner === 'draw' ? 'Draw' : `${capital(result.winner)} wins`;
  }
  if (waiting === 'move') {
    return `${capital(view.toMove)} is thinking…`;
  }
  const again = view.history.at(-1)?.mover === view.toMove;
  return `${capital(view.toMove)} ${view.setUp ? 'sets up' : again ? 'moves again' : 'to move'}`;
}

/**
 * Returns the line under the headline.
 * @param {Game} game
 * @param {string} prompt what to tell a person whose turn it is, if not the usual
 */
export function detail(game, prompt) {
  const { view, players, result } = game;
  if (result) {
    return result.reason;
  }
  const advice = game.humanToMove ? prompt : '';
  if (game.puzzle) {
    return `${puzzleText(game)} ${advice}`;
  }
  if (game.paused) {
    return `${passText(view)}Paused: ${nameOf(players[game.actor])} waits.`;
  }
  const colours = stoneColours(view);
  const side = capital(view.toMove);
  if (view.setUp) {
    return `${side} places a ${colours[0]} stone (${view.setUp} to go). ${advice}`;
  }
  const last = view.history.at(-1);
  const past = last ? `${capital(last.mover)} played ${cellOf(last.move)}. ${passText(view)}` : '';
  if (colours.length > 1) {
    return `${past}Either colour may go. ${advice}`;
  }
  if (colours[0] !== view.toMove) {
    return `${past}${side} places a ${colours[0]} stone. ${advice}`;
  }
  const alone = players[view.toMove] === HUMAN && players.white !== players.black;
  const first = game.humanToMove && !last ? firstPrompt(view.grid) : '';
  return past + (advice || `${alone ? 'Your turn. ' : ''}${first}`);
}

/** @param {View['grid']} grid */
const firstPrompt = ({ hexagonal, gravity }) =>
  (gravity ? 'Choose a column.' : hexagonal ? 'Choose a cell.' : 'Play where two lines meet.');

/** A pass is told for two moves, since a computer may make the first at once. @param {View} view */
function passText({ history, passes }) {
  const ply = passes.findLast(pass => pass >= history.length - 1);
  const side = ply && capital(opposite(history[ply - 1].mover));
  const what = ply === history.length ? 'has no move, and passes' : 'had to pass';
  return ply ? `${side} ${what}. ` : '';
}

/** @param {Game} game */
function puzzleText({ miss, right, waiting, pliesLeft, view, ply, puzzle }) {
  if (waiting === 'move') {
    return 'Checking…';
  }
  if (miss) {
    return `${cellOf(miss)} does not win in time. Try again.`;
  }
  const task = pliesLeft === 1
    ? 'Win with this move.' : `Win in ${pliesLeft} moves, counting both sides’.`;
  const last = ply > puzzle.from && view.history.at(-1);
  if (last && last.mover === puzzle.side && !right) {
    return `${cellOf(last.move)} is not checked.`;
  }
  return right ? `Right. ${task}` : task;
}

/** Returns a hint as a sentence. @param {Hint} hint @param {View} view */
export function hintText({ move, reason, text, winner }, view) {
  const other = capital(opposite(view.toMove));
  const why = {
    wins: 'wins at once',
    'two-threats': `makes more threats than ${other} can stop`,
    blocks: `blocks ${other}, who would win there`,
    'only-safe-move': 'is the only safe move',
    'forces-win': `leads to a win, whatever ${other} does`,
    'avoids-loss': 'is sure not to lose',
    'delays-loss': `holds out longest, though ${other} can force a win`,
    'looks-best': 'does best in trial games',
  }[reason];
  const lost = winner === opposite(view.toMove) && reason !== 'delays-loss';
  return `Hint: ${why ? `${moveText(move, view)} ${why}` : text}.`
    + (lost ? ` ${other} can still force a win.` : '');
}

/** Returns a solver's value, such as "White wins in 5 moves". @param {Value} value */
export function valueText({ winner, plies }) {
  if (winner === 'draw' || winner === 'unknown') {
    return winner === 'draw' ? 'A draw' : 'Not solved in the time allowed';
  }
  return `${capital(winner)} wins${plies ? ` in ${counted(plies, 'move')}` : ''}`;
}
