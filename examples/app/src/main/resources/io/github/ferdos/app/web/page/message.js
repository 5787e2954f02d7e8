// @ts-check
// Finds the games and the moves in a message, and leaves open what they mean.

import { linkAt } from './links.js';

/** @typedef {import('./address.js').Place & {depth: number}} Found its depth is in quotations */

/** Bounds on the search. The server takes no game of half this length. */
const [MAX_FOUND, MAX_LENGTH] = [3, 32 << 10];

/** A link's start. A browser's address bar may leave out the scheme. */
const LINK = /https?:|(?<![\w/.:])(?:localhost|127\.0\.0\.1):\d+\/\?/i;

const MOVE = String.raw`[a-z][1-9]\d?(?:=[wb])?`;
const NUMBER = String.raw`(?:\d{1,3}[.)…]+\s*)?`;
const MOVES = String.raw`${MOVE}(?:[\s,;>]*(?:and |then )?${NUMBER}${MOVE})*(?![\w@])`;

/** Under gravity a column is a move, by its letter or its number. */
const COLUMNS = String.raw`^ *(?:[a-z]|\d[\d ,]*)(?=!? *$)|(?<=\bplay |\bcolumn )\d(?![\w.]\w)`;

/** Returns the moves of a run without their numbers. @type {(run: string) => string} */
const plain = run => (run.match(RegExp(MOVE, 'gi')) ?? [run.trim()]).join(' ').toLowerCase();

/** @type {(text: string) => boolean} */
export const isOnlyMoves = text =>
  RegExp(`^(?:${NUMBER}${MOVES}|${COLUMNS})$`, 'i').test(text.trim());

/**
 * Returns the games that a text quotes least, as links or on one line, and each run of moves in its
 * own words.
 * @param {string} text
 * @param {string[]} variants their ids
 */
export function readMessage(text, variants) {
  let rest = text.slice(0, 8 * MAX_LENGTH).replace(/^#.*|\r/gm, '');
  /** @type {Found[]} */
  const found = [];

  /** @type {(index: number, length: number, game?: import('./address.js').Place) => void} */
  function take(index, length, game) {
    const marks = /^[\s>]*/.exec(rest.slice(rest.lastIndexOf('\n', index) + 1))?.[0] ?? '';
    found.push(...(game ? [{ ...game, depth: marks.split('>').length - 1 }] : []));
    rest = rest.slice(0, index) + '|'.repeat(length) + rest.slice(index + length);
  }

  for (let at, left = 100; left-- > 0 && (at = rest.search(LINK)) >= 0;) {
    const { length, address } = linkAt(rest.slice(at, at + MAX_LENGTH));
    take(at, length, address);
  }
  const position = RegExp(String.raw`\b(([a-z][\w-]{0,40})(?::\S{1,999})?)([\s>]+\d+[x×]\d+)?`
    + String.raw`([\s>]+[xo.#/]+[\s>]+(?:white|black))?(?:[\s>]+${NUMBER}(${MOVES}))?`, 'giy');
  for (const { index } of rest.matchAll(/\b[a-z]/gi)) {
    position.lastIndex = index;
    const [all, rules, id, size = '', diagram = '', moves = ''] = position.exec(rest) ?? [];
    // Any word before a size and moves is meant as a variant, so that an unknown one is refused.
    if (all && (variants.includes(id.toLowerCase()) ? size || moves : size && moves)) {
      const game = `${rules}${size}${diagram} ${plain(moves)}`.replace(/[\s>]+/g, ' ');
      take(index, all.length, { game });
    }
  }
  const least = Math.min(...found.map(game => game.depth));
  const runs = rest.replace(/^ *>.*/gm, '|')
    .match(RegExp(`(?<![\\w@])${MOVES}|${COLUMNS}`, 'gim'))?.map(plain) ?? [];
  // A list of moves may well go on after a word, such as "pass" or a remark.
  const joined = runs[0]?.includes(' ') ? [runs.join(' ')] : [];
  return {
    games: found.filter(game => game.depth === least).slice(0, MAX_FOUND),
    runs: [...new Set([...joined, ...runs])].slice(0, MAX_FOUND),
  };
}
