// Cells, moves and colours. A point counts from the top left, as the screen does.

/** @import { Colour, View } from './api.js' */

/** @typedef {{x: number, y: number}} Point */

/** @type {(x: number) => string} */
export const letter = x => String.fromCharCode(97 + x);

/** @type {(point: Point, rows: number) => string} */
export const cellAt = ({ x, y }, rows) => letter(x) + (rows - y);

/** @type {(cell: string, rows: number) => Point} */
export const pointOf = (cell, rows) => ({ x: cell.charCodeAt(0) - 97, y: rows - +cell.slice(1) });

/** Returns the `c3` of `c3=w`. @type {(move: string) => string} */
export const cellOf = move => move.split('=')[0];

/** @type {(move: string) => Colour} */
export const colourOf = move => (move.endsWith('=w') ? 'white' : 'black');

/** @type {(colour: Colour) => Colour} */
export const opposite = colour => (colour === 'white' ? 'black' : 'white');

/** Returns the colours that the next stone may have. @type {(view: View) => Colour[]} */
export const stoneColours = ({ legal }) => [...new Set(legal.map(colourOf))];

/**
 * Returns what a diagram shows on a cell.
 * @param {string[]} rows
 * @param {string} cell
 * @returns {'white' | 'black' | 'blocked' | 'empty'}
 */
export function contentOf(rows, cell) {
  const { x, y } = pointOf(cell, rows.length);
  return { O: 'white', X: 'black', '#': 'blocked' }[rows[y][x]] ?? 'empty';
}
