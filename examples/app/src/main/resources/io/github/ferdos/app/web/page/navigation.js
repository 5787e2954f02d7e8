// Opens the game in the address, at the start and after Back, however long the server takes.

import { HUMAN, keepAddress, readAddress } from './address.js';
import { Unreachable } from './api.js';
import { setText } from './dom.js';
import { complain, dismiss } from './notice.js';
import { SIDES, isPlayer } from './seats.js';

/** @import { Menu } from './api.js' */
/** @import { Game } from './game.js' */

const RETRY_MILLISECONDS = 500;

/** Counts the addresses visited, so that only the latest is tried again. */
let visits = 0;

/**
 * Repeats a request until the server answers. Meanwhile the page shows no game, since the one on
 * the board is not the one in the address.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T | undefined>} nothing if the address changes first
 */
export async function patiently(request) {
  const visit = visits;
  while (visit === visits) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Unreachable)) {
        throw error;
      }
    }
    if (visit === visits) {
      document.body.classList.add('offline');
      setText('headline', 'Waiting for the server…');
      setText('detail', 'Start ferdos serve again, and this game will open.');
      await new Promise(resolve => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
  return undefined;
}

/**
 * Opens the game in the address. A faulty one stays there, so that it can be mended.
 * @param {Game} game
 * @param {Menu} menu
 */
export async function openAddress(game, menu) {
  visits++;
  game.stop();
  dismiss();
  const address = readAddress(menu.game);
  for (const side of SIDES) {
    if (!isPlayer(address[side], menu)) {
      complain(new Error(`There is no player "${address[side]}", so a person plays ${side}.`));
      address[side] = HUMAN;
      delete address.tree?.seats;
    }
  }
  await patiently(() => game.open(address, { remember: false })).catch(async error => {
    const fallback = { game: menu.game, white: address.white, black: address.black };
    keepAddress(fallback);
    await patiently(() => game.open(fallback, { remember: false }));
    complain(new Error(`The game in the address cannot be opened: ${error.message}`));
  });
}
