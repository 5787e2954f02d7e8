// What lies under the stones: the lines, the coordinates, a guide, and the deciding figure.

import { letter } from './cells.js';
import { svg } from './dom.js';
import { edges, hexagons } from './hexagons.js';

/** @import { Point } from './cells.js' */

export class Backdrop {
  #guide = svg('path', { class: 'guide' });
  #figure = svg('g');
  #corners = '';

  /** One unit is one cell. @param {import('./grid.js').Grid} grid @param {number} margin */
  constructor(grid, margin) {
    const { columns, rows } = grid;
    this.grid = grid;
    const lines = [...[...Array(columns).keys()].map(x => `M${x} 0V${rows - 1}`),
      ...[...Array(rows).keys()].map(y => `M0 ${y}H${columns - 1}`)];
    // Letters go above hexagons, since on a board that is a hexagon numbers take the lower left side.
    const down = (grid.flip(1) - grid.flip(0)) * (grid.hexagonal ? -1 : 1);
    const away = grid.hexagonal ? 1 : 0.5 + 0.42 * margin;
    const label = (/** @type {Point} */ at, /** @type {string} */ text) =>
      svg('text', { x: 100 * grid.centre(at).x, y: 100 * grid.centre(at).y }, text);
    const labels = svg('g', { transform: 'scale(0.01)' }, ...grid.points.flatMap(({ x, y }, index) => [
      ...(grid.points.some(p => p.x === x && down * p.y > down * y)
        ? [] : [label({ x, y: y + down * away }, letter(x))]),
      ...(grid.points[index - 1]?.y === y ? [] : [label({ x: x - away, y }, `${rows - y}`)]),
    ]));
    const cells = grid.hexagonal ? [hexagons(grid)]
      : [this.#guide, svg('path', { class: 'lines', d: lines.join('') })];
    const viewBox = `-0.5 -0.5 ${grid.width} ${grid.height}`;
    this.element =
      svg('svg', { viewBox, 'aria-hidden': 'true' }, ...cells, labels, ...edges(grid), this.#figure);
  }

  /** Lights a cell's row and column, along which its rectangles lie. @param {Point | null} at */
  guide(at) {
    const { columns, rows, flip } = this.grid;
    this.#guide.setAttribute('d', at ? `M${at.x} 0V${rows - 1}M0 ${flip(at.y)}H${columns - 1}` : '');
  }

  /** Joins the deciding cells. @param {Point[]} points */
  outline(points) {
    const corners = figurePoints(points, point => this.grid.centre(point));
    if (corners !== this.#corners) {
      this.#corners = corners;
      const figure = svg('polygon', { class: 'figure', points: corners, pathLength: 1 });
      this.#figure.replaceChildren(...(corners ? [figure] : []));
    }
  }
}

/**
 * Returns the outline of a row or a rectangle, for SVG. Other shapes read better without one.
 * @param {Point[]} points
 * @param {(point: Point) => Point} [place] where a cell is drawn
 */
export function figurePoints(points, place = point => point) {
  const ring = around(points);
  const [a, b, c, d] = ring;
  const row = ring.length > 1
    && ring.every(p => (p.x - a.x) * (b.y - a.y) === (p.y - a.y) * (b.x - a.x));
  const rectangle = ring.length === 4 && a.x + c.x === b.x + d.x && a.y + c.y === b.y + d.y
    && (b.x - a.x) * (d.x - a.x) + (b.y - a.y) * (d.y - a.y) === 0;
  return row || rectangle ? ring.map(place).map(p => `${p.x},${p.y}`).join(' ') : '';
}

/** Orders points around their centre, so that no sides cross. @param {Point[]} points */
function around(points) {
  const mean = (/** @type {'x' | 'y'} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const angle = (/** @type {Point} */ { x, y }) => Math.atan2(y - mean('y'), x - mean('x'));
  return [...points].sort((a, b) => angle(a) - angle(b));
}
