// The game on the page: its moves, the one being looked at, and who plays each side.

import { HUMAN, keepAddress, writeAddress } from './address.js';
import * as api from './api.js';

/** @import { Address } from './address.js' */
/** @import { Played, Players, Solution, View } from './api.js' */

/** The least that a computer's move takes, in milliseconds, so that the eye can follow it. */
const PACE = 300;

/** Fires `busy` when a step begins, `change` when there is news to draw, and `error`. */
export class Game extends EventTarget {
  /** The position shown. @type {View} */
  view;
  /** Every move, with those that were undone and can be redone. @type {Played[]} */
  line;
  /** @type {Players} */
  players;
  /** The solver's answer for the position shown, once it has come. @type {Solution | null} */
  solution = null;
  /** What the page is waiting for. @type {'view' | 'move' | 'solution' | null} */
  waiting = null;

  #wantsSolution = false;
  /** The ply that is shown or on its way. Quick key presses count from here. */
  #target = 0;
  /** Aborted by each new action, so that a late answer to an old one changes nothing. */
  #current = new AbortController();

  get ply() {
    return this.view.history.length;
  }

  /** Whether the side to move is a person, and the game goes on. */
  get humanToMove() {
    return !this.view.winner && this.players[this.view.toMove] === HUMAN;
  }

  /** Whether a computer is to move but is not thinking: after a step back, or a failure. */
  get paused() {
    return !this.view.winner && !this.humanToMove && !['view', 'move'].includes(this.waiting);
  }

  /** Returns the game up to a ply, on one line. */
  text(ply = this.line.length) {
    return [this.view.start, ...this.line.slice(0, ply).map(played => played.move)].join(' ');
  }

  /**
   * Replaces the game. If the server refuses the new one, this rejects and nothing changes.
   * @param {Address} address
   * @param {{remember?: boolean}} [how] whether the browser's Back should return to the old game
   */
  async open({ game, white, black, ply }, { remember = true } = {}) {
    const whole = await api.show(game);
    const moves = whole.history.slice(0, ply).map(played => played.move);
    const view = ply === undefined ? whole : await api.show([whole.start, ...moves].join(' '));
    if (remember) {
      keepAddress();
    }
    this.players = { white, black };
    this.line = whole.history;
    this.#run(signal => this.#arrive(view, signal));
  }

  /** Plays a person's move in place of any that were undone. @param {string} move */
  play(move) {
    if (this.humanToMove && this.waiting !== 'view') {
      this.#run(signal => this.#extend(move, signal));
    }
  }

  /** Lets a paused computer move, in place of any moves that were undone. */
  resume() {
    this.line = this.view.history;
    this.#refresh();
  }

  /** @param {number} ply */
  goTo(ply) {
    if (ply >= 0 && ply <= this.line.length) {
      this.#target = ply;
      this.#run(async signal => this.#arrive(await this.#show(this.text(ply), signal), signal));
    }
  }

  /** Goes back to a person's last turn, or else by one move. */
  undo() {
    const turn = this.#humanTurns().findLast(ply => ply < this.#target);
    this.goTo(turn ?? this.#target - 1);
  }

  /** Goes on to a person's next turn; between two computers, by one move. */
  redo() {
    const turns = this.#humanTurns();
    if (this.#target < this.line.length) {
      const next = turns.find(ply => ply > this.#target) ?? this.line.length;
      this.goTo(turns.length > 0 ? next : this.#target + 1);
    }
  }

  /** @param {Players} players */
  seat(players) {
    this.players = players;
    this.#refresh();
  }

  /** Says whether to ask the solver about each position shown. @param {boolean} wanted */
  solve(wanted) {
    this.#wantsSolution = wanted;
    if (this.view && this.waiting !== 'view' && this.waiting !== 'move') {
      this.#refresh();
    }
  }

  #humanTurns() {
    return this.line.flatMap(({ mover }, ply) => (this.players[mover] === HUMAN ? [ply] : []));
  }

  #refresh() {
    this.#run(signal => this.#arrive(this.view, signal));
  }

  /** @param {(signal: AbortSignal) => Promise<void>} action */
  async #run(action) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    try {
      await action(signal);
    } catch (error) {
      if (!signal.aborted) {
        this.dispatchEvent(new ErrorEvent('error', { error }));
      }
    }
    if (!signal.aborted) {
      this.#target = this.ply;
      this.#wait(null);
    }
  }

  /** @param {string} move @param {AbortSignal} signal */
  async #extend(move, signal) {
    const view = await this.#show(`${this.text(this.ply)} ${move}`, signal);
    this.line = view.history;
    await this.#arrive(view, signal);
  }

  /** Shows a position and follows it up. @param {View} view @param {AbortSignal} signal */
  async #arrive(view, signal) {
    this.view = view;
    this.solution = null;
    this.#target = this.ply;
    const atEnd = this.ply === this.line.length;
    writeAddress({ game: this.text(), ...this.players, ply: atEnd ? undefined : this.ply });
    if (view.winner) {
      return;
    }
    if (atEnd && !this.humanToMove) {
      this.#wait('move');
      const pause = new Promise(resolve => setTimeout(resolve, PACE));
      const { move } = await api.move(this.text(), this.players[view.toMove], signal);
      await pause;
      signal.throwIfAborted();
      await this.#extend(move, signal);
    } else if (this.#wantsSolution) {
      this.#wait('solution');
      this.solution = await api.solve(this.text(this.ply), signal);
    }
  }

  /** @param {string} game @param {AbortSignal} signal */
  async #show(game, signal) {
    this.waiting = 'view';
    this.dispatchEvent(new Event('busy'));
    const view = await api.show(game, signal);
    signal.throwIfAborted();
    return view;
  }

  /** @param {Game['waiting']} what */
  #wait(what) {
    this.waiting = what;
    this.dispatchEvent(new Event('change'));
  }
}
