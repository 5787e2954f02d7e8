// The list of moves. Its buttons stay in place as the game goes on, so that no click is lost.

import { cellOf } from './cells.js';
import { byId, html, on } from './dom.js';
import { entriesOf } from './move-tree.js';
import { lineThrough, lineTo, pathOf } from './tree.js';

/** @import { Played } from './api.js' */
/** @import { Game } from './game.js' */

const STEPS = {
  ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity,
};

/** The list's item for each move of the tree. @type {WeakMap<Played, HTMLElement>} */
const items = new WeakMap();

/** @param {Game} game */
export function setUpMoveList(game) {
  /** @param {HTMLButtonElement | null | undefined} button */
  function go(button) {
    if (button) {
      const line = lineTo(game.tree, button.value - 1);
      game.goTo(line.length, lineThrough(game.tree, line));
    }
  }

  on('moves', 'click', event => go(event.target.closest('button')));
  on('moves', 'keydown', event => {
    const step = STEPS[event.key];
    if (step && !event.altKey && event.target.value) {
      event.preventDefault();
      // Up and down go through the list as it stands, and so into variations.
      if (/Up|Down/.test(event.key)) {
        const item = event.target.parentElement[step < 0 ? 'previousSibling' : 'nextSibling'];
        item?.firstChild.focus();
        go(item?.firstChild);
      } else {
        const from = game.tree.moves[event.target.value - 1].ply;
        const ply = Math.max(1, Math.min(game.line.length, from + step));
        items.get(game.tree.moves[pathOf(game.tree, game.line)[ply - 1]])?.firstChild.focus();
        game.goTo(ply);
      }
    }
  });
}

/** @param {Game} game @param {(index: number) => string | undefined} signAt such as `?` */
export function drawMoveList({ tree, view }, signAt) {
  const list = byId('moves');
  const path = pathOf(tree, view.history);
  const onBoard = new Set(path);
  const shown = entriesOf(tree).map(({ index, level, edge }) => {
    const played = tree.moves[index];
    const item = items.get(played) ?? html('li', {}, html('button'));
    items.set(played, item);
    item.className = `${edge} ${level ? 'variation' : ''} ${onBoard.has(index) ? '' : 'unplayed'}`;
    item.style.setProperty('--level', level);
    const button = item.firstChild;
    button.value = index + 1;
    drawMove(button, played, signAt(index) ?? '', level);
    button.tabIndex = index === (path.at(-1) ?? 0) ? 0 : -1;
    button.setAttribute('aria-current', index === path.at(-1) && 'step');
    return item;
  });
  const kept = new Set(shown);
  [...list.children].filter(item => !kept.has(item)).forEach(item => item.remove());
  shown.forEach((item, index) =>
    list.children[index] === item || list.insertBefore(item, list.children[index] ?? null));
  const current = items.get(tree.moves[path.at(-1)]);
  // Scrolling would move a button from under the pointer.
  if (current && !list.matches(':hover, :active, :focus-within')) {
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }
}

/** @type {(button: HTMLButtonElement, played: Played, sign: string, level: number) => void} */
function drawMove(button, { ply, move, colour }, sign, level) {
  const label = `${level ? 'Variation, move' : 'Move'} ${ply}, ${colour} ${move} ${sign}`.trim();
  if (button.getAttribute('aria-label') !== label) {
    button.setAttribute('aria-label', label);
    button.replaceChildren(html('small', {}, `${ply}`),
      html('span', { class: `stone ${colour}` }), cellOf(move) + sign);
  }
}
