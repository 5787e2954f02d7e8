// Joins the game to the page.

import { Advisor } from './advisor.js';
import { drawAnalysis } from './analysis.js';
import * as api from './api.js';
import { Board } from './board.js';
import { cellOf, colourOf } from './cells.js';
import { byId, on } from './dom.js';
import { Game } from './game.js';
import { shortcut } from './keys.js';
import { marksFor } from './marks.js';
import { drawMoveList, setUpMoveList } from './move-list.js';
import { openAddress, patiently } from './navigation.js';
import { setUpNewGame } from './new-game.js';
import { complain, dismiss } from './notice.js';
import { setUpOpening } from './opening.js';
import { drawButtons, drawNews, drawStatus } from './panel.js';
import { guardSecondPresses } from './presses.js';
import { Puzzles } from './puzzles.js';
import { bestFew } from './ranking.js';
import { drawRecord } from './record-card.js';
import { Records } from './records.js';
import { Review } from './review.js';
import { setUpSaving } from './saving.js';
import { drawSeats, setUpSeats } from './seats.js';
import { firstSide, rematch } from './setup.js';
import { drawVariations, setUpVariations } from './variations.js';
import { hintText } from './words.js';

const menu = await patiently(api.list).catch(error => {
  complain(error);
  throw error;
});
const game = new Game();
const board = new Board(byId('board'), play, draw);
const advisor = new Advisor(game);
const review = new Review(game, draw);
const puzzles = new Puzzles(game, draw);
const records = new Records(game, menu);

/** @param {string} move */
function play(move) {
  dismiss();
  game.play(move);
}

function draw() {
  if (!game.view || document.body.matches('.offline')) {
    return;
  }
  advisor.update();
  drawBoard();
  drawStatus(game, remark(), board);
  drawButtons(game, review.isOpen);
  const { mistakes } = review;
  drawMoveList(game, index => (mistakes.includes(index) ? '?' : game.tree.moves[index].judgement));
  drawVariations(game);
  drawNews(game);
  drawSeats(game);
  drawAnalysis(game, advisor);
  review.draw();
  puzzles.draw();
  drawRecord(game, records.titles);
  const busy = game.waiting || advisor.pending.size || review.pending || puzzles.pending;
  byId('table').setAttribute('aria-busy', Boolean(busy));
}

function drawBoard() {
  // Where a cell takes either colour, it offers the one that is chosen.
  const colour = byId('colour').querySelector(':checked').value;
  const moves = new Map();
  for (const move of game.view.legal) {
    if (!moves.has(cellOf(move)) || colourOf(move) === colour) {
      moves.set(cellOf(move), move);
    }
  }
  const { hint, analyse: analysis, solve: solution } = advisor.answers;
  const marks = marksFor(game.view, moves, {
    atOnce: byId('hints').checked && !game.puzzle,
    solution: byId('values').checked ? solution : undefined,
    best: byId('evaluation').checked ? bestFew(analysis).map(rated => rated.move) : [],
    good: hint?.move ?? review.here?.better ?? review.here?.longer,
    bad: game.miss ?? review.here?.move,
  });
  const playable = game.humanToMove || review.here ? moves : new Map();
  board.draw(game.view, playable, marks, hint?.cells ?? []);
}

/** Returns what was asked for about this position, if anything. */
function remark() {
  if (puzzles.pending || advisor.pending.has('hint')) {
    return `Looking for a ${puzzles.pending ? 'puzzle' : 'hint'}…`;
  }
  return advisor.answers.hint ? hintText(advisor.answers.hint, game.view) : review.remark;
}

for (const source of [game, advisor]) {
  source.addEventListener('change', draw);
  source.addEventListener('error', (/** @type {ErrorEvent} */ { error }) =>
    complain(error.explanation ? new Error(error.explanation) : error));
}
game.addEventListener('open', () => document.body.classList.remove('offline'));
game.addEventListener('open', () => byId('ask-dialog').close());
game.addEventListener('busy', () => byId('table').setAttribute('aria-busy', 'true'));
// A failure stays up until the person does something else.
byId('app').addEventListener('click', dismiss, { capture: true });

for (const id of ['hints', 'values', 'evaluation']) {
  byId(id).checked = sessionStorage.getItem(id) === 'true';
  byId('analysis').open ||= byId(id).checked;
  on(id, 'change', () => {
    sessionStorage.setItem(id, byId(id).checked);
    draw();
  });
}
on('undo', 'click', () => game.undo());
on('redo', 'click', () => game.redo());
on('hint', 'click', () => advisor.hint());
on('pause', 'click', () => (game.paused ? game.resume() : game.pause(true)));
on('record-resume', 'click', () => game.resume());
on('again', 'click', () => game.open(rematch(game.tree), { news: 'A new game.' }).catch(complain));
on('best', 'click', ({ target }) =>
  target.id !== 'best' && game.humanToMove && play(target.closest('button').value));
on('sides', 'click', ({ target: { value } }) =>
  value && game.humanToChoose && game.choose(value === firstSide(game.view)));
on('colour', 'change', draw);
// Each earlier game is in the browser's history.
['restore', 'previous'].forEach(id => on(id, 'click', () => history.back()));
on('news-close', 'click', () => {
  game.news = '';
  draw();
});
// These buttons vanish when pressed, and new games start from a dialog: the board is next.
for (const id of ['again', 'review', 'review-close', 'puzzle-close', 'record-resume',
  'promote', 'delete', 'restore', 'news-close', 'sides']) {
  on(id, 'click', () => board.focus());
}
on('pause', 'click', () => game.twoComputers || board.focus());
addEventListener('close', () => board.focus(), { capture: true });

guardSecondPresses();
setUpSeats(game, menu, () => board.focus());
setUpMoveList(game);
setUpVariations(game);
setUpNewGame(game, menu.variants);
setUpOpening(records);
setUpSaving(game);
addEventListener('keydown', shortcut);
addEventListener('resize', draw);
addEventListener('popstate', () => openAddress(game, menu));
await openAddress(game, menu);
