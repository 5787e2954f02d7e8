// @ts-check
// Keeps a second press on a dialog's button from reaching what the dialog covered.

/** How soon, and how near in pixels, a press must follow the one that closed a dialog. */
const [MILLISECONDS, NEAR] = [1500, 16];

export function guardSlowPresses() {
  /** @type {{x: number, y: number, until: number} | undefined} */
  let first;

  const isNear = (/** @type {MouseEvent} */ { clientX, clientY }) =>
    first !== undefined && Math.hypot(clientX - first.x, clientY - first.y) < NEAR;

  /** @param {MouseEvent} event */
  function onPress(event) {
    if (event.target instanceof Element && event.target.closest('dialog')) {
      // A key's click has no place. The dialog may take its time to close.
      first = event.detail ? { x: event.clientX, y: event.clientY, until: Infinity } : undefined;
    } else if (event.detail > 0 && isNear(event) && performance.now() < (first?.until ?? 0)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // The button's going down would give a cell the focus.
  addEventListener('mousedown', onPress, { capture: true });
  addEventListener('click', onPress, { capture: true });
  addEventListener('close', () => {
    first &&= { ...first, until: performance.now() + MILLISECONDS };
  }, { capture: true });
  addEventListener('pointermove', event => {
    first = isNear(event) ? first : undefined;
  });
}
