// The part of New game in which a shape is drawn and its options are chosen.

import * as api from './api.js';
import { byId, html, on } from './dom.js';
import { goalNodes } from './goal.js';

/** @import { Point } from './cells.js' */

/** The variant that plays what is invented. */
export const SHAPES = 'shapes';

/** Games to start from, each with its options as the server writes them. */
const PRESETS = [
  { name: 'Five in a row', options: '', size: '15' },
  { name: 'Connect Four', options: 'gravity=yes,shape=line4', size: '7x6' },
  { name: 'Hip', options: 'copies=tilted,goal=avoid,shape=xx/xx', size: '6' },
  { name: 'Zigzag', options: 'shape=xx./.xx', size: '7' },
  { name: 'Squava', options: 'losing=line3,shape=line4', size: '5' },
];

/** The grid's side. A larger drawing, typed in, widens it up to the second. */
const [SIDE, MAX_SIDE] = [5, 9];

/** Returns the name of an invented game. @type {(variant: string) => string | undefined} */
export function presetName(variant) {
  const [id, options = ''] = variant.split(':');
  const preset = PRESETS.find(each => each.options === options);
  return id === SHAPES ? preset?.name ?? 'Your own game' : undefined;
}

/** An invented game has up to three shapes, each with a field, and the grid draws one at a time. */
const shapeField = (name = byId('tabs').querySelector(':checked').value) =>
  byId('shape-text').querySelector(`[name=${name}]`);

/** Refuses shapes that make no game, though the server would play them. */
export function checkShapes() {
  const [shape, black, losing] = ['shape', 'black', 'losing']
    .map(name => shapeField(name).value.split('+').map(formOf).filter(Boolean));
  if (!byId('shape').value.trim()) {
    throw new Error('Put some stones on the grid to draw a shape.');
  }
  if (losing.some(form => shape.includes(form) || black.includes(form))) {
    throw new Error('The same shape cannot both win and lose.');
  }
}

/** Returns the same text for a shape however it is turned. A line counts diagonally too. */
function formOf(shape) {
  const turned = [[1, 1], [1, -1], [-1, 1], [-1, -1]].flatMap(([a, b]) => ['xy', 'yx'].map(([u, v]) =>
    pointsOf(shape).map(p => 100 * a * p[u] + b * p[v]).sort((p, q) => p - q)));
  const forms = turned.map(places => places.map(place => place - places[0]).join());
  return forms.sort()[0] + (/line/i.test(shape) ? 'line' : '');
}

export class Inventor {
  #restart = api.latest();

  /** @param {(options: string, size: string) => void} onPreset @param {() => void} onDraw */
  constructor(onPreset, onDraw) {
    byId('presets').append(...PRESETS.map(({ name }, value) =>
      html('button', { type: 'button', value }, name)));
    on('presets', 'click', ({ target }) => {
      const preset = PRESETS[target.value];
      if (preset) {
        byId('tabs').querySelector('input').checked = true;
        onPreset(preset.options, preset.size);
      }
    });
    on('tabs', 'input', () => this.drawGrid());
    on('shape-text', 'input', () => this.drawGrid());
    on('grid', 'input', () => {
      // The grid draws the first shape; any others stay as they were typed.
      const others = shapeField().value.split('+').slice(1);
      shapeField().value = [textOf(drawnPoints()), ...others].filter(Boolean).join('+');
    });
    on('clear', 'click', () => {
      shapeField().value = '';
      this.drawGrid();
      onDraw();
    });
  }

  /** Puts the shape's text on the grid. */
  drawGrid() {
    byId('shape-text').querySelectorAll('input').forEach(it => (it.hidden = it !== shapeField()));
    const points = pointsOf(shapeField().value.split('+')[0]);
    const [width, height] = ['x', 'y'].map(axis => Math.max(0, ...points.map(p => p[axis] + 1)));
    const side = Math.min(MAX_SIDE, Math.max(SIDE, width, height));
    const [left, top] = [width, height].map(length => Math.max(0, side - length) >> 1);
    byId('grid').style.setProperty('--side', side);
    byId('grid').replaceChildren(...[...Array(side * side).keys()].map(index => {
      const [x, y] = [index % side, Math.floor(index / side)];
      const label = `Column ${x + 1}, row ${y + 1}`;
      const box =
        html('input', { type: 'checkbox', 'data-x': x, 'data-y': y, 'aria-label': label });
      box.checked = points.some(p => p.x + left === x && p.y + top === y);
      return box;
    }));
  }

  /** Shows the goal of a game, or why there can be no such game. @param {() => string} game */
  async preview(game) {
    const signal = this.#restart();
    const nodes = await Promise.resolve().then(() => api.show(game(), signal)).then(
      view => goalNodes(view.goal),
      error => [html('p', { class: 'warning' }, error.message)]);
    if (!signal.aborted) {
      byId('preview').replaceChildren(...nodes);
    }
  }
}

/** @returns {Point[]} */
const drawnPoints = () => [...byId('grid').querySelectorAll(':checked')]
  .map(({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) }));

/** Reads `line4` or `xx./.xx`. @type {(shape: string) => Point[]} */
function pointsOf(shape) {
  const text = shape.toLowerCase().replace(/\s/g, '');
  const length = /^line(\d\d?)$/.exec(text)?.[1];
  return (length ? 'x'.repeat(Number(length)) : text).split('/')
    .flatMap((row, y) => [...row].flatMap((sign, x) => (sign === 'x' ? [{ x, y }] : [])));
}

/** Writes points in reading order. An unbroken row is a line, which counts diagonally too. */
function textOf(/** @type {Point[]} */ points) {
  const [a, b] = points;
  if (!a) {
    return '';
  }
  if (b && Math.max(Math.abs(b.x - a.x), b.y - a.y) === 1
    && points.every((p, i) => p.x === a.x + i * (b.x - a.x) && p.y === a.y + i * (b.y - a.y))) {
    return `line${points.length}`;
  }
  const range = (/** @type {number[]} */ values) =>
    [...Array(Math.max(...values) + 1).keys()].slice(Math.min(...values));
  return range(points.map(p => p.y)).map(y => range(points.map(p => p.x))
    .map(x => (points.some(p => p.x === x && p.y === y) ? 'x' : '.')).join('')).join('/');
}
