// @ts-check
// A copy of what the address does not hold. A browser drops the state of a page that fails to load,
// as it does while the server is stopped.

const KEY = 'game';

/** Keeps the state of the present address. @param {object} state */
export function backUp(state) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ query: location.search, state }));
  } catch {
    // The game is too large. An older copy would bring back older moves.
    sessionStorage.removeItem(KEY);
  }
}

/** Returns the state that was kept for the present address. @returns {object | undefined} */
export function backedUp() {
  const copy = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  return copy?.query === location.search ? copy.state : undefined;
}
