// The grid of cells: draws a position, and turns clicks, taps and keys into moves.

import { Backdrop } from './backdrop.js';
import { cellAt, cellOf, colourOf, contentOf, pointOf } from './cells.js';
import { html } from './dom.js';

/** @import { View } from './api.js' */
/** @import { Mark } from './marks.js' */

/** On a cell narrower than this many pixels, a first tap aims and a second plays. */
const FINGER = 32;

/** How far each key moves the focus. The board's edge stops it. */
const STEPS = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
  Home: [-Infinity, 0], End: [Infinity, 0], PageUp: [0, -Infinity], PageDown: [0, Infinity],
};

export class Board {
  #root;
  #onMove;
  #onAim;
  /** @type {View | undefined} */
  #view;
  #columns = 0;
  #rows = 0;
  #touching = false;
  /** @type {Backdrop} */
  #backdrop;
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {Map<string, string>} */
  #playable = new Map();
  /** The one cell that Tab reaches. */
  #focus = '';
  /** The cell that a first tap chose. @type {string | undefined} */
  #aim;

  /** @param {HTMLElement} root @param {(move: string) => void} onMove @param {() => void} onAim */
  constructor(root, onMove, onAim) {
    this.#onAim = onAim;
    this.#root = root;
    this.#onMove = onMove;
    const cell = (/** @type {any} */ event) => event.target.closest('.cell')?.dataset.cell;
    root.addEventListener('pointerdown', event => (this.#touching = event.pointerType === 'touch'));
    root.addEventListener('click', event => this.#click(cell(event)));
    root.addEventListener('keydown', event => this.#key(event));
    root.addEventListener('focusin', event => this.#setFocus(cell(event)));
    root.addEventListener('pointerover', event => this.#guide(cell(event)));
    root.addEventListener('pointerleave', () => this.#guide(this.#aim));
  }

  /**
   * @param {View} view
   * @param {Map<string, string>} playable the move that a person may play on each cell
   * @param {Map<string, Mark>} marks
   * @param {string[]} involved the cells that a hint speaks of
   */
  draw(view, playable, marks, involved) {
    const rows = view.board.split('/');
    if (rows.length !== this.#rows || rows[0].length !== this.#columns) {
      this.#build(rows[0].length, rows.length);
    }
    this.#playable = playable;
    const last = cellOf(view.history.at(-1)?.move ?? '');
    for (const [cell, element] of this.#cells) {
      drawCell(element, contentOf(rows, cell), playable.get(cell), marks.get(cell), {
        last: cell === last,
        deciding: view.deciding.includes(cell),
      });
      element.classList.toggle('involved', involved.includes(cell));
    }
    this.#root.classList.toggle('restricted', playable.size < view.board.split('.').length - 1);
    this.#backdrop.outline(view.deciding.map(cell => pointOf(cell, this.#rows)));
    this.#setAim(view === this.#view ? this.#aim : undefined);
    this.#view = view;
  }

  /** The cell that waits for a second tap. */
  get aim() {
    return this.#aim;
  }

  /** Whether the person has a touch screen, and the cells are too small for one tap. */
  get needsTwoTaps() {
    return (this.#touching || matchMedia('(pointer: coarse)').matches) && this.#isSmall();
  }

  focus() {
    this.#cells.get(this.#focus).focus({ preventScroll: true });
  }

  /** @param {number} columns @param {number} rows */
  #build(columns, rows) {
    this.#columns = columns;
    this.#rows = rows;
    this.#cells.clear();
    const grid = html('div', { role: 'grid', 'aria-label': 'Board' });
    for (let y = 0; y < rows; y++) {
      const row = grid.appendChild(html('div', { role: 'row' }));
      for (let x = 0; x < columns; x++) {
        const cell = cellAt({ x, y }, rows);
        const attributes = { class: 'cell', role: 'gridcell', tabindex: -1, 'data-cell': cell };
        this.#cells.set(cell, row.appendChild(html('div', attributes)));
      }
    }
    // The smaller the cells, the larger a share of one the coordinates need.
    const margin = Math.min(1, 0.14 + 0.042 * Math.max(columns, rows));
    this.#backdrop = new Backdrop(columns, rows, margin);
    this.#root.style.setProperty('--margin', `${margin}`);
    this.#root.style.setProperty('--columns', `${columns}`);
    this.#root.style.setProperty('--rows', `${rows}`);
    this.#root.replaceChildren(this.#backdrop.element, grid);
    this.#setFocus(cellAt({ x: columns >> 1, y: rows >> 1 }, rows));
  }

  /** @param {string | undefined} cell */
  #click(cell) {
    if (this.#touching && this.#isSmall() && cell !== this.#aim) {
      this.#setAim(cell);
      this.#onAim();
    } else {
      this.#play(cell);
    }
  }

  #isSmall() {
    return this.#cells.get(this.#focus).offsetWidth < FINGER;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return;
    } else if (step) {
      const { x, y } = pointOf(this.#focus, this.#rows);
      const to = { x: clamp(x + step[0], this.#columns), y: clamp(y + step[1], this.#rows) };
      this.#cells.get(cellAt(to, this.#rows)).focus();
      this.#guide(this.#focus);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#play(this.#focus);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {string | undefined} cell */
  #play(cell) {
    this.#setAim(undefined);
    if (this.#playable.has(cell)) {
      this.#onMove(this.#playable.get(cell));
    }
  }

  /** @param {string} cell */
  #setFocus(cell) {
    this.#cells.get(this.#focus)?.setAttribute('tabindex', '-1');
    this.#cells.get(cell).setAttribute('tabindex', '0');
    this.#focus = cell;
  }

  /** @param {string | undefined} cell */
  #setAim(cell) {
    this.#cells.get(this.#aim)?.classList.remove('aimed');
    this.#aim = this.#playable.has(cell) ? cell : undefined;
    this.#cells.get(this.#aim)?.classList.add('aimed');
    this.#guide(this.#aim);
  }

  /** @param {string | undefined} cell */
  #guide(cell) {
    this.#backdrop.guide(this.#playable.has(cell) ? pointOf(cell, this.#rows) : null);
  }
}

/** @type {(index: number, count: number) => number} */
const clamp = (index, count) => Math.max(0, Math.min(count - 1, index));

/**
 * @param {HTMLElement} element
 * @param {ReturnType<typeof contentOf>} content
 * @param {string | undefined} move
 * @param {Mark | undefined} mark
 * @param {{last: boolean, deciding: boolean}} roles
 */
function drawCell(element, content, move, mark, { last, deciding }) {
  const colour = move ? colourOf(move) : ['white', 'black'].find(stone => stone === content);
  const notes = [last && 'last move', deciding && 'deciding', mark?.label].filter(Boolean);
  const label = [element.dataset.cell, content, ...notes].join(', ');
  // An unchanged cell keeps its nodes, so that its animation does not start again.
  const state = `${label} ${move}`;
  if (element.dataset.state === state) {
    return;
  }
  element.dataset.state = state;
  element.setAttribute('aria-label', label);
  element.setAttribute('aria-disabled', `${!move}`);
  const classes = { open: move, blocked: content === 'blocked', last, deciding };
  Object.entries(classes).forEach(([name, on]) => element.classList.toggle(name, Boolean(on)));
  element.replaceChildren(
    colour ? html('span', { class: `stone ${colour}` }) : '',
    mark ? html('b', { class: `mark ${mark.kind}` }, mark.sign) : '');
}
