// The list of moves. Its buttons stay in place as the game goes on, so that no click is lost.

import { cellOf } from './cells.js';
import { byId, html, on } from './dom.js';

/** @import { Played } from './api.js' */
/** @import { Game } from './game.js' */

const STEPS = {
  ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity,
};

/** @param {Game} game */
export function setUpMoveList(game) {
  on('moves', 'click', event => game.goTo(Number(event.target.closest('button')?.value)));
  on('moves', 'keydown', event => {
    const step = STEPS[event.key];
    if (step && !event.altKey && event.target.value) {
      event.preventDefault();
      const ply = Math.max(1, Math.min(game.line.length, Number(event.target.value) + step));
      byId('moves').children[ply - 1]?.firstChild.focus();
      game.goTo(ply);
    }
  });
}

/** @param {Game} game @param {(ply: number) => string} signAt such as `?`, for each move */
export function drawMoveList({ line, ply }, signAt) {
  const list = byId('moves');
  list.classList.toggle('unplayed', ply === 0);
  [...list.children].slice(line.length).forEach(item => item.remove());
  line.forEach((played, index) => {
    const item = list.children[index]
      ?? list.appendChild(html('li', {}, html('button', { value: index + 1 })));
    const button = item.firstChild;
    drawMove(button, played, signAt(index + 1));
    button.tabIndex = index + 1 === Math.max(1, ply) ? 0 : -1;
    button.setAttribute('aria-current', index + 1 === ply && 'step');
  });
  const current = list.children[ply - 1];
  // Scrolling would move a button from under the pointer.
  if (current && !list.matches(':hover, :active, :focus-within')) {
    list.scrollTop = current.offsetTop - current.offsetHeight;
  }
}

/** @type {(button: HTMLButtonElement, played: Played, sign: string) => void} */
function drawMove(button, { move, colour }, sign) {
  const label = `Move ${button.value}, ${colour} ${move} ${sign}`.trim();
  if (button.getAttribute('aria-label') !== label) {
    button.setAttribute('aria-label', label);
    button.replaceChildren(html('small', {}, button.value),
      html('span', { class: `stone ${colour}` }), cellOf(move) + sign);
  }
}
