import assert from 'node:assert/strict';
import { test } from 'node:test';

import { cellAt, pointOf } from '../../main/resources/io/github/ferdos/app/web/page/cells.js';
import { Grid } from '../../main/resources/io/github/ferdos/app/web/page/grid.js';

const hexagons = absent => new Grid({ size: '3x3', grid: { hexagonal: true, absent } });

test('a hexagon touches its six neighbours and no other cell', () => {
  const grid = hexagons([]);
  const middle = grid.centre(pointOf('b2', 3));
  const touching = grid.points.filter(point => {
    const { x, y } = grid.centre(point);
    return Math.abs(Math.hypot(x - middle.x, y - middle.y) - 1) < 0.01;
  });
  assert.equal(touching.map(point => cellAt(point, 3)).sort().join(' '), 'a2 a3 b1 b3 c1 c2');
});

test('keys skip the cells that are not drawn, and stop at the last', () => {
  const grid = hexagons(['a1', 'b2', 'c3']);
  assert.equal(grid.step('a2', [1, 0]), 'c2');
  assert.equal(grid.step('a3', [0, Infinity]), 'a2');
  assert.equal(grid.step('c1', [-Infinity, 0]), 'b1');
  assert.equal(grid.step('b1', [-1, 0]), 'b1');
});
