// @ts-check
// Draws a grid of hexagons, and the coloured edges of any grid.

import { opposite } from './cells.js';
import { svg } from './dom.js';

/** @import { Point } from './cells.js' */
/** @import { Grid } from './grid.js' */

/** The steps to a cell's neighbours, to the right and down, in order round it. */
const SQUARE = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const HEXAGON = [[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1]];

/** @typedef {{from: Point, to: Point, beyond: Point}} Side */

/** Returns every side of every cell, with the cell beyond it. @type {(grid: Grid) => Side[]} */
function sidesOf(grid) {
  const steps = grid.hexagonal ? HEXAGON : SQUARE;
  const share = grid.hexagonal ? 3 : 2;
  return grid.points.flatMap(({ x, y }) => steps.map(([right, down], side) => {
    const [from, to] = [side + steps.length - 1, side + 1].map(other => steps[other % steps.length])
      .map(([dx, dy]) => ({ x: x + (right + dx) / share, y: y + (down + dy) / share }))
      .map(corner => grid.centre(corner));
    return { from, to, beyond: { x: x + right, y: y + down } };
  }));
}

/** @type {(name: string, sides: {from: Point, to: Point}[]) => SVGElement} */
const path = (name, sides) => svg('path',
  { class: name, d: sides.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('') });

/** Returns the outlines of the hexagons. @param {Grid} grid */
export const hexagons = grid => path('lines', sidesOf(grid));

/** Returns each side's edges in its colour, if it has any. @type {(grid: Grid) => SVGElement[]} */
export function edges(grid) {
  if (!grid.topAndBottom) {
    return [];
  }
  const outer = sidesOf(grid).filter(({ beyond }) => !grid.contains(beyond));
  const [ends, flanks] = [/** @type {Side[]} */ ([]), /** @type {Side[]} */ ([])];
  for (const side of outer) {
    const { from, to, beyond } = side;
    const isEnd = !grid.contains({ x: 0, y: beyond.y });
    if (isEnd && !grid.contains({ x: beyond.x, y: 0 })) {
      // The two edges meet in the middle of this side.
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      flanks.push({ ...side, to: middle });
      ends.push({ ...side, from: middle });
    } else {
      (isEnd ? ends : flanks).push(side);
    }
  }
  return [
    path('edge', outer),
    path(`edge ${grid.topAndBottom}`, ends),
    path(`edge ${opposite(grid.topAndBottom)}`, flanks),
  ];
}
