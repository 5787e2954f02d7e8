// The lists that say who plays each side, beside the board and in New game.

import { HUMAN } from './address.js';
import { byId, html, on, setText } from './dom.js';
import { swappedIf } from './setup.js';
import { capital, nameOf } from './words.js';

/** @import { Colour, Menu } from './api.js' */
/** @import { Game } from './game.js' */

/** @type {Colour[]} */
export const SIDES = ['white', 'black'];

/** The player whose strength is a number, which a slider under the list sets. */
const [LEVEL, STRENGTH] = ['level', /(?<=^level):strength=\d+$/];

/** The players that are a level by another name. */
const NAMED_LEVELS = new Map([['easy', 2], ['medium', 5], ['hard', 8]]);

/** @type {(player: string | null, menu: Menu) => boolean} */
export const isPlayer = (player, menu) =>
  player === HUMAN || menu.players.some(({ id }) => id === player?.replace(STRENGTH, ''));

/** Returns whom a pair of lists names. @param {'' | 'new-'} prefix of their ids */
export const readSeats = prefix => Object.fromEntries(SIDES.map(side => {
  const { value, nextElementSibling: slider } = byId(prefix + side);
  return [side, value === LEVEL ? `${LEVEL}:strength=${slider.value}` : value];
}));

/** @param {'' | 'new-'} prefix @param {import('./api.js').Players} players */
export function showSeats(prefix, players) {
  for (const side of SIDES) {
    const select = byId(prefix + side);
    const slider = select.nextElementSibling;
    const [id, strength = slider.value] = players[side].split(':strength=');
    // Setting a list's value, even to the same one, would disturb it while it is open.
    if (select.value !== id) {
      select.value = id;
    }
    select.title = select.selectedOptions[0]?.title ?? '';
    const named = NAMED_LEVELS.get(id);
    select.querySelector(`[value=${LEVEL}]`)
      ?.replaceChildren(id === LEVEL ? `Level ${strength}` : 'Level 1 to 10');
    Object.assign(slider, { value: named ?? strength, hidden: id !== LEVEL && !named });
  }
}

/** @param {Game} game @param {Menu} menu @param {() => void} onChosen */
export function setUpSeats(game, menu, onChosen) {
  const players = menu.players.toSorted((a, b) => (b.id === LEVEL) - (a.id === LEVEL));
  const seat = (id, side) => html('label', { class: 'seat' },
    html('span', {}, html('span', { class: `stone ${side}` }), capital(side)),
    html('select', { id }, new Option(nameOf(HUMAN), HUMAN), html('optgroup', { label: 'Computer' },
      ...players.map(p => html('option', { value: p.id, title: p.description }, p.id)))),
    html('input', { type: 'range', min: 1, max: 10, value: 5, 'aria-label': 'Level' }));
  for (const row of document.querySelectorAll('.seats')) {
    const [white, swap, black] = ['white', 'swap', 'black'].map(name => row.dataset.prefix + name);
    row.append(seat(white, 'white'),
      html('button', { id: swap, type: 'button', 'aria-label': 'Swap sides' }, '⇄'),
      seat(black, 'black'));
  }
  document.querySelectorAll('.seat input').forEach(slider =>
    slider.addEventListener('input', () => (slider.previousElementSibling.value = LEVEL)));
  for (const side of SIDES) {
    byId(side).nextElementSibling.addEventListener('input', () => game.seat(readSeats('')));
    on(side, 'change', () => {
      game.seat(readSeats(''));
      onChosen();
    });
    on(side, 'keydown', keepSeat);
  }
  on('swap', 'click', () => game.seat(swappedIf(game.players, true)));
  on('settings', 'input', () => showSeats('new-', readSeats('new-')));
  on('new-swap', 'click', () => showSeats('new-', swappedIf(readSeats('new-'), true)));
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
  showSeats('', players);
  setText('seats', `${nameOf(players.white)} – ${nameOf(players.black)}`);
}
