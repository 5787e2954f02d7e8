// The game on the page: its moves, the one being looked at, and who plays each side.

import { HUMAN, keepAddress, writeAddress } from './address.js';
import * as api from './api.js';
import { opposite } from './cells.js';
import { choiceOn, firstSide, swappedIf } from './setup.js';
import { isConceded, lineText, lineThrough, pathOf, startsWith, treeOf, withLine } from './tree.js';
import { capital } from './words.js';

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
  /** How the game was set up, and every move since. @type {import('./tree.js').Tree} */
  tree;
  /** The tree's line through the position shown, which Redo follows. @type {Played[]} */
  line;
  /** What last replaced or changed the game, until a person moves. */
  news = '';
  /** The game that the puzzles interrupted. @type {Address | undefined} */
  left;
  /** The record that the game was loaded from. @type {GameRecord | undefined} */
  record;
  /** @type {Puzzle | undefined} */
  puzzle;
  /** The puzzle's wrong move that was just taken back. @type {string | undefined} */
  miss;
  /** Whether the solver has just confirmed the puzzle's last move. */
  right = false;
  /** What the page is waiting for. @type {'view' | 'move' | null} */
  waiting = null;
  /** What two computers wait for before each move. @type {() => Promise<unknown> | void} */
  betweenMoves = () => {};

  #paused = false;
  /** The position whose result in the record a person has set aside. @type {View | undefined} */
  #resumed;
  /** The ply that is shown or on its way. Quick key presses count from here. */
  #target = 0;
  /** Aborted by each new action, so that a late answer to an old one changes nothing. */
  #restart = api.latest();
  /** Aborted by each game asked for, so that only the latest opens. */
  #restartOpening = api.latest();

  get ply() {
    return this.view.history.length;
  }

  /** Who plays each side in the position shown. */
  get players() {
    return swappedIf(this.tree.seats, choiceOn(this.tree, this.view.history));
  }

  /** The ply of the pie rule's choice, if that is still to come. */
  get swap() {
    return choiceOn(this.tree, this.view.history) === undefined ? this.tree.pie : undefined;
  }

  /** How the game ended here, on the board or in its record. @returns {Result | null} */
  get result() {
    const recorded = this.view !== this.#resumed && this.record?.game === this.text(this.ply);
    const conceded = recorded && isConceded(this.tree, this.record);
    return this.view.winner ? this.view : conceded ? this.record.result : null;
  }

  /** Whether the side to move is a person, and the game goes on. */
  get humanToMove() {
    return this.#humanActs && this.ply !== this.swap;
  }

  /** Whether a person has the pie rule's choice to make. */
  get humanToChoose() {
    return this.#humanActs && this.ply === this.swap;
  }

  /** The side whose player acts next. */
  get actor() {
    const first = firstSide(this.view);
    return !this.swap ? this.view.toMove : this.ply < this.swap ? first : opposite(first);
  }

  get #humanActs() {
    return !this.result && this.#isHuman(this.actor);
  }

  get twoComputers() {
    return !this.#isHuman('white') && !this.#isHuman('black');
  }

  /** Whether a computer is to move but is not thinking: after a pause, a step back or a failure. */
  get paused() {
    return !this.result && !this.#humanActs && !this.waiting;
  }

  /** @returns {Address} */
  get address() {
    const { puzzle } = this;
    return {
      game: this.text(),
      ...this.players,
      ply: this.ply < this.line.length ? this.ply : undefined,
      puzzle: puzzle && { from: puzzle.from, within: puzzle.within },
      swap: this.swap,
      tree: this.tree,
      left: this.left,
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
    return this.textOf(this.line.slice(0, ply));
  }

  /** @param {Played[]} line any moves from the game's start */
  textOf(line) {
    return lineText(this.view.start, line);
  }

  /**
   * Replaces the game. If the server refuses the new one, this rejects and nothing changes.
   * @param {Address} address
   * @param {{remember?: boolean, news?: string, edit?: boolean}} [how] whether the browser's Back
   *   should return to the old game, what to say of the change, and whether the game stays the same
   */
  async open(address, { remember = true, news = '', edit = false } = {}) {
    const { game, white, black, ply, swap, even, puzzle, tree, left, record, paused } = address;
    const request = this.#restartOpening();
    const whole = await api.show(game);
    const line = whole.history;
    const from = Math.min(puzzle?.from ?? 0, line.length);
    const shown = line.slice(0, Math.max(from, ply ?? line.length));
    const view = shown.length < line.length ? await api.show(lineText(whole.start, shown)) : whole;
    if (request.aborted) {
      return;
    }
    if (remember) {
      keepAddress();
    }
    this.view = view;
    this.record = record;
    this.tree = {
      seats: { white, black },
      pie: (!puzzle && swap) || undefined,
      opening: even === undefined ? undefined : { line, score: even },
      ...tree?.start === whole.start
        ? withLine(tree, line, isConceded(tree, record)) : treeOf(whole.start, line),
    };
    this.line = lineThrough(this.tree, line);
    this.left = left;
    this.news = news;
    this.puzzle = puzzle && { ...puzzle, from, side: line[from]?.mover ?? whole.toMove };
    this.#paused = Boolean(paused) && !this.#isHuman(this.actor);
    if (!edit) {
      this.dispatchEvent(new Event('open'));
    }
    this.#run(signal => this.#arrive(view, signal));
  }

  /** Drops all that is under way, so that nothing writes the address until a game is opened. */
  stop() {
    this.#restartOpening();
    this.#restart();
  }

  /** Plays a person's move, which the tree follows or gains. @param {string} move */
  play(move) {
    if (!this.waiting) {
      this.#paused = false;
      this.news = '';
      this.#run(signal => this.#extend(move, signal));
    }
  }

  /** Makes the computers wait, or lets them go on. @param {boolean} paused */
  pause(paused) {
    this.#paused = paused;
    this.#refresh();
  }

  /** Plays on from here: past a pause or a resignation, and whatever came next before. */
  resume() {
    this.#resumed = this.view;
    this.line = this.view.history;
    this.pause(false);
  }

  /** Makes the pie rule's choice. @param {boolean} swaps whether it is for the side that began */
  choose(swaps) {
    // A computer would only choose again, so just a person's choice can be taken back.
    if (this.humanToChoose) {
      keepAddress();
      const first = firstSide(this.view);
      this.news = `The chooser takes ${capital(swaps ? first : opposite(first))}.`;
    }
    const { moves } = this.tree;
    const index = pathOf(this.tree, this.view.history).at(-1);
    this.tree = { ...this.tree, moves: moves.with(index, { ...moves[index], swaps }) };
    this.pause(false);
  }

  /** @param {number} ply @param {Played[]} [line] other moves from the same start */
  goTo(ply, line = this.line) {
    if (ply >= (this.puzzle?.from ?? 0) && ply <= line.length) {
      this.#target = ply;
      this.#run(async signal => {
        const view = await this.#show(lineText(this.view.start, line.slice(0, ply)), signal);
        this.tree = withLine(this.tree, line, isConceded(this.tree, this.record));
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
    this.tree = { ...this.tree, seats: swappedIf(players, choiceOn(this.tree, this.view.history)) };
    this.#refresh();
  }

  /** @param {Colour} side */
  #isHuman(side, players = this.players) {
    return this.puzzle ? side === this.puzzle.side : players[side] === HUMAN;
  }

  #humanTurns() {
    const { seats, pie } = this.tree;
    const later = swappedIf(seats, choiceOn(this.tree, this.line));
    return [...this.line.keys()].filter(ply => (ply < pie
      ? this.#isHuman(this.line[0].mover, seats) : this.#isHuman(this.line[ply].mover, later)));
  }

  /** Acts on a new setting. A position that is on its way will, and must not be dropped. */
  #refresh() {
    if (this.waiting !== 'view') {
      this.#run(signal => this.#arrive(this.view, signal));
    }
  }

  /** @param {(signal: AbortSignal) => Promise<void>} action */
  async #run(action) {
    const signal = this.#restart();
    this.miss = undefined;
    this.right = false;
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
    this.#follow(view.history);
    await this.#arrive(view, signal, true);
  }

  /** Turns to the line through some moves. A puzzle keeps no tries. @param {Played[]} moves */
  #follow(moves) {
    this.tree = this.puzzle ? { ...this.tree, ...treeOf(this.tree.start, moves) }
      : withLine(this.tree, moves, isConceded(this.tree, this.record));
    const same = startsWith(this.line, moves) && !this.puzzle;
    this.line = same ? this.line : lineThrough(this.tree, moves);
  }

  /**
   * Shows a position and follows it up.
   * @param {View} view
   * @param {AbortSignal} signal
   * @param {boolean} [played] whether a move led here, and not a step through the game
   */
  async #arrive(view, signal, played = false) {
    this.view = view;
    this.#target = this.ply;
    writeAddress(this.address);
    if ((this.ply < this.line.length && !played) || this.#paused) {
      return;
    }
    if (this.puzzle) {
      await this.#defend(signal);
    } else if (!this.result && !this.#humanActs) {
      this.#wait('move');
      await (this.twoComputers && this.betweenMoves());
      const query = { player: this.players[this.actor], swap: this.swap ?? '' };
      const route = this.ply === this.swap ? 'swap' : 'move';
      // A person who repeats a move gets the reply that it had.
      const known = !this.twoComputers && this.line[this.ply];
      const choice = known || api.ask(route, this.text(this.ply), signal, query);
      const [{ move, swaps }] = await Promise.all([choice, pace()]);
      signal.throwIfAborted();
      await (move ? this.#extend(move, signal) : this.choose(swaps));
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
    const solving = api.ask('solve', this.text(), signal, { within: Math.max(0, this.pliesLeft) });
    const [{ winner, best }] = await Promise.all([solving, pace()]);
    signal.throwIfAborted();
    if (winner === 'unknown' || (winner === side && best.length === 0)) {
      throw new Error('The solver could not check that move in time.');
    } else if (winner !== side) {
      const view = await this.#show(this.text(this.ply - 1), signal);
      this.#follow(view.history);
      await this.#arrive(view, signal);
      this.miss = last.move;
    } else {
      this.right = true;
      await (this.humanToMove || this.#extend(best[0], signal));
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
