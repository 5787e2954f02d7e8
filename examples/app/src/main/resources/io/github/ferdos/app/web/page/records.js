// Opens records, links and replies.

import { HUMAN } from './address.js';
import * as api from './api.js';
import { byId, on } from './dom.js';
import { addressInText } from './links.js';
import { complain, dismiss } from './notice.js';

/** @import { Menu, Upload } from './api.js' */
/** @import { Game } from './game.js' */

/**
 * A text that was loaded, and what was assumed in reading it.
 * @typedef {{id: number, content: Blob, query: Record<string, string>, titles: string[]}} Source
 */

/** The server's limit. It stops reading there, and a browser that is still sending misses why. */
const MAX_BYTES = 1 << 20;

/** A few moves and nothing else, perhaps with their numbers. */
const BARE_MOVES = /^(?:(?:\d+[.)…]+\s*)?[a-z][1-9]\d?(?:=[wb])?(?:[\s,;]+|(?=[a-z])|[.!]?$)){1,6}$/i;

export class Records {
  #game;
  #menu;
  /** @type {Source | undefined} */
  #source;

  /** @param {Game} game @param {Menu} menu */
  constructor(game, menu) {
    this.#game = game;
    this.#menu = menu;
    on('games', 'change', ({ target }) => this.#pick(target.selectedIndex + 1).catch(complain));
  }

  /** Takes a link, a reply to the game on the board, or any record. */
  async openText(/** @type {string} */ text, toMove = '') {
    checkSize(new Blob(['\uFEFF', text]));
    const linked = addressInText(text);
    if (linked) {
      // No computer may play on in a friend's game.
      await this.#game.open({ ...linked, white: HUMAN, black: HUMAN });
    } else if (!(await this.#reply(text.trim()))) {
      // The byte-order mark overrules a CA property, which was true only of the text's file.
      await this.#load(new Blob(['\uFEFF', text]), toMove);
    }
    dismiss();
  }

  /** @param {File} file */
  async openFile(file) {
    checkSize(file);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error('it is a folder, or cannot be read; choose a file that holds a game');
    });
    await this.#load(new Blob([bytes]), '');
    dismiss();
  }

  /** A line for each game of the text that the game on the board came from, if it is at hand. */
  get titles() {
    const { record } = this.#game;
    return record && record.source === this.#source?.id ? this.#source.titles : [];
  }

  /** Plays one side's moves on the board as it stands, and says whether the text was that. */
  async #reply(/** @type {string} */ text) {
    // Under gravity a column is a move, by its letter or its number.
    const column = /^[1-9]$/.test(text) ? 'abcdefghi'[Number(text) - 1] : text.match(/^[a-z]$/i)?.[0];
    if (!column && !BARE_MOVES.test(text)) {
      return false;
    }
    const game = this.#game;
    const { address, ply } = game;
    const moves = column ? [column] : text.match(/[a-z]\d+(=[wb])?/gi);
    const longer = [game.text(ply), ...moves].join(' ');
    if (moves.length > 1) {
      const view = await api.show(longer).catch(() => null);
      if (new Set(view?.history.slice(ply).map(played => played.mover)).size !== 1) {
        return false;
      }
    }
    if (game.result) {
      throw new Error(`The game is over, so ${moves.join(' ')} cannot be played.`);
    }
    await game.open({ ...address, game: longer, ply: undefined, paused: false });
    return true;
  }

  /** @param {Blob} content @param {string} toMove */
  async #load(content, toMove) {
    const query = { variant: this.#game.view.variant, size: this.#game.view.size, toMove };
    const upload = await api.load(content, query);
    this.#source = { id: Date.now(), content, query, titles: upload.titles };
    await this.#open(upload, upload.number);
  }

  /** @param {number} number */
  async #pick(number) {
    const { content, query } = this.#source;
    const upload = await api.load(content, { ...query, number: `${number}` });
    if (byId('games').selectedIndex === number - 1) {
      await this.#open(upload, number);
    }
  }

  /** @param {Upload} upload @param {number} number */
  #open({ titles, ...upload }, number) {
    // Only a computer that an unfinished record names takes a seat, and it waits to be told.
    const [white, black] = [upload.white, upload.black].map(name =>
      (!upload.result && this.#menu.players.some(player => player.id === name) ? name : HUMAN));
    const record = { ...upload, source: this.#source.id, number, seats: { white, black } };
    return this.#game.open({ game: upload.game, white, black, record, paused: true });
  }
}

/** @param {Blob} content */
function checkSize(content) {
  if (content.size > MAX_BYTES) {
    throw new Error('the text is larger than 1 MiB');
  }
}
