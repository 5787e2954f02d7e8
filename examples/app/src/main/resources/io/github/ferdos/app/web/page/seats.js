// The lists that say who plays each side, beside the board and in New game.

import { HUMAN } from './address.js';
import { byId, html, on, setText } from './dom.js';
import { swappedIf } from './setup.js';
import { nameOf } from './words.js';

/** @import { Colour, Menu } from './api.js' */
/** @import { Game } from './game.js' */

/** @type {Colour[]} */
export const SIDES = ['white', 'black'];

/** @type {(player: string | null, menu: Menu) => boolean} */
export const isPlayer = (player, menu) =>
  player === HUMAN || menu.players.some(({ id }) => id === player);

/** @param {Game} game @param {Menu} menu @param {() => void} onChosen */
export function setUpSeats(game, menu, onChosen) {
  for (const select of document.querySelectorAll('.seat select')) {
    select.append(new Option(nameOf(HUMAN), HUMAN), html('optgroup', { label: 'Computer' },
      ...menu.players.map(p => html('option', { value: p.id, title: p.description }, p.id))));
  }
  for (const side of SIDES) {
    on(side, 'change', event => {
      game.seat({ ...game.players, [side]: event.target.value });
      onChosen();
    });
    on(side, 'keydown', keepSeat);
  }
  on('swap', 'click', () => game.seat(swappedIf(game.players, true)));
}

/**
 * A key on a closed list would change the player at once, so here it can only open the list.
 * @param {KeyboardEvent & {target: HTMLSelectElement}} event
 */
function keepSeat(event) {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (!altKey && !ctrlKey && !metaKey && /^(\S|Arrow.*|Page.*|Home|End)$/.test(key)) {
    event.preventDefault();
    if (key === 'ArrowUp' || key === 'ArrowDown') {
      target.showPicker?.();
    }
  }
}

/** @param {Game} game */
export function drawSeats({ players }) {
  // Setting a list's value, even to the same one, would disturb it while it is open.
  for (const side of SIDES.filter(each => byId(each).value !== players[each])) {
    byId(side).value = players[side];
  }
  SIDES.forEach(side => (byId(side).title = byId(side).selectedOptions[0]?.title ?? ''));
  setText('seats', `${nameOf(players.white)} – ${nameOf(players.black)}`);
}
