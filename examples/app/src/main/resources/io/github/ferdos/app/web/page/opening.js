// The ways in which a game reaches the page: pasted, dropped or chosen as a file.

import { onSubmit } from './dialogs.js';
import { byId, on } from './dom.js';
import { complain } from './notice.js';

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
      () => dialog?.id === 'ask-dialog' || dialog?.close(),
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
