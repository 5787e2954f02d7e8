// @ts-check
// Where a board's cells lie. One unit is a cell's width, and the origin is the top left.

import { cellAt, pointOf } from './cells.js';

/** @import { View } from './api.js' */
/** @import { Point } from './cells.js' */

/** From one row of hexagons to the next. */
const ROW = Math.sqrt(0.75);

/** The room round hexagons for their coordinates, which stand where further cells would. */
const LABELS = 0.6;

export class Grid {
  #absent;
  #left = 0;

  /** @param {Pick<View, 'size' | 'grid'>} view */
  constructor({ size, grid: { hexagonal, firstRowOnTop, topAndBottom, absent } }) {
    const [columns, rows] = size.split('x').map(Number);
    this.columns = columns;
    this.rows = rows;
    this.hexagonal = hexagonal;
    this.topAndBottom = topAndBottom;
    /** Turns a row of the diagram into one of the screen. @type {(y: number) => number} */
    this.flip = y => (firstRowOnTop ? rows - 1 - y : y);
    /** Equal for boards that are drawn alike. */
    this.key = `${size} ${hexagonal} ${firstRowOnTop} ${topAndBottom} ${absent}`;
    this.#absent = new Set(absent.length < columns * rows ? absent : []);
    /** The cells that are drawn, in the diagram's order. */
    this.points = [...Array(columns * rows).keys()]
      .map(index => ({ x: index % columns, y: Math.floor(index / columns) }))
      .filter(point => this.has(point));
    const across = this.points.map(point => this.centre(point).x);
    this.#left = Math.min(...across) - (hexagonal ? LABELS : 0);
    this.width = Math.max(...across) - this.#left + (hexagonal ? 1.2 : 1);
    this.height = this.centre({ x: 0, y: this.flip(rows - 1) }).y + 1;
  }

  /** Whether a point is on the board, be its cell drawn or not. @param {Point} point */
  contains({ x, y }) {
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows;
  }

  /** @param {Point} point */
  has(point) {
    return this.contains(point) && !this.#absent.has(cellAt(point, this.rows));
  }

  /** Each row of hexagons lies half a cell right of the one before. @type {(at: Point) => Point} */
  centre({ x, y }) {
    return this.hexagonal ? { x: x - y / 2 - this.#left, y: this.flip(y) * ROW + LABELS }
      : { x, y: this.flip(y) };
  }

  /** The cell nearest to the middle. */
  get middle() {
    const away = (/** @type {Point} */ { x, y }) =>
      Math.abs(x - (this.columns >> 1)) + Math.abs(y - (this.rows >> 1));
    return cellAt(this.points.reduce((a, b) => (away(b) < away(a) ? b : a)), this.rows);
  }

  /**
   * Returns the next cell in a direction, or the last one if the step is infinite.
   * @param {string} cell
   * @param {number[]} step to the right and down
   */
  step(cell, [right, onScreen]) {
    const down = onScreen * (this.flip(1) - this.flip(0));
    const { x, y } = pointOf(cell, this.rows);
    const ahead = this.points.filter(point =>
      Math.sign(point.x - x) === Math.sign(right) && Math.sign(point.y - y) === Math.sign(down));
    const inOrder = right + down > 0 ? ahead : ahead.reverse();
    return cellAt(inOrder.at(Number.isFinite(right + down) ? 0 : -1) ?? { x, y }, this.rows);
  }
}
