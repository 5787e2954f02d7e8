// Keyboard shortcuts. Each presses a control that a pointer can press too.

import { byId } from './dom.js';

const PLAIN = { u: 'undo', r: 'redo', n: 'new', h: 'hints', v: 'values' };

/** @param {KeyboardEvent} event */
export function shortcut(event) {
  if (event.altKey || document.querySelector('dialog[open]')) {
    return;
  }
  const control = controlFor(event);
  if (control) {
    event.preventDefault();
    control.click();
  }
}

/** @type {(event: KeyboardEvent) => HTMLElement | null} */
function controlFor({ key, ctrlKey, metaKey, shiftKey, target }) {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    return byId({ z: shiftKey ? 'redo' : 'undo', y: 'redo' }[letter]);
  }
  if (key === 'Escape') {
    return byId('notice-close');
  }
  // In a list, letters choose an entry.
  if (target instanceof HTMLSelectElement) {
    return null;
  }
  return letter === 'c' ? byId('colour').querySelector('input:not(:checked)') : byId(PLAIN[letter]);
}
