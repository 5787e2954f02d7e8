// Games in and out of the page: pasting, loading, saving and copying.

import { HUMAN, gameInLink } from './address.js';
import * as api from './api.js';
import { byId, html, onSubmit } from './dom.js';
import { complain, dismiss, notify } from './notice.js';

/** @import { Menu } from './api.js' */
/** @import { Game } from './game.js' */

/** The server's limit. It stops reading there, and a browser that is still sending misses why. */
const MAX_BYTES = 1 << 20;

/** @param {Game} game @param {Menu} menu */
export function setUpRecords(game, menu) {
  /** @param {Blob} content @param {string} [toMove] */
  async function load(content, toMove = '') {
    if (content.size > MAX_BYTES) {
      throw new Error('the text is larger than 1 MiB');
    }
    const read = await api.load(content, game.view.variant, game.view.size, toMove);
    // Only a computer that the record names takes a seat: none may play on in a friend's game.
    const seat = (/** @type {string | null} */ name) =>
      menu.players.some(player => player.id === name) ? name : HUMAN;
    dismiss();
    await game.open({ game: read.game, white: seat(read.white), black: seat(read.black) });
    if (read.games > 1) {
      notify(`This is the first of ${read.games} games in the record.`);
    }
  }

  /** @param {string} text @param {string} [toMove] */
  const loadText = (text, toMove) => load(new Blob([gameInLink(text) ?? text]), toMove);

  /** @param {File} file */
  const loadFile = file =>
    load(file).catch(error => complain(new Error(`${file.name}: ${error.message}`)));

  async function save() {
    const href = URL.createObjectURL(await api.save(game.text(), game.players));
    const name = `ferdos-${game.view.variant.split(':')[0]}-${game.view.size}.sgf`;
    html('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {string} what @param {string} text */
  const copy = (what, text) =>
    navigator.clipboard.writeText(text).then(() => notify(`${what} copied.`), complain);

  byId('save').addEventListener('click', () => save().catch(complain));
  byId('copy-moves').addEventListener('click', () => copy('Moves', game.text()));
  byId('copy-address').addEventListener('click', () => copy('Link', location.href));

  byId('paste').addEventListener('click', () => {
    byId('paste-dialog').showModal();
    byId('text').select();
  });
  onSubmit(byId('paste-dialog'), () => loadText(byId('text').value, byId('to-move').value));
  document.addEventListener('paste', event => {
    const text = event.clipboardData.getData('text');
    if (text && !document.querySelector('dialog[open]')) {
      loadText(text).catch(complain);
    }
  });

  const picker = byId('file');
  byId('load').addEventListener('click', () => picker.click());
  picker.addEventListener('change', async () => {
    await Promise.all([...picker.files].map(loadFile));
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  });
  document.addEventListener('dragover', event => event.preventDefault());
  document.addEventListener('drop', event => {
    const [file] = event.dataTransfer.files;
    if (file) {
      event.preventDefault();
      loadFile(file);
    }
  });
}
