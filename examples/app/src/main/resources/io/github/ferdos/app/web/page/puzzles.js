// Fetches puzzles for the rules and the size on the board. The game checks the answers.

import { PEOPLE } from './address.js';
import * as api from './api.js';
import { byId, on, setShown } from './dom.js';
import { complain } from './notice.js';

/** @import { Game } from './game.js' */

export class Puzzles {
  /** Whether the server is looking for a puzzle. */
  pending = false;

  #game;
  #onChange;
  /** Whether the last search found nothing, so that another level is worth offering. */
  #failed = false;
  #restart = api.latest();

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    game.addEventListener('open', () => this.#stop());
    on('puzzles', 'click', () => this.#next());
    on('next-puzzle', 'click', () => this.#next());
    on('level', 'change', () => this.#next());
    on('puzzle-close', 'click', () => {
      this.#stop();
      onChange();
      if (game.puzzle) {
        game.open(game.left ?? { ...game.address, puzzle: undefined }).catch(complain);
      }
    });
  }

  draw() {
    setShown({ 'puzzle-card': this.#game.puzzle || this.pending || this.#failed });
  }

  async #next() {
    const game = this.#game;
    const signal = this.#stop();
    this.pending = true;
    this.#onChange();
    try {
      const rules = `${game.view.variant} ${game.view.size}`;
      const query = { level: byId('level').value, seed: Math.floor(Math.random() * 2 ** 31) };
      const { position, ply, solution } = await api.ask('puzzle', rules, signal, query);
      const left = game.puzzle ? game.left : game.address;
      const puzzle = { from: ply, within: solution.length };
      await game.open({ game: position, ...PEOPLE, puzzle, left });
    } catch (error) {
      if (!signal.aborted) {
        complain(error);
        this.pending = false;
        this.#failed = true;
        this.#onChange();
      }
    }
  }

  #stop() {
    this.pending = this.#failed = false;
    return this.#restart();
  }
}
