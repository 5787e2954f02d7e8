// Reads a link to a game in a message, as mail and chat programs leave it.

import { parseQuery } from './address.js';

/** A word after white space. A new line may start with the marks of a quotation. */
const WORD = /([^\S\n]*\n[\s>]*|\s+|^)([^\s<>"“”]+)/gy;

/** Returns the length of the link that starts a text, broken or not, and any address in it. */
export function linkAt(/** @type {string} */ text) {
  let [link, length] = ['', 0];
  for (const [piece, gap, word] of text.matchAll(WORD)) {
    if (link && !continues(link, gap, word)) {
      break;
    }
    link += word;
    length += piece.length;
  }
  link = link.split('](')[0].replace(/[.,;:!?'’)\]*_]+$/, '');
  const query = /\?([^#]*)/.exec(link.replaceAll('&amp;', '&'))?.[1] ?? '';
  // A mail server may wrap the link in one of its own.
  const inner = [...new URLSearchParams(query).values()].map(value => value.split('?')[1] ?? '');
  return { length, address: [query, ...inner].map(parseQuery).find(({ game }) => game) };
}

/** @type {(link: string, gap: string, word: string) => boolean} */
function continues(link, gap, word) {
  if (/https?:/i.test(word) || (/\?.*=/.test(link) && /\?\w+=/.test(word))) {
    return false;
  }
  // A link cannot end on a separator, and words seldom hold one.
  if (/([+&=]|%\w?)$/.test(link) || /[+&%]|=(?![wb]\W*$)/.test(word)) {
    return true;
  }
  // That leaves the end of a last number, such as the 2 of a12 or the x5 of 7x5.
  return gap.includes('\n') && /game=[^&]*$/.test(link) && /^x?\d*(=[wb])?\W*$/.test(word);
}
