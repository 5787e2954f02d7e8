// The grid of cells: draws a position, and turns clicks, taps and keys into moves.

import { Backdrop } from './backdrop.js';
import { cellAt, cellOf, colourOf, contentOf, pointOf } from './cells.js';
import { html } from './dom.js';
import { Grid } from './grid.js';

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
  /** @type {Grid | undefined} */
  #grid;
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
    const target = (/** @type {any} */ event) => this.#landing(cell(event));
    root.addEventListener('pointerdown', event => (this.#touching = event.pointerType === 'touch'));
    root.addEventListener('click', event => this.#click(target(event), event.detail > 1));
    root.addEventListener('keydown', event => this.#key(event));
    root.addEventListener('focusin', event => cell(event) && this.#setFocus(cell(event)));
    root.addEventListener('pointerover', event => this.#guide(target(event)));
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
    const grid = new Grid(view);
    if (grid.key !== this.#grid?.key) {
      this.#build(grid);
    }
    this.#root.classList.toggle('gravity', view.grid.gravity && playable.size > 0);
    this.#playable = playable;
    const last = cellOf(view.history.at(-1)?.move ?? '');
    for (const [cell, element] of this.#cells) {
      drawCell(element, contentOf(rows, cell), playable.get(cell), marks.get(cell), {
        last: cell === last,
        deciding: view.deciding.includes(cell),
        changed: cell !== last && view.changed.includes(cell),
      });
      element.classList.toggle('involved', involved.includes(cell));
    }
    this.#root.classList.toggle('restricted', playable.size < view.board.split('.').length - 1);
    this.#backdrop.outline(view.wraps ? [] : view.deciding.map(cell => pointOf(cell, rows.length)));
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

  /** Focuses no cell, so that a second Enter on whatever led here plays no stone. */
  focus() {
    this.#root.querySelector('[role=grid]').focus({ preventScroll: true });
  }

  /** @param {Grid} layout */
  #build(layout) {
    const { rows, width, height } = layout;
    this.#grid = layout;
    this.#cells.clear();
    const grid = html('div', { role: 'grid', 'aria-label': 'Board', tabindex: -1 });
    grid.append(...Array.from({ length: rows }, () => html('div', { role: 'row' })));
    for (const point of layout.points) {
      const cell = cellAt(point, rows);
      const attributes = { class: 'cell', role: 'gridcell', tabindex: -1, 'data-cell': cell };
      const element = grid.children[layout.flip(point.y)].appendChild(html('div', attributes));
      element.style.setProperty('--x', `${layout.centre(point).x}`);
      element.style.setProperty('--y', `${layout.centre(point).y}`);
      this.#cells.set(cell, element);
    }
    // The smaller the cells, the larger a share of one the coordinates need.
    const margin = Math.min(1, 0.14 + 0.042 * Math.max(width, height));
    this.#backdrop = new Backdrop(layout, margin);
    this.#root.classList.toggle('hexagonal', layout.hexagonal);
    this.#root.style.setProperty('--margin', `${margin}`);
    this.#root.style.setProperty('--columns', `${width}`);
    this.#root.style.setProperty('--rows', `${height}`);
    this.#root.replaceChildren(this.#backdrop.element, grid);
    this.#setFocus(layout.middle);
  }

  /** @param {string | undefined} cell @param {boolean} again whether it ends a double click */
  #click(cell, again) {
    if (this.#touching && this.#isSmall() && cell !== this.#aim && this.#playable.has(cell)) {
      this.#setAim(cell);
      this.#onAim();
    } else if (!again || this.#aim) {
      this.#play(cell);
    }
  }

  /** Under gravity, any cell of a column stands for its playable one. @param {string} [cell] */
  #landing(cell) {
    const falls = cell && this.#view?.grid.gravity;
    return falls ? [...this.#playable.keys()].find(open => open[0] === cell[0]) ?? cell[0] : cell;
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
      this.#cells.get(this.#grid.step(this.#focus, step)).focus();
      this.#guide(this.#landing(this.#focus));
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#play(event.repeat ? undefined : this.#landing(event.target.dataset.cell));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {string | undefined} cell */
  #play(cell) {
    this.#setAim(undefined);
    // A refused move is sent too, so that the rules can say why. A stone speaks for itself.
    if (cell && this.#playable.size && !this.#cells.get(cell)?.matches(':not(.open):has(.stone)')) {
      this.#onMove(this.#playable.get(cell) ?? cell);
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
    this.#root.querySelector('.landing')?.classList.remove('landing');
    this.#cells.get(cell)?.classList.add('landing');
    this.#backdrop.guide(this.#playable.has(cell) ? pointOf(cell, this.#grid.rows) : null);
  }
}

/**
 * @param {HTMLElement} element
 * @param {ReturnType<typeof contentOf>} content
 * @param {string | undefined} move
 * @param {Mark | undefined} mark
 * @param {{last: boolean, deciding: boolean, changed: boolean}} roles
 */
function drawCell(element, content, move, mark, { last, deciding, changed }) {
  const colour = move ? colourOf(move) : ['white', 'black'].find(stone => stone === content);
  const [captured, flipped] = [changed && content === 'empty', changed && content !== 'empty'];
  const notes = [last && 'last move', deciding && 'deciding', captured && 'captured', mark?.label]
    .filter(Boolean);
  const label = [element.dataset.cell, content, ...notes].join(', ');
  // An unchanged cell keeps its nodes, so that its animation does not start again.
  const state = `${label} ${move} ${flipped}`;
  if (element.dataset.state === state) {
    return;
  }
  element.dataset.state = state;
  element.setAttribute('aria-label', label);
  element.setAttribute('aria-disabled', `${!move}`);
  const classes = { open: move, blocked: content === 'blocked', last, deciding, flipped, captured };
  Object.entries(classes).forEach(([name, on]) => element.classList.toggle(name, Boolean(on)));
  element.replaceChildren(
    colour ? html('span', { class: `stone ${colour}` }) : '',
    mark ? html('b', { class: `mark ${mark.kind}` }, mark.sign) : '');
}
