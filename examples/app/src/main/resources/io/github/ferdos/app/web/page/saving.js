// The ways in which a game leaves the page: as a file, or on the clipboard.

import { HUMAN, linkTo } from './address.js';
import * as api from './api.js';
import { html, on } from './dom.js';
import { complain, notify } from './notice.js';
import { SIDES } from './seats.js';
import { choiceOn, swappedIf } from './setup.js';
import { branchOf, mainLine } from './tree.js';
import { promote } from './variations.js';
import { counted } from './words.js';

/** @import { Game } from './game.js' */

/** Returns what the page has made of a record. @param {Game} game */
export const editsOf = ({ record, tree: { moves, removed } }) =>
  ({ sgf: record?.sgf, removed, tree: moves.map(({ ply, move }) => ({ ply, move })) });

/** @param {Game} game */
export function setUpSaving(game) {
  async function save() {
    const { record, view, tree } = game;
    const players = swappedIf(tree.seats, choiceOn(tree, mainLine(tree)));
    // A record keeps its names. Only a computer that plays on in it fills a gap.
    const [white, black] = SIDES.map(side => record?.[side]
      ?? (record && (record.result || players[side] === HUMAN) ? '' : players[side]));
    const file = await api.save(game.textOf(mainLine(tree)), { white, black }, editsOf(game));
    const href = URL.createObjectURL(file);
    html('a', { href, download: `ferdos-${view.variant.split(':')[0]}-${view.size}.sgf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const later = tree.length - view.history.length;
    if (branchOf(tree, view.history) > 0) {
      notify('Saved the whole game, with this line as a variation.');
    } else if (later > 0) {
      notify(`Saved the whole game, with ${counted(later, 'move')} after this position.`);
    }
  }

  /** @param {string} what @param {string} text */
  function copy(what, text) {
    // What two people send each other is their real game.
    if (SIDES.every(side => game.players[side] === HUMAN) && !game.record?.result
      && branchOf(game.tree, game.view.history) > 0) {
      promote(game, game.view.history);
    }
    navigator.clipboard.writeText(text).then(() => notify(`${what} copied.`), complain);
  }

  on('save', 'click', () => save().catch(complain));
  // A friend gets the board as it stands, without the moves that were undone.
  on('copy-moves', 'click', () => copy('Moves', game.text(game.ply)));
  on('copy-address', 'click', () =>
    copy('Link', linkTo({ ...game.address, game: game.text(game.ply), ply: undefined })));
}
