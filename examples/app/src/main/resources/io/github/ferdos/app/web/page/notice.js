// The message about the last thing done. It takes room of its own, and so covers no button.

import { byId } from './dom.js';

let timer = 0;

/** Shows good news for a moment. @param {string} text */
export function notify(text) {
  show(text, false);
  timer = setTimeout(dismiss, 5000);
}

/** Shows a failure until it is dismissed or the game moves on. @param {Error} error */
export function complain(error) {
  show(error.message, true);
}

export function dismiss() {
  byId('notice').hidden = true;
}

/** Stands in for the goal if that is in sight, and otherwise ends the page. */
function show(/** @type {string} */ text, /** @type {boolean} */ failure) {
  clearTimeout(timer);
  const notice = byId('notice');
  byId(byId('lesson').getBoundingClientRect().top >= 0 ? 'lesson' : 'panel').append(notice);
  notice.hidden = false;
  notice.classList.toggle('failure', failure);
  byId('notice-text').textContent = text;
  notice.scrollIntoView({ block: 'nearest' });
}
