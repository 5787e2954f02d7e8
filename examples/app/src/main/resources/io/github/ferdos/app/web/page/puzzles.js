// Fetches puzzles for the rules and the size on the board. The game checks the answers.

import { HUMAN } from './address.js';
import * as api from './api.js';
import { byId, on } from './dom.js';
import { complain } from './notice.js';

/** @import { Address } from './address.js' */
/** @import { Game } from './game.js' */

export class Puzzles {
  /** Whether the server is looking for a puzzle. */
  pending = false;

  #game;
  #onChange;
  /** The game that the puzzles interrupted. @type {Address | undefined} */
  #left;
  #current = new AbortController();

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    game.addEventListener('open', () => this.#stop());
    on('puzzles', 'click', () => this.#next());
    on('next-puzzle', 'click', () => this.#next());
    on('level', 'change', () => this.#next());
    on('puzzle-close', 'click', () =>
      game.open(this.#left ?? { ...game.address, puzzle: undefined }).catch(complain));
  }

  async #next() {
    const game = this.#game;
    this.#stop();
    const { signal } = this.#current;
    this.pending = true;
    this.#onChange();
    try {
      const rules = `${game.view.variant} ${game.view.size}`;
      const { position, ply, solution } = await api.puzzle(rules, byId('level').value, signal);
      this.#left = game.puzzle ? this.#left : game.address;
      const puzzle = { from: ply, within: solution.length };
      await game.open({ game: position, white: HUMAN, black: HUMAN, puzzle });
    } catch (error) {
      if (!signal.aborted) {
        complain(error);
        this.#stop();
        this.#onChange();
      }
    }
  }

  #stop() {
    this.#current.abort();
    this.#current = new AbortController();
    this.pending = false;
  }
}
