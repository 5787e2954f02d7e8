// Draws what stands beside the board: the status, the moves, the rules and the players.

import { HUMAN } from './address.js';
import { cellOf, colourOf } from './cells.js';
import { byId, html, setText } from './dom.js';
import { capital, detail, headline, valueText } from './words.js';

/** @import { Menu } from './api.js' */
/** @import { Game } from './game.js' */

/** @param {Game} game @param {Menu} menu */
export function drawPanel(game, menu) {
  drawStatus(game);
  drawMoves(game);
  drawSetting(game, menu);
  byId('hints-key').hidden = !byId('hints').checked;
  byId('values-key').hidden = !byId('values').checked;
  const idle = game.view.winner ? 'The game is over' : game.waiting ? 'Solving…' : 'Not solved';
  setText('verdict', game.solution ? valueText(game.solution) : idle);
}

/** @param {Game} game */
function drawStatus(game) {
  const { view } = game;
  const colours = [...new Set(view.legal.map(colourOf))];
  const stone = view.winner ?? (colours.length === 1 ? colours[0] : view.toMove);
  byId('status-stone').className = `stone ${stone}`;
  byId('status').classList.toggle('thinking', game.waiting === 'move');
  setText('headline', headline(game));
  setText('detail', detail(game));
  byId('again').hidden = !view.winner;
  byId('resume').hidden = !game.paused;
  byId('colour').hidden = colours.length < 2 || !game.humanToMove;
  byId('other-key').hidden = colours.length < 2;
  document.title = `${headline(game)} · Ferdos`;
}

/** @param {Game} game */
function drawMoves({ line, ply }) {
  // Not `disabled`, which would drop the keyboard's focus at either end of the game.
  byId('undo').setAttribute('aria-disabled', ply === 0);
  byId('redo').setAttribute('aria-disabled', ply === line.length);
  const list = byId('moves');
  const focused = list.contains(document.activeElement);
  list.classList.toggle('unplayed', ply === 0);
  list.replaceChildren(...line.map(({ move, colour }, index) =>
    html('li', {}, html('button',
      { value: index + 1, tabindex: -1, 'aria-label': `Move ${index + 1}, ${colour} ${move}` },
      html('small', {}, `${index + 1}`),
      html('span', { class: `stone ${colour}` }),
      cellOf(move)))));
  const current = list.children[ply - 1]?.firstChild;
  if (current) {
    current.setAttribute('aria-current', 'step');
    list.scrollTop = current.offsetTop - current.offsetHeight;
    if (focused) {
      current.focus();
    }
  }
}

/** @param {Game} game @param {Menu} menu */
function drawSetting({ view, players }, menu) {
  const [id, options] = view.variant.split(':');
  const name = options ? `${capital(id)} (${options})` : capital(id);
  setText('rules', `${name}, ${view.size.replace('x', '×')}.`);
  setText('description', menu.variants.find(variant => variant.id === id)?.description ?? '');
  for (const side of ['white', 'black']) {
    const select = byId(side);
    if (select.length === 0) {
      select.append(new Option('Person', HUMAN), html('optgroup', { label: 'Computer' },
        ...menu.players.map(p => html('option', { value: p.id, title: p.description }, p.id))));
    }
    select.value = players[side];
    select.title = select.selectedOptions[0]?.title ?? '';
  }
}
