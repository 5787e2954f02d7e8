// The address holds the line on the board: ?game=misere+5x5+c3+b2&white=human&black=medium&ply=1
// The tree, a record and a pause stay with the address in the browser's history. That drops the
// state of a page that fails to load, as while the server is stopped, so the session has a copy.

/** @import { GameRecord, Players } from './api.js' */

/**
 * @typedef {object} Place
 * @property {string} game
 * @property {number} [ply] how many of its moves are on the board, if not all
 * @property {{from: number, within: number}} [puzzle] its first ply, and the plies allowed
 * @property {number} [swap] how many moves come before the pie rule's choice, if that is to come
 * @property {number} [even] White's score, if the moves are an even opening
 * @property {import('./tree.js').Tree} [tree]
 * @property {Address} [left] the game that puzzles interrupted
 * @property {GameRecord} [record]
 * @property {boolean} [paused] whether the computers wait
 */

/** @typedef {Players & Place} Address */

/** The player who moves by hand. */
export const HUMAN = 'human';

export const PEOPLE = { white: HUMAN, black: HUMAN };

const OPPONENT = 'medium';

const SHAPE = String.raw`(?:line\d+|[./]*x[x./]*)`;
/** In a query, a `+` that someone typed between two shapes has become this space. */
const BETWEEN_SHAPES =
  new RegExp(` (?<=[:,]shape=(?:${SHAPE} )+)(?=${SHAPE}(?:[ ,]|$))`, 'g');

/** The query that needs no writing. */
let written = '';
/** Whether the next write must leave the present address in the browser's history. */
let kept = false;

/**
 * Reads a query. A side that it leaves out is a person, and a game that it leaves out is empty.
 * @param {string} text
 * @returns {Address}
 */
export function parseQuery(text) {
  const query = new URLSearchParams(text);
  const [ply, from, within, swap] = ['ply', 'from', 'within', 'swap']
    .map(key => (/^\d+$/.test(query.get(key) ?? '') ? Number(query.get(key)) : undefined));
  return {
    game: (query.get('game') ?? '').replace(BETWEEN_SHAPES, '+'),
    white: query.get('white') || HUMAN,
    black: query.get('black') || HUMAN,
    ply,
    swap,
    puzzle: within ? { from: from ?? 0, within } : undefined,
  };
}

/**
 * Reads the current address. One that says nothing seats a computer, which waits if it is first.
 * @param {string} fallback the game to use if it names none
 * @returns {Address}
 */
export function readAddress(fallback) {
  written = '';
  kept = false;
  const address = parseQuery(location.search);
  const welcome = location.search ? {} : { black: OPPONENT, paused: true };
  history.replaceState(history.state ?? JSON.parse(sessionStorage.getItem(location.search)), '');
  return { ...address, game: address.game || fallback, ...welcome, ...history.state };
}

/** @param {Address} address */
export function writeAddress(address) {
  const { tree, left, record, paused } = address;
  const state = { tree, left, record, paused, follows: history.state?.follows };
  if (format(address) === written) {
    history.replaceState(state, '');
  } else {
    written = format(address);
    state.follows ||= kept;
    if (!kept) {
      sessionStorage.removeItem(location.search);
    }
    history[kept ? 'pushState' : 'replaceState'](state, '', written);
    kept = false;
  }
  try {
    sessionStorage.setItem(location.search, JSON.stringify(state));
  } catch {
    // This makes room for the next copy, and an older one would bring back older moves.
    sessionStorage.clear();
  }
}

/**
 * Makes Back return to the present address once another game has been written.
 * @param {Address} [standIn] a game that may be shown meanwhile without changing it
 */
export function keepAddress(standIn) {
  kept = true;
  written = standIn ? format(standIn) : '';
}

/** @type {(address: Address) => string} */
export const linkTo = address => new URL(format(address), location.href).href;

/**
 * Returns an address's query, with no more escapes than it needs, so that people can read it.
 * @param {Address} address
 */
function format({ game, white, black, ply, swap, puzzle }) {
  const keys = Object.entries({ game, white, black, ply, swap, ...puzzle });
  const query = new URLSearchParams(
    keys.filter(([, value]) => value !== undefined).map(([key, value]) => [key, `${value}`]));
  return `?${query}`.replace(/%(2C|2F|3A|3D)/g, decodeURIComponent);
}
