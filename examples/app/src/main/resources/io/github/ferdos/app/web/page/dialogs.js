// What every dialog does.

/**
 * Makes a dialog's form run an action. If that fails, the dialog stays open and says why.
 * @param {HTMLDialogElement} dialog
 * @param {() => Promise<void>} action
 */
export function onSubmit(dialog, action) {
  const problem = dialog.querySelector('.problem');
  let pending = false;
  dialog.querySelector('.cancel').addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => problem.replaceChildren());
  dialog.addEventListener('submit', event => {
    event.preventDefault();
    if (!pending) {
      pending = true;
      problem.replaceChildren();
      action()
        .then(() => dialog.close(), error => problem.replaceChildren(error.message))
        .finally(() => (pending = false));
    }
  });
}

/** Drops the rest of a double-click whose first click opened or closed a dialog. */
export function guardDoubleClicks() {
  /** @type {Element | null} */
  let firstIn = null;
  for (const type of ['mousedown', 'click']) {
    addEventListener(type, (/** @type {MouseEvent} */ event) => {
      const dialog = event.target instanceof Element ? event.target.closest('dialog') : null;
      if (event.detail === 1) {
        firstIn = dialog;
      } else if (event.detail > 1 && dialog !== firstIn) {
        event.preventDefault();
        event.stopPropagation();
      }
    }, { capture: true });
  }
}
