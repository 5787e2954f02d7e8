// The review of a finished game, which steps from mistake to mistake.

import * as api from './api.js';
import { cellOf } from './cells.js';
import { byId, html, on, setChildren, setShown, setText } from './dom.js';
import { complain } from './notice.js';
import { pathOf } from './tree.js';
import { capital, counted, moveText } from './words.js';

/** @import { Played, ReviewedMove } from './api.js' */
/** @import { Game } from './game.js' */

export class Review {
  /** Whether the server is at work on a review. */
  pending = false;

  #game;
  #onChange;
  /** The moves reviewed, which outlast any that are tried in their place. @type {Played[]} */
  #line = [];
  /** @type {ReviewedMove[] | undefined} */
  #mistakes;
  /** What the review came to, in a few words. */
  #summary = '';
  #current = new AbortController();

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    game.addEventListener('open', () => this.#close());
    on('review', 'click', () => this.#start());
    on('next-mistake', 'click', () => {
      const reached = this.#sharedPlies(game.view.history);
      this.#jump(this.#mistakes.find(({ ply }) => ply - 1 > reached) ?? this.#mistakes[0]);
    });
    on('mistakes', 'click', ({ target }) =>
      this.#jump(this.#mistakes[target.closest('button')?.value]));
    on('review-close', 'click', () => {
      game.goTo(this.#line.length, this.#line);
      this.#close();
    });
  }

  get isOpen() {
    return this.pending || Boolean(this.#mistakes);
  }

  /** The places of the mistakes in the game's tree. */
  get mistakes() {
    const path = pathOf(this.#game.tree, this.#line);
    return this.#mistakes?.map(({ ply }) => path[ply - 1]) ?? [];
  }

  /** The mistake that was made in the position shown. */
  get here() {
    const { ply, view } = this.#game;
    const reviewed = this.#sharedPlies(view.history) === ply;
    return reviewed ? this.#mistakes?.find(mistake => mistake.ply === ply + 1) : undefined;
  }

  /** What there is to say of the position shown. */
  get remark() {
    if (!this.here) {
      return '';
    }
    const { move, proved, better } = this.here;
    const { view } = this.#game;
    return `${capital(view.toMove)}’s ${moveText(move, view)} ${proved ? 'was' : 'looks like'} `
      + `a mistake.${better ? ` ${moveText(better, view)} is better.` : ''}`;
  }

  draw() {
    const mistakes = this.#mistakes ?? [];
    setShown({ 'review-card': this.isOpen, 'next-mistake': mistakes.length > 0 });
    setText('review-title', this.pending ? 'Reviewing…' : this.#summary);
    setChildren('mistakes', this.#mistakes, () => mistakes.map(({ ply, move }, value) =>
      html('button', { value }, html('small', {}, `${ply}`),
        html('span', { class: `stone ${this.#line[ply - 1].mover}` }), cellOf(move))));
    [...byId('mistakes').children].forEach((button, index) =>
      button.setAttribute('aria-current', mistakes[index] === this.here));
  }

  async #start() {
    this.#close();
    const { signal } = this.#current;
    this.#line = this.#game.view.history;
    this.pending = true;
    this.#onChange();
    const answer = await api.review(this.#game.textOf(this.#line), signal)
      .catch(error => void (signal.aborted || complain(error)));
    if (!signal.aborted) {
      this.pending = false;
      this.#mistakes = answer?.moves.filter(move => move.mistake);
      this.#summary = summary(answer?.moves ?? [], this.#line.length);
      this.#jump(this.#mistakes?.[0]);
      this.#onChange();
    }
  }

  /** @param {ReviewedMove | undefined} mistake */
  #jump(mistake) {
    if (mistake) {
      this.#game.goTo(mistake.ply - 1, this.#line);
    }
  }

  #close() {
    this.#current.abort();
    this.#current = new AbortController();
    this.#mistakes = undefined;
    this.pending = false;
  }

  /** Returns how many moves a line has in common with the reviewed one. @param {Played[]} line */
  #sharedPlies(line) {
    const parting = line.findIndex(({ move }, ply) => move !== this.#line[ply]?.move);
    return parting < 0 ? line.length : parting;
  }
}

/** A review that runs out of time has only the last moves. */
function summary(/** @type {ReviewedMove[]} */ moves, /** @type {number} */ plies) {
  const count = moves.filter(move => move.mistake).length;
  const scope = moves.length < plies ? ` in the last ${counted(moves.length, 'move')}` : '';
  if (count > 0) {
    return counted(count, 'mistake') + scope;
  }
  const winner = moves.every(move => move.proved) && moves[0]?.winner;
  return winner === 'white' || winner === 'black'
    ? `No mistakes${scope}: ${capital(winner)} could force a win all along`
    : `No mistake found${scope}`;
}
