// The review of a finished game, which steps from mistake to mistake.

import * as api from './api.js';
import { cellOf } from './cells.js';
import { byId, html, on, setChildren, setShown, setText } from './dom.js';
import { complain } from './notice.js';
import { evenPlies } from './setup.js';
import { pathOf, sharedPlies } from './tree.js';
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
  #restart = api.latest();

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    game.addEventListener('open', () => this.#close());
    on('review', 'click', () => this.#start());
    on('next-mistake', 'click', () => {
      const reached = sharedPlies(game.view.history, this.#line);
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
    const reviewed = sharedPlies(view.history, this.#line) === ply;
    return reviewed ? this.#mistakes?.find(mistake => mistake.ply === ply + 1) : undefined;
  }

  /** What there is to say of the position shown. */
  get remark() {
    if (!this.here) {
      return '';
    }
    const { view } = this.#game;
    const { proved, better, longer } = this.here;
    const [played, other] = [this.here.move, better ?? longer].map(move => moveText(move, view));
    return `${capital(view.toMove)}’s ${played} ` + (longer
      ? `lost too soon. ${other} holds out longer.`
      : `${proved ? 'was' : 'looks like'} a mistake. ${other} is better.`);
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
    const signal = this.#close();
    this.#line = this.#game.view.history;
    this.pending = true;
    this.#onChange();
    const answer = await api.ask('review', this.#game.textOf(this.#line), signal)
      .catch(error => void (signal.aborted || complain(error)));
    if (!signal.aborted) {
      this.pending = false;
      const even = evenPlies(this.#game.tree, this.#line);
      const moves = answer?.moves.filter(({ ply }) => ply > even);
      this.#mistakes = moves?.filter(move => move.mistake || move.longer);
      this.#summary = summary(moves ?? [], this.#line.length - even);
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
    this.#mistakes = undefined;
    this.pending = false;
    return this.#restart();
  }
}

/** A review that runs out of time has only the last moves. */
function summary(/** @type {ReviewedMove[]} */ moves, /** @type {number} */ plies) {
  const counts = [counted(moves.filter(move => move.mistake).length, 'mistake'),
    counted(moves.filter(move => move.longer).length, 'hasty move')].filter(it => it[0] !== '0');
  const scope = moves.length < plies ? ` in the last ${counted(moves.length, 'move')}` : '';
  if (counts.length > 0) {
    return counts.join(' and ') + scope;
  }
  const winner = moves.every(move => move.proved) && moves[0]?.winner;
  return winner === 'white' || winner === 'black'
    ? `No mistakes${scope}: ${capital(winner)} could force a win all along`
    : `No mistake found${scope}`;
}
