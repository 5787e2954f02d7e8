// The address holds the whole game: ?game=misere+5x5+c3+b2&white=human&black=medium&ply=1

/** @import { Players } from './api.js' */

/** @typedef {Players & {game: string, ply?: number}} Address */

/** The player who moves by hand. */
export const HUMAN = 'human';

const OPPONENT = 'medium';

/** The query that needs no writing. */
let written = '';
/** Whether the next write must leave the present address in the browser's history. */
let kept = false;

/**
 * Reads the current address. A side that it leaves out is a person, unless it says nothing at all.
 * @param {string} fallback the game to use if it names none
 * @returns {Address}
 */
export function readAddress(fallback) {
  written = '';
  kept = false;
  const query = new URLSearchParams(location.search);
  const ply = query.get('ply') ?? '';
  return {
    game: query.get('game') || fallback,
    white: query.get('white') || HUMAN,
    black: query.get('black') || (location.search ? HUMAN : OPPONENT),
    ply: /^\d+$/.test(ply) ? Number(ply) : undefined,
  };
}

/**
 * Returns the game in a link to any board, or null if the text is no such link.
 * @param {string} text
 */
export function gameInLink(text) {
  const query = /^https?:[^\s?]*\?([^\s#]*)/.exec(text.trim())?.[1];
  return new URLSearchParams(query).get('game');
}

/** @param {Address} address */
export function writeAddress(address) {
  if (format(address) !== written) {
    written = format(address);
    history[kept ? 'pushState' : 'replaceState'](null, '', written);
    kept = false;
  }
}

/**
 * Makes Back return to the present address once it has changed.
 * @param {Address} [standIn] a game that may be shown meanwhile without changing it
 */
export function keepAddress(standIn) {
  kept = true;
  written = standIn ? format(standIn) : written;
}

/**
 * Returns an address's query, with no more escapes than it needs, so that people can read it.
 * @param {Address} address
 */
function format({ game, white, black, ply }) {
  const query = new URLSearchParams({ game, white, black });
  if (ply !== undefined) {
    query.set('ply', String(ply));
  }
  return `?${query}`.replace(/%(2C|2F|3A|3D)/g, decodeURIComponent);
}
