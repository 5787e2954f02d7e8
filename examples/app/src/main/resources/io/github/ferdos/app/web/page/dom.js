// Small helpers for the document. Text only ever enters it as text, never as markup.

/** @type {(id: string) => any} */
export const byId = id => document.getElementById(id);

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, `${value}`));
  element.append(...children);
  return element;
}

/**
 * @type {<T extends keyof HTMLElementTagNameMap>(tag: T,
 *   attributes?: Record<string, string | number>,
 *   ...children: (Node | string)[]) => HTMLElementTagNameMap[T]}
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @type {(tag: string, attributes?: Record<string, string | number>,
 *   ...children: (Node | string)[]) => SVGElement}
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * Sets an element's text only if it differs, since a screen reader announces every change.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/**
 * Makes a dialog's form run an action. If that fails, the dialog stays open and says why.
 * @param {HTMLDialogElement} dialog
 * @param {() => Promise<void>} action
 */
export function onSubmit(dialog, action) {
  const problem = dialog.querySelector('.problem');
  dialog.querySelector('.cancel').addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => problem.replaceChildren());
  dialog.addEventListener('submit', event => {
    event.preventDefault();
    problem.replaceChildren();
    action().then(() => dialog.close(), error => problem.replaceChildren(error.message));
  });
}
