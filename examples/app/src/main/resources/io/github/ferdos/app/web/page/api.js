// The server's routes, and the shapes of their answers. The rules are all on the other side.

/** @typedef {'white' | 'black'} Colour */

/**
 * @typedef {object} Menu
 * @property {string} game the game to open with
 * @property {Variant[]} variants
 * @property {{id: string, description: string}[]} players
 */

/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} description
 * @property {string} size
 * @property {{name: string, value: string, description: string}[]} options
 */

/** @typedef {{move: string, colour: Colour, mover: Colour}} Played */

/**
 * A game at its last move. `legal`, `wins` and `losses` hold moves with their colour: `c3=w`.
 * @typedef {object} View
 * @property {string} variant
 * @property {string} size
 * @property {string} start the game before its first move
 * @property {Played[]} history
 * @property {string} board a diagram
 * @property {Colour} toMove
 * @property {number} setUp how many set-up stones are still to come
 * @property {string[]} legal
 * @property {string[]} wins
 * @property {string[]} losses
 * @property {string[]} threats
 * @property {Colour | 'draw' | null} winner
 * @property {string[]} deciding
 */

/** @typedef {{winner: Colour | 'draw' | 'unknown', plies: number | null}} Value */
/** @typedef {Value & {best: string[], values: Record<string, Value>}} Solution */
/** @typedef {{white: string, black: string}} Players */

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {RequestInit} [more]
 */
async function post(route, query, more) {
  const address = `api/${route}?${new URLSearchParams(query)}`;
  const response = await fetch(address, { method: 'POST', ...more }).catch(() => {
    throw new Error('The server does not answer. Start ferdos serve again; nothing is lost.');
  });
  if (!response.ok) {
    throw new Error((await response.json()).error);
  }
  return response;
}

/** @type {(...request: Parameters<typeof post>) => Promise<any>} */
const json = async (...request) => (await post(...request)).json();

/** @type {() => Promise<Menu>} */
export const list = () => json('list', {});

/** @type {(game: string, signal?: AbortSignal) => Promise<View>} */
export const show = (game, signal) => json('show', { game }, { signal });

/** @type {(game: string, player: string, signal: AbortSignal) => Promise<{move: string}>} */
export const move = (game, player, signal) => json('move', { game, player }, { signal });

/** @type {(game: string, signal: AbortSignal) => Promise<Solution>} */
export const solve = (game, signal) => json('solve', { game }, { signal });

/**
 * @type {(body: Blob | string, variant: string, size: string, toMove: string)
 *   => Promise<{game: string, white: string | null, black: string | null, games: number}>}
 */
export const load = (body, variant, size, toMove) =>
  json('load', { variant, size, toMove }, { body });

/** @type {(game: string, players: Players) => Promise<Blob>} */
export const save = async (game, players) => (await post('save', { game, ...players })).blob();
