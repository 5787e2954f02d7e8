// Draws what comes first beside the board: the status, the goal and the main buttons.

import { stoneColours } from './cells.js';
import { byId, setChildren, setShown, setText } from './dom.js';
import { goalNodes } from './goal.js';
import { presetName } from './invent.js';
import { pieWords, setupText } from './setup.js';
import { detail, headline, titleOf } from './words.js';

/** @import { Board } from './board.js' */
/** @import { Game } from './game.js' */

/**
 * @param {Game} game
 * @param {string} remark what a hint or a review has to say, in place of the usual line
 * @param {Board} board
 */
export function drawStatus(game, remark, { aim, needsTwoTaps }) {
  const { view } = game;
  const colours = stoneColours(view);
  const stone = game.result?.winner ?? (colours.length === 1 ? colours[0] : view.toMove);
  byId('status-stone').className = `stone ${stone}`;
  byId('status').classList.toggle('thinking', game.waiting === 'move');
  const pie = pieWords(game);
  setText('headline', pie?.headline ?? headline(game));
  const usual = remark || pie?.detail
    || setupText(game) + detail(game, needsTwoTaps ? 'Tap twice to play.' : '');
  setText('detail', aim ? `Tap ${aim} again to play it.` : usual);
  setShown({ colour: colours.length > 1 && game.humanToMove, sides: game.humanToChoose });
  setText('standing', view.status ?? '');
  document.title = `${headline(game)} · Ferdos`;

  const name = presetName(view.variant) ?? titleOf(view.variant.split(':')[0]);
  setText('rules', `${name}, ${view.size.replace('x', '×')}`);
  byId('rules').title = view.variant;
  setChildren('goal', JSON.stringify(view.goal), () => goalNodes(view.goal));
}

/** @param {Game} game @param {boolean} reviewing */
export function drawButtons(game, reviewing) {
  const { ply, line, puzzle, result, paused, twoComputers } = game;
  // Not `disabled`, which would drop the keyboard's focus.
  byId('undo').setAttribute('aria-disabled', ply === (puzzle?.from ?? 0));
  byId('redo').setAttribute('aria-disabled', ply === line.length);
  byId('hint').setAttribute('aria-disabled', !game.humanToMove);
  setText('pause', !paused ? 'Pause' : line.length > 0 ? 'Play on' : 'Start');
  byId('pause').classList.toggle('primary', paused);
  byId('next-puzzle').classList.toggle('primary', Boolean(result));
  const pausable = !result && (paused || twoComputers);
  setShown({
    pause: pausable,
    hint: !result && !pausable && !game.swap,
    review: result && !puzzle && !reviewing && ply > 0,
    again: result && !puzzle,
    moves: !puzzle && game.tree.moves.length > 0,
    players: !puzzle,
    analysis: !puzzle,
  });
}

/** @param {Game} game */
export function drawNews({ news }) {
  const isNew = news && byId('news').hidden;
  setShown({ news, previous: history.state?.follows });
  setText('news-text', news);
  if (isNew && byId('news').getBoundingClientRect().top < 0) {
    byId('news').scrollIntoView();
  }
}
