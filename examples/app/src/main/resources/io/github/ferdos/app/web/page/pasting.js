// @ts-check
// Lists what a pasted text may mean for the game on the board, and asks if there is any doubt.

import { PEOPLE } from './address.js';
import * as api from './api.js';
import { letter } from './cells.js';
import { byId, html, setText } from './dom.js';
import { complain } from './notice.js';
import { isConceded, lineText, mainLine, promoted, sharedPlies, withLine } from './tree.js';
import { capital, counted } from './words.js';

/** @import { Place } from './address.js' */
/** @import { Game } from './game.js' */

/**
 * One thing that a text may mean. If it joins the game on the board, `main` is the new main line.
 * @typedef {{text: string, game: string, main?: string, losesNothing: boolean,
 *   take: () => Promise<void>}} Reading
 */

/**
 * Returns the ways to take some moves after a game: into the tree if they fit it, or in its place.
 * @param {Game} game
 * @param {Place} place
 * @param {string} [run] the moves
 * @param {boolean} [own] whether the place is on the page, and not from the text
 * @returns {Promise<Reading[]>}
 */
export async function readingsOf(game, place, run = '', own = false) {
  const before = await api.show(place.game);
  // Among cells, a column must go by its letter. On a wide board, 12 may be one column or two.
  const digits = before.grid.gravity && (parseInt(before.size) < 10 ? /^\d/ : /^\d$/).test(run);
  const moves = digits ? run.replace(/\d/g, digit => `${letter(Number(digit) - 1)} `) : run;
  const { start, history, variant, size } = run ? await api.show(`${place.game} ${moves}`) : before;
  const line = { game: lineText(start, history), ply: run ? undefined : place.ply };
  const main = mainLine(game.tree);
  const shared = sharedPlies(main, history);

  /** @type {(from: number, where: string) => string} */
  function plays(from, where) {
    const [first, ...more] = history.slice(from);
    const then = more.length > 3 ? counted(more.length, 'move') : more.map(it => it.move).join(' ');
    return first && `${capital(first.mover)} plays ${first.move} as move ${from + 1} of ${where}`
      + `${then && `, then ${then}`}.`;
  }

  const opens = plays(before.history.length, `a new game, ${variant} ${size}`)
    ?? `A new game opens: ${variant} ${size}.`;
  const replacing = {
    text: opens,
    game: line.game,
    losesNothing: game.tree.moves.length === 0 && !game.record,
    // No computer may play on in a friend's game.
    take: () => game.open({ ...place, ...line, ...PEOPLE }, { news: opens }),
  };
  const fits = start === game.tree.start && (shared > 0 || (main.length === 0 && game.record));
  if (!own && (!fits || game.puzzle || place.puzzle)) {
    return [replacing];
  }
  const isNew = shared < history.length;
  const parts = isNew && shared < main.length;
  const undoesResult = isNew && isConceded(game.tree, game.record);
  const from = own && (isNew || shared < main.length) ? before.history.length : shared;
  const text = (plays(from, 'this game')
      ?? `This game has these moves already. The board goes to move ${history.length}.`)
    + (parts ? ` The old move ${shared + 1}, ${main[shared].move}, becomes a variation.` : '')
    + (undoesResult ? ' The result becomes a note.' : '');
  const joining = {
    text,
    game: line.game,
    main: isNew ? line.game : game.textOf(main),
    losesNothing: !parts && !undoesResult,
    take() {
      const tree = isNew ? promoted(withLine(game.tree, history, false), history) : game.tree;
      const pie = place.swap ?? (history.length > (tree.pie ?? 0) ? tree.pie : undefined);
      const sent = own ? tree : { ...tree, seats: PEOPLE, pie };
      return game.open({ ...game.address, ...line, tree: sent, paused: false }, { news: text });
    },
  };
  const both = 2 * shared >= history.length ? [joining, replacing] : [replacing, joining];
  return own || !parts ? [joining] : both;
}

/**
 * Returns an attempt at each reading of a message, the likeliest first.
 * @param {Game} game
 * @param {ReturnType<import('./message.js').readMessage>} message
 */
export function attemptsAt(game, { games, runs }) {
  const { tree, view, puzzle } = game;
  const main = mainLine(tree);
  const end = game.textOf(main);
  if (games.length > 0) {
    const [first] = games;
    // A sentence may well name the move that its own link ends with.
    const replies = runs.filter(run => first.depth > 0 || !first.game.endsWith(` ${run}`));
    const goneOn = end.startsWith(`${first.game} `);
    return [
      ...replies.map(run => readingsOf(game, first, run)),
      ...(goneOn ? replies : []).map(run => readingsOf(game, { game: end }, run, true)),
      ...(replies.length > 0 && first.depth > 0 ? [] : games).map(each => readingsOf(game, each)),
    ];
  }
  // The last two turns on the board may have been only tries.
  const earlier = [...view.history.keys()]
    .filter(ply => !puzzle && ply > 0 && view.history[ply].mover !== view.history[ply - 1].mover);
  const places = [game.text(game.ply), end, ...earlier.slice(-2).reverse().map(it => game.text(it))];
  // Several moves that begin as this game does are most likely that game, told from its start.
  const openings = [main[0]?.move, main.map(({ move }) => move.charCodeAt(0) - 96).join('')];
  return runs.flatMap(run => {
    const whole = / |^\d\d/.test(run) ? [readingsOf(game, { game: tree.start }, run)] : [];
    const replies = [...new Set(whole.length && !main.length ? [] : places)]
      .map(place => readingsOf(game, { game: place }, run, true));
    return openings.some(it => run.startsWith(it)) ? [...whole, ...replies] : [...replies, ...whole];
  });
}

/** Takes a lone reading that loses nothing, or else asks. @param {Promise<Reading[]>[]} attempts */
export async function offer(attempts) {
  const results = await Promise.allSettled(attempts);
  const all = results.flatMap(result => (result.status === 'fulfilled' ? result.value : []));
  const readings = all.filter((one, index) =>
    index === all.findIndex(({ game, main }) => game === one.game && main === one.main));
  const failure = results[0].status === 'rejected' && results[0].reason;
  if (readings.length === 0) {
    throw failure;
  }
  if (readings.length === 1 && readings[0].losesNothing && !failure) {
    return readings[0].take();
  }
  const pictures = await Promise.all(readings.map(({ game }) => api.picture(game)));
  byId('readings').replaceChildren(...readings.map(({ text, take }, index) => {
    const picture = new DOMParser().parseFromString(pictures[index], 'image/svg+xml');
    const button = html('button', { 'aria-label': text }, picture.documentElement, text);
    button.addEventListener('click', () => take().catch(complain));
    return button;
  }));
  setText('doubt', failure ? `The likeliest reading fails: ${failure.message}` : '');
  byId('ask-dialog').showModal();
  byId('readings').firstChild.focus();
}
