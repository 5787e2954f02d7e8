// @ts-check
// Keeps a second press on a button from reaching whatever has taken that button's place.

/** How soon, and how near in pixels, a press must follow the one that closed a dialog. */
const [MILLISECONDS, NEAR] = [1500, 16];

/** The buttons that change the game, and then vanish or mean something else. */
const ONCE = '#edits, #news, #previous, #sides, #again';

/**
 * Drops the rest of a double click that began on such a button, or opened or closed a dialog; and a
 * slower press where a dialog's button just was.
 */
export function guardSecondPresses() {
  /** @type {{x: number, y: number, dialog: Element | null, once: Element | null} | undefined} */
  let first;
  let until = 0;
  const isNear = (/** @type {MouseEvent} */ { x, y }) =>
    first && Math.hypot(x - first.x, y - first.y) < NEAR;

  /** @param {MouseEvent} event a key's click has no count and no place */
  function guard(event) {
    const { target, detail, x, y } = event;
    const [dialog, once] = ['dialog', ONCE].map(it => /** @type {Element} */ (target).closest(it));
    const double = detail > 1 && first && (first.once || first.dialog !== dialog);
    if (double || (detail && first?.dialog && !dialog && isNear(event) && event.timeStamp < until)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (detail === 1) {
      [first, until] = [{ x, y, dialog, once }, Infinity];
    }
  }

  // The button's going down would give a cell the focus.
  addEventListener('mousedown', guard, { capture: true });
  addEventListener('click', guard, { capture: true });
  addEventListener('close', event => (until = event.timeStamp + MILLISECONDS), { capture: true });
  addEventListener('pointermove', event => (first = isNear(event) ? first : undefined));
}
