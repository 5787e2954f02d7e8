// Finds a link to a game in a message, as mail and chat programs leave it.

import { parseQuery } from './address.js';
import { quoteDepth } from './mail.js';

/** Bounds on the search. The server takes no game of half this length. */
const [MAX_LINKS, MAX_LENGTH] = [100, 32 << 10];

/** A link's start. A browser's address bar may leave out the scheme. */
const START = /https?:|(?<![\w/.:])(?:localhost|127\.0\.0\.1):\d+\/\?/gi;

/** A word after white space. A new line may start with the marks of a quotation. */
const WORD = /([^\S\n]*\n[\s>]*|\s+|^)([^\s<>"“”]+)/gy;

/**
 * Returns the address in the first link to a game on any board, or null if there is none. Links
 * that a mail quotes come last.
 * @param {string} text
 */
export function addressInText(text) {
  // A link in a record's comment is part of that record.
  if (/\(\s*;/.test(text)) {
    return null;
  }
  const message = text.replace(/^#.*/gm, '');
  const starts = [...message.matchAll(START)].slice(0, MAX_LINKS)
    .map(({ index }) => ({ index, depth: quoteDepth(message, index) }));
  for (const { index, depth } of starts.sort((a, b) => a.depth - b.depth)) {
    const link = linkAt(message.slice(index, index + MAX_LENGTH))
      .replace(/[.,;:!?'’)\]*_]+$/, '');
    const query = /\?([^#]*)/.exec(link.replaceAll('&amp;', '&'))?.[1] ?? '';
    // A mail server may wrap the link in one of its own.
    const inner = [...new URLSearchParams(query).values()].map(value => value.split('?')[1] ?? '');
    const address = [query, ...inner].map(parseQuery).find(({ game }) => game);
    if (address) {
      return { ...address, quoted: depth > 0 };
    }
  }
  return null;
}

/** Returns the link that starts a text, with the pieces that were broken off it. */
function linkAt(/** @type {string} */ text) {
  let link = '';
  for (const [, gap, word] of text.matchAll(WORD)) {
    if (link && !continues(link, gap, word)) {
      break;
    }
    link += word;
  }
  return link.split('](')[0];
}

/** @type {(link: string, gap: string, word: string) => boolean} */
function continues(link, gap, word) {
  if (/https?:/i.test(word) || (/\?.*=/.test(link) && /\?\w+=/.test(word))) {
    return false;
  }
  // A link cannot end on a separator, and words seldom hold one.
  if (/([+&=]|%\w?)$/.test(link) || /[+&=%]/.test(word)) {
    return true;
  }
  // That leaves the end of a last number, such as the 2 of a12 or the x5 of 7x5.
  return gap.includes('\n') && /^x?\d+\W*$/.test(word);
}
