// @ts-check
// Lists what a pasted text may mean for the game on the board, and asks unless that is beyond doubt.

import { PEOPLE } from './address.js';
import * as api from './api.js';
import { letter } from './cells.js';
import { byId, html } from './dom.js';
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
  const digits = before.grid.gravity && /^[1-9 ,]+$/.test(run) && (!run[1] || parseInt(before.size) < 10);
  const moves = digits ? run.replace(/\d/g, digit => `${letter(Number(digit) - 1)} `) : run;
  const { start, history, variant, size } = run ? await api.show(`${place.game} ${moves}`) : before;
  const address = { ...place, game: lineText(start, history), ply: run ? undefined : place.ply };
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
    ?? `A new game opens: ${variant} ${size}, after ${counted(history.length, 'move')}.`;
  const replacing = {
    text: opens,
    game: address.game,
    losesNothing: game.tree.moves.length === 0 && !game.record,
    // No computer may play on in a friend's game.
    take: () => game.open({ ...address, ...PEOPLE }, { news: opens }),
  };
  const fits = start === game.tree.start && (shared > 0 || (main.length === 0 && game.record));
  if (!own && (!fits || game.puzzle || place.puzzle)) {
    return [replacing];
  }
  const isNew = shared < history.length;
  const parts = isNew && shared < main.length;
  const undoesResult = isNew && isConceded(game.tree, game.record);
  const text = (plays(run && (isNew || shared < main.length) ? before.history.length : shared, 'this game')
      ?? `This game has these moves already. The board goes to move ${history.length}.`)
    + (parts ? ` The old move ${shared + 1}, ${main[shared].move}, becomes a variation.` : '')
    + (undoesResult ? ' The result becomes a note.' : '');
  const joining = {
    text,
    game: address.game,
    main: isNew ? address.game : game.textOf(main),
    losesNothing: !parts && !undoesResult,
    take() {
      const tree = isNew ? promoted(withLine(game.tree, history, false), history) : game.tree;
      const pie = history.length > (tree.pie ?? 0) ? tree.pie : place.swap;
      const sent = own ? tree : { ...tree, seats: PEOPLE, pie };
      const { ply } = address;
      return game.open({ ...game.address, game: address.game, ply, tree: sent, paused: false }, { news: text });
    },
  };
  if (own || !parts) {
    return [joining];
  }
  return 2 * shared >= history.length ? [joining, replacing] : [replacing, joining];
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
  const earlier = view.history
    .flatMap(({ mover }, ply, all) => (ply > 0 && mover !== all[ply - 1].mover ? [game.text(ply)] : []));
  const places = new Set([game.text(game.ply), end, ...(puzzle ? [] : earlier.slice(-2).reverse())]);
  return runs.flatMap(run => {
    const replies = [...places].map(place => () => readingsOf(game, { game: place }, run, true));
    const whole = () => readingsOf(game, { game: `${tree.start} ${run}` });
    const retold = [main[0]?.move, main.map(({ move }) => move.charCodeAt(0) - 96).join('')]
      .some(opening => run.startsWith(opening));
    const isList = main.length > 0 && / |^\d\d/.test(run);
    return (!isList ? replies : retold ? [whole, ...replies] : [...replies, whole]).map(it => it());
  });
}

/** Takes the only reading if it loses nothing, and otherwise asks. @param {Promise<Reading[]>[]} attempts */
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
  const dialog = byId('ask-dialog');
  byId('readings').replaceChildren(...await Promise.all(readings.map(async ({ text, game, take }) => {
    const { documentElement } = new DOMParser().parseFromString(await api.picture(game), 'image/svg+xml');
    const button = html('button', { 'aria-label': text }, documentElement, text);
    button.addEventListener('click', () => take().catch(complain));
    return button;
  })));
  dialog.querySelector('.problem').replaceChildren(failure ? `The likeliest reading fails: ${failure.message}` : '');
  dialog.showModal();
  byId('readings').firstChild.focus();
}
