// Asks the server about the position shown: for a hint, an evaluation and the solver's values.

import * as api from './api.js';
import { colourOf } from './cells.js';
import { byId } from './dom.js';

/** @import { Analysis, Hint, Solution, View } from './api.js' */
/** @import { Game } from './game.js' */

/** @typedef {{hint?: Hint, analyse?: Analysis, solve?: Solution}} Answers by their routes */
/** @typedef {keyof Answers} Question */

const RETRY_MILLISECONDS = 2000;

/** Fires `change` when a search begins or ends, and `error` if a hint fails. */
export class Advisor extends EventTarget {
  /** What has come so far for the position shown. @type {Answers} */
  answers = {};
  /** The searches under way. @type {Map<Question, Promise<void>>} */
  pending = new Map();
  /** Why a switch's search failed, until it is tried again. */
  failure = '';

  #game;
  /** @type {View | undefined} */
  #view;
  #restart = api.latest();
  /** @type {AbortSignal} */
  #signal;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.#game = game;
    game.betweenMoves = () => (byId('evaluation').checked ? this.#ask('analyse') : undefined);
  }

  /** Forgets an old position, and starts one wanted search if that delays no player. */
  update() {
    const game = this.#game;
    if (game.view !== this.#view) {
      this.#view = game.view;
      this.#signal = this.#restart();
      this.answers = {};
      this.pending.clear();
    }
    if (game.waiting || game.result || game.puzzle || this.pending.size > 0 || this.failure) {
      return;
    }
    if (byId('evaluation').checked && !this.answers.analyse) {
      this.#ask('analyse');
    } else if (byId('values').checked) {
      this.#ask('solve');
    }
  }

  hint() {
    if (this.#game.humanToMove && !this.#game.waiting) {
      this.#ask('hint');
      this.#tell();
    }
  }

  /** @param {Question} question */
  #ask(question) {
    if (!this.answers[question] && !this.pending.has(question)) {
      this.pending.set(question, this.#search(question, this.#signal));
    }
    return this.pending.get(question);
  }

  /** @param {Question} question @param {AbortSignal} signal */
  async #search(question, signal) {
    const { answers } = this;
    try {
      answers[question] = await api.ask(question, this.#game.text(this.#game.ply), signal);
      if (question === 'hint') {
        // A click on the hint's cell must place the hint's colour.
        byId('colour').querySelector(`[value=${colourOf(answers.hint.move)}]`).checked = true;
      }
    } catch (error) {
      if (!signal.aborted && question === 'hint') {
        this.dispatchEvent(new ErrorEvent('error', { error }));
      } else if (!signal.aborted) {
        this.#tell(error.message);
        setTimeout(() => this.#tell(''), RETRY_MILLISECONDS);
      }
    }
    if (!signal.aborted) {
      this.pending.delete(question);
      this.#tell();
    }
  }

  #tell(failure = this.failure) {
    this.failure = failure;
    this.dispatchEvent(new Event('change'));
  }
}
