// Asks the server about the position shown: for a hint, an evaluation and the solver's values.

import * as api from './api.js';
import { byId } from './dom.js';

/** @import { Analysis, Hint, Solution, View } from './api.js' */
/** @import { Game } from './game.js' */

/** @typedef {{hint?: Hint, analysis?: Analysis, solution?: Solution}} Answers */
/** @typedef {keyof Answers} Question */

/** Fires `change` when a search begins or ends, `error`, and `recover` after one. */
export class Advisor extends EventTarget {
  /** What has come so far for the position shown. @type {Answers} */
  answers = {};
  /** The searches under way. @type {Set<Question>} */
  pending = new Set();

  #game;
  /** @type {View | undefined} */
  #view;
  /** @type {Map<Question, Promise<void>>} */
  #asked = new Map();
  #current = new AbortController();
  /** How often in a row a switch's search has failed. */
  #failures = 0;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.#game = game;
    game.betweenMoves = () => (byId('evaluation').checked ? this.#ask('analysis') : undefined);
  }

  /** Forgets an old position, and starts one wanted search if that delays no player. */
  update() {
    const game = this.#game;
    if (game.view !== this.#view) {
      this.#view = game.view;
      this.#current.abort();
      this.#current = new AbortController();
      this.answers = {};
      this.pending.clear();
      this.#asked.clear();
    }
    if (game.waiting || game.result || game.puzzle || this.pending.size > 0) {
      return;
    }
    if (byId('evaluation').checked && !this.#asked.has('analysis')) {
      this.#ask('analysis');
    } else if (byId('values').checked) {
      this.#ask('solution');
    }
  }

  hint() {
    if (this.#game.humanToMove && !this.#game.waiting) {
      // A hint that failed can be asked for again.
      if (!this.answers.hint && !this.pending.has('hint')) {
        this.#asked.delete('hint');
      }
      this.#ask('hint');
      this.dispatchEvent(new Event('change'));
    }
  }

  /** Asks once for each position. @param {Question} question */
  #ask(question) {
    if (!this.#asked.has(question)) {
      this.#asked.set(question, this.#search(question, this.#current.signal));
    }
    return this.#asked.get(question);
  }

  /** @param {Question} question @param {AbortSignal} signal */
  async #search(question, signal) {
    const route = { hint: api.hint, analysis: api.analyse, solution: api.solve }[question];
    const { answers } = this;
    this.pending.add(question);
    try {
      Object.assign(answers, { [question]: await route(this.#game.text(this.#game.ply), signal) });
      if (this.#failures > 0) {
        this.#failures = 0;
        this.dispatchEvent(new Event('recover'));
      }
    } catch (error) {
      if (!signal.aborted && (question === 'hint' || this.#failures === 0)) {
        this.dispatchEvent(new ErrorEvent('error', { error }));
      }
      if (!signal.aborted && question !== 'hint') {
        setTimeout(() => {
          if (!signal.aborted) {
            this.#asked.delete(question);
            this.dispatchEvent(new Event('change'));
          }
        }, 1000 * Math.min(5, ++this.#failures));
      }
    }
    if (!signal.aborted) {
      this.pending.delete(question);
      this.dispatchEvent(new Event('change'));
    }
  }
}
