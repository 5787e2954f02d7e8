// @ts-check
// Keeps a second press on a button from reaching whatever has taken that button's place.

/** How soon, and how near in pixels, a press must follow the one that closed a dialog. */
const [MILLISECONDS, NEAR] = [1500, 16];

/** The buttons that change the game, and then vanish or mean something else. */
const ONCE = '#edits, #news, #previous, #sides, #again';

export function guardSecondPresses() {
  guardDoubleClicks();
  guardSlowPresses();
}

/** The button's going down would give a cell the focus. @param {(event: MouseEvent) => void} act */
function onPresses(act) {
  addEventListener('mousedown', act, { capture: true });
  addEventListener('click', act, { capture: true });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @type {(event: Event, selector: string) => Element | null} */
const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** Drops the rest of a double-click that began on such a button, or opened or closed a dialog. */
function guardDoubleClicks() {
  /** @type {(Element | null)[]} */
  let [dialog, button] = [null, null];
  onPresses(event => {
    if (event.detail === 1) {
      [dialog, button] = [within(event, 'dialog'), within(event, ONCE)];
    } else if (event.detail > 1 && (button || within(event, 'dialog') !== dialog)) {
      drop(event);
    }
  });
}

/** Drops a press that is too slow for a double-click, where a dialog's button just was. */
function guardSlowPresses() {
  /** @type {{x: number, y: number, until: number} | undefined} */
  let first;

  const isNear = (/** @type {MouseEvent} */ { clientX, clientY }) =>
    first !== undefined && Math.hypot(clientX - first.x, clientY - first.y) < NEAR;

  onPresses(event => {
    if (within(event, 'dialog')) {
      // A key's click has no place. The dialog may take its time to close.
      first = event.detail ? { x: event.clientX, y: event.clientY, until: Infinity } : undefined;
    } else if (event.detail > 0 && isNear(event) && performance.now() < (first?.until ?? 0)) {
      drop(event);
    }
  });
  addEventListener('close', () => {
    first &&= { ...first, until: performance.now() + MILLISECONDS };
  }, { capture: true });
  addEventListener('pointermove', event => {
    first = isNear(event) ? first : undefined;
  });
}
