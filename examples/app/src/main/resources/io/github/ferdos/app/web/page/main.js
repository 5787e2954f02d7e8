// Joins the game to the page.

import { HUMAN, keepAddress, readAddress } from './address.js';
import * as api from './api.js';
import { Board } from './board.js';
import { cellOf, colourOf } from './cells.js';
import { byId } from './dom.js';
import { Game } from './game.js';
import { shortcut } from './keys.js';
import { marksFor } from './marks.js';
import { setUpNewGame } from './new-game.js';
import { complain, dismiss } from './notice.js';
import { drawPanel } from './panel.js';
import { setUpRecords } from './records.js';

const game = new Game();
const board = new Board(byId('board'), move => {
  dismiss();
  game.play(move);
});
const menu = await api.list().catch(error => {
  complain(error);
  throw error;
});

function draw() {
  // Where a cell takes either colour, it offers the one that is chosen.
  const colour = byId('colour').querySelector(':checked').value;
  const moves = new Map();
  for (const move of game.view.legal) {
    if (!moves.has(cellOf(move)) || colourOf(move) === colour) {
      moves.set(cellOf(move), move);
    }
  }
  const marks = marksFor(game.view, moves, byId('hints').checked, game.solution);
  board.draw(game.view, game.humanToMove ? moves : new Map(), marks);
  drawPanel(game, menu);
  byId('table').setAttribute('aria-busy', `${game.waiting !== null}`);
}

/** Opens the game in the address. A faulty one stays there, so that it can be mended. */
async function openAddress() {
  const address = readAddress(menu.game);
  for (const side of ['white', 'black']) {
    if (address[side] !== HUMAN && !menu.players.some(player => player.id === address[side])) {
      complain(new Error(`There is no player "${address[side]}", so a person plays ${side}.`));
      address[side] = HUMAN;
    }
  }
  await game.open(address, { remember: false }).catch(async error => {
    complain(new Error(`The game in the address cannot be opened: ${error.message}`));
    const fallback = { ...address, game: menu.game, ply: undefined };
    keepAddress(fallback);
    await game.open(fallback, { remember: false });
  });
}

/** @type {(id: string, type: string, listener: (event: any) => void) => void} */
const on = (id, type, listener) => byId(id).addEventListener(type, listener);

game.addEventListener('change', draw);
game.addEventListener('error', (/** @type {ErrorEvent} */ event) => complain(event.error));
game.addEventListener('busy', () => byId('table').setAttribute('aria-busy', 'true'));
// A failure stays up until the person does something else.
byId('app').addEventListener('click', dismiss, { capture: true });
on('notice-close', 'click', dismiss);

for (const id of ['hints', 'values']) {
  byId(id).checked = sessionStorage.getItem(id) === 'true';
  on(id, 'change', () => sessionStorage.setItem(id, byId(id).checked));
}
game.solve(byId('values').checked);
await openAddress();

on('undo', 'click', () => game.undo());
on('redo', 'click', () => game.redo());
on('moves', 'click', event => game.goTo(Number(event.target.closest('button')?.value)));
on('swap', 'click', () => game.seat({ white: game.players.black, black: game.players.white }));
on('white', 'change', event => game.seat({ ...game.players, white: event.target.value }));
on('black', 'change', event => game.seat({ ...game.players, black: event.target.value }));
on('colour', 'change', draw);
on('hints', 'change', draw);
on('values', 'change', event => {
  game.solve(event.target.checked);
  draw();
});
// These two buttons vanish when pressed, and new games start from a dialog: the board is next.
on('again', 'click', () =>
  game.open({ game: game.view.start, ...game.players }).then(() => board.focus(), complain));
on('resume', 'click', () => {
  game.resume();
  board.focus();
});
on('new-dialog', 'close', () => board.focus());
on('paste-dialog', 'close', () => board.focus());
setUpNewGame(game, menu.variants);
setUpRecords(game, menu);
addEventListener('keydown', shortcut);
addEventListener('popstate', openAddress);
