// The game on the page: its moves, the one being looked at, and who plays each side.

import { HUMAN, keepAddress, writeAddress } from './address.js';
import * as api from './api.js';

/** @import { Address } from './address.js' */
/** @import { Colour, GameRecord, Played, Players, Result, View } from './api.js' */

/** @typedef {{from: number, within: number, side: Colour}} Puzzle */

/** The least that a computer's move takes, in milliseconds, so that the eye can follow it. */
const PACE = 300;

const pace = () => new Promise(resolve => setTimeout(resolve, PACE));

/** Fires `open` for another game, `busy` when a step begins, `change` for news, and `error`. */
export class Game extends EventTarget {
  /** The position shown. @type {View} */
  view;
  /** Every move, with those that were undone and can be redone. @type {Played[]} */
  line;
  /** @type {Players} */
  players;
  /** The record that the game was loaded from. @type {GameRecord | undefined} */
  record;
  /** @type {Puzzle | undefined} */
  puzzle;
  /** The puzzle's wrong move that was just taken back. @type {string | undefined} */
  miss;
  /** What the page is waiting for. @type {'view' | 'move' | null} */
  waiting = null;
  /** What two computers wait for before each move. @type {() => Promise<unknown> | void} */
  betweenMoves = () => {};

  #paused = false;
  /** The ply that is shown or on its way. Quick key presses count from here. */
  #target = 0;
  /** Aborted by each new action, so that a late answer to an old one changes nothing. */
  #current = new AbortController();
  /** Counts the games asked for, so that only the latest opens. */
  #requests = 0;

  get ply() {
    return this.view.history.length;
  }

  /** How the game ended here, on the board or in its record. @returns {Result | null} */
  get result() {
    const { winner, reason } = this.view;
    if (winner) {
      return { winner, reason };
    }
    return this.record?.game === this.text(this.ply) ? this.record.result : null;
  }

  /** Whether the side to move is a person, and the game goes on. */
  get humanToMove() {
    return !this.result && this.#isHuman(this.view.toMove);
  }

  get twoComputers() {
    return !this.#isHuman('white') && !this.#isHuman('black');
  }

  /** Whether a computer is to move but is not thinking: after a pause, a step back or a failure. */
  get paused() {
    return !this.result && !this.humanToMove && !this.waiting;
  }

  /** @returns {Address} */
  get address() {
    const { puzzle } = this;
    return {
      game: this.text(),
      ...this.players,
      ply: this.ply < this.line.length ? this.ply : undefined,
      puzzle: puzzle && { from: puzzle.from, within: puzzle.within },
      record: this.record,
      paused: this.#paused,
    };
  }

  /** The plies in which the puzzle has still to be won. */
  get pliesLeft() {
    return this.puzzle.from + this.puzzle.within - this.ply;
  }

  /** Returns the game up to a ply, on one line. */
  text(ply = this.line.length) {
    return lineText(this.view.start, this.line.slice(0, ply));
  }

  /**
   * Replaces the game. If the server refuses the new one, this rejects and nothing changes.
   * @param {Address} address
   * @param {{remember?: boolean}} [how] whether the browser's Back should return to the old game
   */
  async open({ game, white, black, ply, puzzle, record, paused }, { remember = true } = {}) {
    const request = ++this.#requests;
    const whole = await api.show(game);
    const line = whole.history;
    const from = Math.min(puzzle?.from ?? 0, line.length);
    const shown = line.slice(0, Math.max(from, ply ?? line.length));
    const view = shown.length < line.length ? await api.show(lineText(whole.start, shown)) : whole;
    if (request !== this.#requests) {
      return;
    }
    if (remember) {
      keepAddress();
    }
    this.players = { white, black };
    this.line = line;
    this.record = record;
    this.puzzle = puzzle && { ...puzzle, from, side: line[from]?.mover ?? whole.toMove };
    this.#paused = Boolean(paused) && !this.#isHuman(view.toMove);
    this.dispatchEvent(new Event('open'));
    this.#run(signal => this.#arrive(view, signal));
  }

  /** Drops all that is under way, so that nothing writes the address until a game is opened. */
  stop() {
    this.#requests++;
    this.#current.abort();
  }

  /** Plays a person's move in place of any that were undone. @param {string} move */
  play(move) {
    if (this.humanToMove && !this.waiting) {
      this.#paused = false;
      this.#run(signal => this.#extend(move, signal));
    }
  }

  /** Makes the computers wait, or lets them go on. @param {boolean} paused */
  pause(paused) {
    this.#paused = paused;
    this.#refresh();
  }

  /** Plays on from here: past a pause or a resignation, in place of any moves that were undone. */
  resume() {
    if (this.result) {
      this.record = { ...this.record, result: null };
    }
    this.line = this.view.history;
    this.pause(false);
  }

  /** @param {number} ply @param {Played[]} [line] other moves from the same start */
  goTo(ply, line = this.line) {
    if (ply >= (this.puzzle?.from ?? 0) && ply <= line.length) {
      this.#target = ply;
      this.#run(async signal => {
        const view = await this.#show(lineText(this.view.start, line.slice(0, ply)), signal);
        this.line = line;
        await this.#arrive(view, signal);
      });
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

  /** @param {Colour} side */
  #isHuman(side) {
    return this.puzzle ? side === this.puzzle.side : this.players[side] === HUMAN;
  }

  #humanTurns() {
    return this.line.flatMap(({ mover }, ply) => (this.#isHuman(mover) ? [ply] : []));
  }

  /** Acts on a new setting. A position that is on its way will, and must not be dropped. */
  #refresh() {
    if (this.waiting !== 'view') {
      this.#run(signal => this.#arrive(this.view, signal));
    }
  }

  /** @param {(signal: AbortSignal) => Promise<void>} action */
  async #run(action) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    this.miss = undefined;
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
    this.#target = this.ply;
    writeAddress(this.address);
    if (this.ply < this.line.length || this.#paused) {
      return;
    }
    if (this.puzzle) {
      await this.#defend(signal);
    } else if (!this.result && !this.humanToMove) {
      this.#wait('move');
      await (this.twoComputers && this.betweenMoves());
      const player = this.players[view.toMove];
      const [{ move }] = await Promise.all([api.move(this.text(), player, signal), pace()]);
      signal.throwIfAborted();
      await this.#extend(move, signal);
    }
  }

  /** Answers a puzzle's move, or takes back a wrong one. @param {AbortSignal} signal */
  async #defend(signal) {
    const { from, side } = this.puzzle;
    const last = this.line.at(-1);
    const answered = this.ply === from || (this.humanToMove && last.mover !== side);
    if (answered || this.view.winner === side) {
      return;
    }
    this.#wait('move');
    const solving = api.solveWithin(this.text(), Math.max(0, this.pliesLeft), signal);
    const [{ winner, best }] = await Promise.all([solving, pace()]);
    signal.throwIfAborted();
    if (winner === 'unknown' || (winner === side && best.length === 0)) {
      throw new Error('The solver could not check that move in time.');
    } else if (winner !== side) {
      const view = await this.#show(this.text(this.ply - 1), signal);
      this.line = view.history;
      await this.#arrive(view, signal);
      this.miss = last.move;
    } else if (!this.humanToMove) {
      await this.#extend(best[0], signal);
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

/** @type {(start: string, moves: Played[]) => string} */
const lineText = (start, moves) => [start, ...moves.map(played => played.move)].join(' ');
