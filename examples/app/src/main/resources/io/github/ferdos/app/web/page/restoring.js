// @ts-check
// The way back from whatever replaced the game. Each earlier game is in the browser's history.

import { byId, on, setShown, setText } from './dom.js';

/** @import { Game } from './game.js' */

/** @param {Game} game @param {() => void} onDone */
export function setUpRestoring(game, onDone) {
  for (const id of ['restore', 'previous']) {
    on(id, 'click', () => history.back());
  }
  on('news-close', 'click', () => {
    game.news = '';
    onDone();
  });
}

/** @param {Game} game */
export function drawRestoring({ news }) {
  const isNew = news && byId('news').hidden;
  setShown({ news, previous: history.state?.follows });
  setText('news-text', news);
  if (isNew && byId('news').getBoundingClientRect().top < 0) {
    byId('news').scrollIntoView();
  }
}
