// @ts-check
// An invented game has up to three shapes, and the grid draws one at a time.

import { byId, on } from './dom.js';

/** The options that hold a shape. Each has a tab and a field. */
const NAMES = ['shape', 'losing', 'black'];

/** @type {(name: string) => HTMLInputElement} */
const fieldOf = name => byId('drawing').querySelector(`input[name=${name}]`);

/** Whether an option is a shape that a game may do without. @type {(name: string) => boolean} */
export const isExtraShape = name => NAMES.indexOf(name) > 0;

/** Returns the field of the shape that is being drawn. */
export const shapeField = () => fieldOf(byId('tabs').querySelector('[aria-pressed=true]').value);

/** Shows a shape's field, and marks the tabs whose shapes are drawn. @param {string} [chosen] */
export function drawTabs(chosen = shapeField().name) {
  for (const name of NAMES) {
    const tab = byId('tabs').querySelector(`[value=${name}]`);
    tab.setAttribute('aria-pressed', name === chosen);
    tab.classList.toggle('drawn', fieldOf(name).value.trim() !== '');
    fieldOf(name).hidden = name !== chosen;
  }
}

/** @param {() => void} onChosen */
export function setUpTabs(onChosen) {
  on('tabs', 'click', ({ target }) => {
    drawTabs(target.value);
    onChosen();
  });
}
