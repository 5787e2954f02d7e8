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

/** @type {(id: string, type: string, listener: (event: any) => void) => void} */
export const on = (id, type, listener) => byId(id).addEventListener(type, listener);

/** Shows or hides elements by their ids. @param {Record<string, unknown>} shown */
export function setShown(shown) {
  Object.entries(shown).forEach(([id, visible]) => (byId(id).hidden = !visible));
}

/** @type {WeakMap<Element, unknown>} */
const drawnFrom = new WeakMap();

/**
 * Replaces an element's children only when their source changes, since a node that is replaced
 * loses the focus and any click that has begun on it.
 * @type {(id: string, source: unknown, children: () => (Node | string)[]) => void}
 */
export function setChildren(id, source, children) {
  if (drawnFrom.get(byId(id)) !== source) {
    drawnFrom.set(byId(id), source);
    // A long collection has more games than a call can have arguments.
    byId(id).replaceChildren();
    children().forEach(child => byId(id).append(child));
  }
}
