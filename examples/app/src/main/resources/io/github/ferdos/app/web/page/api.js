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
 * @property {number[]} sides of some square boards that it accepts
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
 * @property {string[]} changed the cells that the last move changed
 * @property {string | null} status
 * @property {Colour} toMove
 * @property {number} setUp how many set-up stones are still to come
 * @property {string[]} legal
 * @property {string[]} wins
 * @property {string[]} losses
 * @property {string[]} threats
 * @property {Colour | 'draw' | null} winner
 * @property {string[]} deciding
 * @property {string | null} reason why the game ended as it did
 * @property {Goal} goal
 * @property {boolean} wraps whether the deciding cells may meet across the edge
 * @property {number[]} passes the plies after which the other side had no move
 * @property {{hexagonal: boolean, firstRowOnTop: boolean, topAndBottom: Colour | null,
 *   absent: string[], gravity: boolean}} grid
 */

/** @typedef {{text: string, more: string, examples: string[][], names: string[],
 *   black: string | null}} Goal */
/** @typedef {{winner: Colour | 'draw', reason: string}} Result */

/**
 * One game of a text or a file.
 * @typedef {object} Upload
 * @property {string} game
 * @property {string | null} white
 * @property {string | null} black
 * @property {number} number which game of the text it is
 * @property {string | null} warning
 * @property {string[]} titles one for each game of the text
 * @property {string} name
 * @property {string} comment
 * @property {{comment: string, judgement: string}[]} notes by ply
 * @property {import('./tree.js').TreeMove[]} tree
 * @property {boolean} cut whether the record has more moves than the tree
 * @property {Result | null} result
 * @property {string} sgf
 */

/** @typedef {Omit<Upload, 'titles' | 'tree'> & {source: number}} GameRecord */

/** @typedef {{move: string, reason: string, text: string, cells: string[], winner: string}} Hint */
/** @typedef {'win' | 'loss' | 'draw' | null} Proof */
/** @typedef {{move: string, score: number, visits: number, proved: Proof, guess: boolean}} RatedMove */
/** @typedef {{score: number, moves: RatedMove[]}} Analysis */

/**
 * @typedef {object} ReviewedMove
 * @property {number} ply from 1
 * @property {string} move
 * @property {boolean} mistake
 * @property {boolean} proved
 * @property {string | null} better
 * @property {string | null} longer a move that holds out much longer in a lost game
 * @property {Value['winner']} winner with perfect play, before the move
 */

/** @typedef {{winner: Colour | 'draw' | 'unknown' | 'none', plies: number | null}} Value */
/** @typedef {Value & {best: string[], values: Record<string, Value>}} Solution */
/** @typedef {{white: string, black: string}} Players */

/** The failure of a request that never reached the server. */
export class Unreachable extends Error {}

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {RequestInit} [more]
 */
async function post(route, query, more) {
  const address = `api/${route}?${new URLSearchParams(query)}`;
  const response = await fetch(address, { method: 'POST', ...more }).catch(() => {
    throw new Unreachable('The server does not answer. Start ferdos serve again; nothing is lost.');
  });
  if (!response.ok) {
    const { error, explanation } = await response.json();
    throw Object.assign(new Error(error), { explanation });
  }
  return response;
}

/** @type {(...request: Parameters<typeof post>) => Promise<any>} */
const json = async (...request) => (await post(...request)).json();

/** @type {() => Promise<Menu>} */
export const list = () => json('list', {});

/**
 * Asks one of the routes that take a game.
 * @type {(route: string, game: string, signal?: AbortSignal, more?: object) => Promise<any>}
 */
export const ask = (route, game, signal, more) => json(route, { game, ...more }, { signal });

/** @type {(game: string, signal?: AbortSignal) => Promise<View>} */
export const show = (game, signal) => ask('show', game, signal);

/** Returns a source of signals, each of which aborts the one before it. */
export function latest() {
  let current = new AbortController();
  return () => {
    current.abort();
    return (current = new AbortController()).signal;
  };
}

/** Returns SVG. @type {(game: string) => Promise<string>} */
export const picture = async game => (await post('picture', { game })).text();

/** @type {(body: Blob, query: Record<string, string>) => Promise<Upload>} */
export const load = (body, query) => json('load', query, { body });

/** @type {(game: string, names: Partial<Players>, edits: object) => Promise<Blob>} */
export const save = async (game, names, edits) =>
  (await post('save-tree', { game, ...names }, { body: JSON.stringify(edits) })).blob();
