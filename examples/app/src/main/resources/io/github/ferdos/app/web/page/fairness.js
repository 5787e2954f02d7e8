// @ts-check
// What New game asks the server about fairness: a verdict, and an even opening.

import * as api from './api.js';
import { byId, on, setText } from './dom.js';

/** How much less even than the best an opening may be, and still be picked for variety. */
const TOLERANCE = 0.1;

/**
 * Makes "Is it fair?" answer for the game being drawn.
 * @param {() => string} game on one line; it throws if there is none
 * @returns {() => void} forgets the answer, for when the game changes
 */
export function setUpStudy(game) {
  const restart = api.latest();

  /** @param {string} text @param {boolean} [pending] */
  function say(text, pending = false) {
    setText('study', text);
    byId('fair').setAttribute('aria-disabled', pending);
  }

  on('fair', 'click', async () => {
    if (byId('fair').ariaDisabled === 'true') {
      return;
    }
    const signal = restart();
    say('Playing trial games, for ten seconds or so…', true);
    const answer = await Promise.resolve().then(() => api.ask('study', game(), signal))
      .then(study => study.verdict, error => error.message);
    if (!signal.aborted) {
      say(answer);
      byId('study').scrollIntoView({ block: 'nearest' });
    }
  });

  return () => {
    restart();
    say('');
  };
}

/**
 * Returns a game after one of its most even openings, and White's score.
 * @param {string} game
 * @param {AbortSignal} signal
 */
export async function evenOpening(game, signal) {
  byId('start').setAttribute('aria-disabled', true);
  setText('start', 'Looking…');
  /** @type {{openings: {position: string, score: number}[]}} */
  const { openings } = await api.ask('openings', game, signal).finally(() => {
    byId('start').removeAttribute('aria-disabled');
    setText('start', 'Start');
  });
  if (openings.length === 0) {
    throw new Error('No even opening was found. A tweak in Invent, or the pie rule, may make the game fairer.');
  }
  const even = openings
    .filter(({ score }) => Math.abs(score) <= Math.abs(openings[0].score) + TOLERANCE);
  const { position, score } = even[Math.floor(Math.random() * even.length)];
  return { game: position, even: score };
}
