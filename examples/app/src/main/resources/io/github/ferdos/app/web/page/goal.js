// Draws how to win: a sentence and a small picture.

import { figurePoints } from './backdrop.js';
import { pointOf } from './cells.js';
import { html, svg } from './dom.js';

/** @import { Goal } from './api.js' */

/** @type {(goal: Goal) => Element[]} */
export const goalNodes = ({ text, more, examples, names, black }) => [
  new Set(names).size > 1 ? legend(examples, names, black)
    : html('div', { class: 'examples', 'aria-hidden': 'true' }, ...pictures(examples)),
  html('p', {}, html('strong', {}, text ?? ''), ' ', html('span', { class: 'quiet' }, more)),
];

const pictures = patterns => patterns.slice(0, 4).map(picture);

/** Returns the pictures of a game with several shapes, each with its name in the goal. */
const legend = (examples, names, black) =>
  html('div', { class: 'examples legend', 'aria-hidden': 'true' }, ...[...new Set(names)].map(name =>
    html('span', { class: name === black ? 'black' : '' },
      ...pictures(examples.filter((_, index) => names[index] === name)), name)));

/** Returns a pattern in the middle of a square piece of board. @param {string[]} cells */
function picture(cells) {
  const points = cells.map(cell => pointOf(cell, 0));
  const [xs, ys] = [points.map(p => p.x), points.map(p => p.y)];
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values) + 1;
  const side = Math.max(3, span(xs), span(ys));
  const [left, top] = [xs, ys].map(values => Math.min(...values) - (side - span(values)) / 2);
  const lines = [...Array(side + 1).keys()].map(i =>
    `M${Math.floor(left) + i} ${top - 1}v${side + 1}`
    + `M${left - 1} ${Math.floor(top) + i}h${side + 1}`);
  return svg('svg', { viewBox: `${left - 0.7} ${top - 0.7} ${side + 0.4} ${side + 0.4}` },
    svg('path', { d: lines.join('') }),
    svg('polygon', { points: figurePoints(points) }),
    ...points.map(({ x, y }) => svg('circle', { cx: x, cy: y, r: 0.42 })));
}
