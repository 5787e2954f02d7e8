// Keyboard shortcuts. Each presses a control that a pointer can press too.

import { byId } from './dom.js';

const PLAIN = {
  u: 'undo', r: 'redo', n: 'new', h: 'hints', v: 'values', e: 'evaluation', t: 'hint', p: 'pause',
};

/** @param {KeyboardEvent} event */
export function shortcut(event) {
  if (event.altKey || document.querySelector('dialog[open], .offline')) {
    return;
  }
  const control = controlFor(event);
  if (control && !control.closest('[hidden]')) {
    event.preventDefault();
    control.closest('details')?.setAttribute('open', '');
    control.click();
  }
}

/** @type {(event: KeyboardEvent) => HTMLElement | null} */
function controlFor({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    return byId({ z: shiftKey ? 'redo' : 'undo', y: 'redo' }[letter]);
  }
  if (key === 'Escape') {
    return byId('notice-close');
  }
  return letter === 'c' ? byId('colour').querySelector('input:not(:checked)') : byId(PLAIN[letter]);
}
