// The message at the foot of the page.

import { byId } from './dom.js';

let timer = 0;

/** Shows good news for a moment. @param {string} text */
export function notify(text) {
  show(text, false);
  timer = setTimeout(dismiss, 4000);
}

/** Shows a failure until it is dismissed or the game moves on. @param {Error} error */
export function complain(error) {
  show(error.message, true);
}

export function dismiss() {
  byId('notice').hidden = true;
}

/** @param {string} text @param {boolean} failure */
function show(text, failure) {
  clearTimeout(timer);
  byId('notice').hidden = false;
  byId('notice').classList.toggle('failure', failure);
  byId('notice-text').textContent = text;
}
