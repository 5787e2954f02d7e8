// @ts-check
// Tells a mail's own words from those that it quotes.

/** Returns how many marks of quotation open the line at an index of a text. */
export function quoteDepth(/** @type {string} */ text, /** @type {number} */ index) {
  const line = text.slice(text.lastIndexOf('\n', index) + 1, index);
  return /^[\s>]*/.exec(line)?.[0].replace(/\s/g, '').length ?? 0;
}

/** Returns the lines above a mail's first quotation, or none if it quotes nothing. */
export function ownLines(/** @type {string} */ text) {
  const quotation = text.search(/^[^\S\n]*>/m);
  return text.slice(0, Math.max(0, quotation)).split('\n').map(line => line.trim()).filter(Boolean);
}
