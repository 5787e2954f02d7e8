// @ts-check
// What a pasted text means for the game on the board: a reply, more of that game, or another.

import { HUMAN } from './address.js';
import * as api from './api.js';
import { lineInPlay, mainLine, pathOf, startsWith } from './tree.js';
import { counted } from './words.js';

/** @import { View } from './api.js' */
/** @import { Game } from './game.js' */
/** @import { Tree } from './tree.js' */

/** A few moves and nothing else, perhaps with their numbers. */
const BARE_MOVES =
  /^(?:(?:\d+[.)…]+\s*)?[a-z][1-9]\d?(?:=[wb])?(?:[\s,;]+|(?=[a-z])|[.!]?$)){1,6}$/i;

/** The most stones that a turn has, once any set-up is over. */
const TURN = 3;

/** Returns the moves of a text that holds nothing else. @type {(text: string) => string[]} */
export function bareMoves(text) {
  // Under gravity a column is a move, by its letter or its number.
  if (/^[a-z1-9]$/i.test(text)) {
    return [/\d/.test(text) ? 'abcdefghi'[Number(text) - 1] : text];
  }
  return (BARE_MOVES.test(text) && text.match(/[a-z]\d+(=[wb])?/gi)) || [];
}

/**
 * Plays one turn's moves at the end of the game, and says whether the text was that.
 * @param {Game} game
 * @param {string} text
 */
export async function playReply(game, text) {
  const moves = bareMoves(text);
  const line = lineInPlay(game.tree, game.view.history);
  const end = game.textOf(line);
  if (moves.length === 0 || (moves.length > 1 && !(await isOneTurn(end, moves)))) {
    return false;
  }
  const reply = moves.join(' ');
  if ((game.record?.game === end && game.record.result) || (await api.show(end)).winner) {
    throw new Error(`The game is over, so ${reply} cannot be played.`);
  }
  const { history } = await api.show(`${end} ${reply}`).catch(error => {
    error.message = error.message.replace(/^.*"(.+)": the cell (is .*)/, '$1 $2. The game stays.');
    throw error;
  });
  const news = `Played ${history.slice(line.length).map(played => played.move).join(' ')}.`;
  const tree = { ...game.tree, shared: game.tree.shared && history, sent: false };
  await game.open(
    { ...game.address, game: game.textOf(history), tree, ply: undefined, paused: false }, { news });
  return true;
}

/**
 * Returns whether one side has so many moves in a row. A legal move stands in for one that is not,
 * so that a faulty reply is still known for a reply.
 * @param {string} game
 * @param {string[]} moves
 */
async function isOneTurn(game, moves) {
  let view = await api.show(game);
  const side = view.toMove;
  let text = game;
  for (const move of moves.slice(0, -1)) {
    if (view.winner || view.toMove !== side) {
      return false;
    }
    const standIn = `${text} ${view.legal.find(legal => !view.wins.includes(legal)) ?? move}`;
    text = await api.show(`${text} ${move}`).then(() => `${text} ${move}`, () => standIn);
    view = await api.show(text);
  }
  return view.toMove === side;
}

/**
 * Returns whether a game goes on from a tree's, or parts from its moves by no more than a turn.
 * @param {Tree} tree
 * @param {Pick<View, 'start' | 'history'>} other
 * @param {boolean} named whether the tree has a record, which is worth keeping even with no moves
 */
export function continues(tree, { start, history }, named) {
  const known = pathOf(tree, history).length;
  if (start !== tree.start || known === 0) {
    return start === tree.start && named && tree.length === 0;
  }
  return history.length - known <= TURN
    || [mainLine(tree), tree.shared ?? mainLine(tree)].some(line => startsWith(history, line));
}

/**
 * Adds a friend's moves to the game if they continue it, and says whether they did.
 * @param {Game} game
 * @param {{game: string, ply?: number, swap?: number}} friends as an address gives it
 */
export async function takeSequel(game, { game: text, ply, swap }) {
  const view = await api.show(text);
  if (game.puzzle || !continues(game.tree, view, Boolean(game.record))) {
    return false;
  }
  const added = view.history.length - pathOf(game.tree, view.history).length;
  const news = added > 0 ? `Added ${counted(added, 'move')}.` : 'The game has these moves already.';
  const tree = { ...game.tree, shared: view.history, sent: false };
  // No computer may play on in a friend's game.
  const seats = { white: HUMAN, black: HUMAN };
  const record = game.record && { ...game.record, seats };
  await game.open({ game: text, ...seats, ply, swap, pie: game.pie, tree, record }, { news });
  return true;
}
