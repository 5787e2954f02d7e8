// The ways in which a game leaves the page: as a file, or on the clipboard.

import { linkTo } from './address.js';
import * as api from './api.js';
import { html, on } from './dom.js';
import { complain, notify } from './notice.js';
import { SIDES } from './seats.js';
import { branchOf, mainLine } from './tree.js';
import { counted } from './words.js';

/** @import { Game } from './game.js' */

/** @param {Game} game */
export function setUpSaving(game) {
  async function save() {
    const { record, players, view, tree } = game;
    // A record's name stays until someone else takes that seat.
    const [white, black] = SIDES.map(side =>
      (record?.seats[side] === players[side] ? record[side] ?? '' : players[side]));
    // Looking back through a game undoes its moves too, and a file must not lose those.
    const moves = tree.moves.map(({ ply, move }) => ({ ply, move }));
    const edits = { sgf: record?.sgf, removed: tree.removed, tree: moves };
    const file = await api.save(game.textOf(mainLine(tree)), { white, black }, edits);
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
    game.share();
    navigator.clipboard.writeText(text).then(() => notify(`${what} copied.`), complain);
  }

  on('save', 'click', () => save().catch(complain));
  // A friend gets the board as it stands, without the moves that were undone.
  on('copy-moves', 'click', () => copy('Moves', game.text(game.ply)));
  on('copy-address', 'click', () =>
    copy('Link', linkTo({ ...game.address, game: game.text(game.ply), ply: undefined })));
}
