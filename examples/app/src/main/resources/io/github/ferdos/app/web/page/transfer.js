// The ways in and out of the page: the clipboard, files and dropping.

import { linkTo } from './address.js';
import * as api from './api.js';
import { onSubmit } from './dialogs.js';
import { byId, html, on } from './dom.js';
import { complain, notify } from './notice.js';
import { SIDES } from './seats.js';
import { counted } from './words.js';

/** @import { Game } from './game.js' */
/** @import { Records } from './records.js' */

const PICTURE = 'That is a picture, which cannot be read. Use moves, a link or a record.';

/** @param {Records} records */
export function setUpOpening(records) {
  /** @param {File} file */
  const openFile = file =>
    records.openFile(file).catch(error => {
      throw new Error(`${file.name}: ${error.message}`);
    });

  /** @param {DataTransfer} data */
  async function receive(data) {
    const [file] = data.files;
    const text = data.getData('text');
    // A spreadsheet copies a picture of its cells beside their text.
    const picture = file?.type.startsWith('image/');
    if (file && !picture) {
      await openFile(file);
    } else if (text.trim()) {
      await records.openText(text);
    } else {
      throw new Error(picture ? PICTURE : 'There is nothing to paste. Copy moves or a link first.');
    }
  }

  /** @param {Event} event @param {DataTransfer} data */
  function take(event, data) {
    /** @type {HTMLDialogElement | null} */
    const dialog = document.querySelector('dialog[open]');
    // In a dialog, text is for its fields.
    if (dialog && data.getData('text').trim() && (event.type === 'paste' || !data.files.length)) {
      return;
    }
    event.preventDefault();
    receive(data).then(
      () => dialog?.close(),
      dialog ? error => dialog.querySelector('.problem').replaceChildren(error.message) : complain);
  }

  document.addEventListener('paste', event => take(event, event.clipboardData));
  document.addEventListener('dragover', event => event.preventDefault());
  document.addEventListener('drop', event => take(event, event.dataTransfer));

  on('paste', 'click', () => {
    byId('paste-dialog').showModal();
    byId('text').select();
  });
  onSubmit(byId('paste-dialog'), () => records.openText(byId('text').value, byId('to-move').value));

  const picker = byId('file');
  on('load', 'click', () => picker.click());
  on('file', 'change', async () => {
    await Promise.all([...picker.files].map(openFile)).catch(complain);
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  });
}

/** @param {Game} game */
export function setUpSaving(game) {
  async function save() {
    const { record, players, view } = game;
    // A record's name stays until someone else takes that seat.
    const [white, black] = SIDES.map(side =>
      (record?.seats[side] === players[side] ? record[side] ?? '' : players[side]));
    // Looking back through a game undoes its moves too, and a file must not lose those.
    const href = URL.createObjectURL(await api.save(game.text(), { white, black }, record?.sgf));
    html('a', { href, download: `ferdos-${view.variant.split(':')[0]}-${view.size}.sgf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const later = game.line.length - game.ply;
    if (later > 0) {
      notify(`Saved the whole game, with ${counted(later, 'move')} after this position.`);
    }
  }

  /** @param {string} what @param {string} text */
  const copy = (what, text) =>
    navigator.clipboard.writeText(text).then(() => notify(`${what} copied.`), complain);

  on('save', 'click', () => save().catch(complain));
  // A friend gets the board as it stands, without the moves that were undone.
  on('copy-moves', 'click', () => copy('Moves', game.text(game.ply)));
  on('copy-address', 'click', () =>
    copy('Link', linkTo({ ...game.address, game: game.text(game.ply), ply: undefined })));
}
