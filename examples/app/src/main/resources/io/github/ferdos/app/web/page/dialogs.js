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
