// The sign that a hint or a value puts on an empty cell.

import { cellOf } from './cells.js';
import { valueText } from './words.js';

/** @import { Solution, View } from './api.js' */

/** @typedef {{kind: string, sign: string, label: string}} Mark */

/**
 * @typedef {object} Advice
 * @property {boolean} atOnce whether to mark wins and losses at once
 * @property {Solution | undefined} solution
 * @property {string[]} best the evaluation's best few moves
 * @property {string | null | undefined} good a hint, or a review's better move
 * @property {string | undefined} bad a mistake
 */

/**
 * Returns the marks by cell. Each kind hides those before it.
 * @param {View} view
 * @param {Map<string, string>} moves the move that each cell would play
 * @param {Advice} advice
 * @returns {Map<string, Mark>}
 */
export function marksFor(view, moves, { atOnce, solution, best, good, bad }) {
  const marks = new Map();
  for (const [index, move] of [...best.entries()].reverse()) {
    marks.set(cellOf(move), { kind: 'rank', sign: `${index + 1}`, label: `choice ${index + 1}` });
  }
  for (const cell of atOnce ? view.threats : []) {
    marks.set(cell, { kind: 'threat', sign: '!', label: 'the other side threatens to win here' });
  }
  for (const move of moves.values()) {
    const mark =
      (atOnce && atOnceMark(view, move)) || (solution && valueMark(view, move, solution));
    if (mark) {
      marks.set(cellOf(move), mark);
    }
  }
  if (bad) {
    marks.set(cellOf(bad), { kind: 'trap', sign: '✕', label: 'a mistake' });
  }
  if (good) {
    marks.set(cellOf(good), { kind: 'good', sign: '✓', label: 'a good move' });
  }
  return marks;
}

/** @type {(view: View, move: string) => Mark | null} */
function atOnceMark({ wins, losses }, move) {
  if (wins.includes(move)) {
    return { kind: 'win', sign: '★', label: 'wins at once' };
  }
  if (wins.some(win => cellOf(win) === cellOf(move))) {
    return { kind: 'win', sign: '⇄', label: 'wins at once with the other colour' };
  }
  return losses.includes(move) ? { kind: 'trap', sign: '✕', label: 'loses at once' } : null;
}

/** @type {(view: View, move: string, solution: Solution) => Mark | null} */
function valueMark({ toMove }, move, { values, best }) {
  const value = values[move];
  if (value.winner === 'unknown') {
    const someKnown = Object.values(values).some(other => other.winner !== 'unknown');
    return someKnown ? { kind: 'unknown', sign: '?', label: 'not solved' } : null;
  }
  const [kind, sign] =
    { draw: ['even', '='], [toMove]: ['win', '+'] }[value.winner] ?? ['loss', '−'];
  // When every move is best, saying so on each is only noise.
  const stands = best.includes(move) && best.length < Object.keys(values).length;
  return {
    kind: stands ? `${kind} best` : kind,
    sign: sign + (value.plies ?? ''),
    label: valueText(value) + (stands ? ', a best move' : ''),
  };
}
