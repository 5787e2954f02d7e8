// Opens records, links and replies.

import { HUMAN } from './address.js';
import * as api from './api.js';
import { byId, on } from './dom.js';
import { addressInText } from './links.js';
import { ownLines } from './mail.js';
import { complain, dismiss } from './notice.js';
import { bareMoves, playReply, takeSequel } from './pasting.js';

/** @import { Menu, Upload } from './api.js' */
/** @import { Game } from './game.js' */

/**
 * A text that was loaded, and what was assumed in reading it.
 * @typedef {{id: number, content: Blob, query: Record<string, string>, titles: string[]}} Source
 */

/** The server's limit. It stops reading there, and a browser that is still sending misses why. */
const MAX_BYTES = 1 << 20;

const ONE_LINE = /^[a-z][\w-]*(:\S+)? \d+x\d+( [a-z]\d+(=[wb])?)+$/i;

const REPLACED = 'Another game opened.';

export class Records {
  #game;
  #menu;
  /** @type {Source | undefined} */
  #source;

  /** @param {Game} game @param {Menu} menu */
  constructor(game, menu) {
    this.#game = game;
    this.#menu = menu;
    on('games', 'change', ({ target }) => this.#pick(target.selectedIndex + 1).catch(error => {
      target.selectedIndex = game.record.number - 1;
      complain(error);
    }));
  }

  /** Takes a link, a reply to the game on the board, or any record. */
  async openText(/** @type {string} */ text, toMove = '') {
    checkSize(new Blob(['\uFEFF', text]));
    const linked = addressInText(text);
    // A mail may answer a link that it quotes with a move, or with the game on one line.
    const answer = linked?.quoted
      && ownLines(text).find(line => bareMoves(line).join('').length > 1 || ONE_LINE.test(line));
    if (answer) {
      await this.openText(answer);
    } else if (linked) {
      // No computer may play on in a friend's game.
      const address = { ...linked, white: HUMAN, black: HUMAN };
      if (linked.puzzle || !(await takeSequel(this.#game, linked))) {
        await this.#game.open(address, { news: REPLACED });
      }
    } else if (!(await playReply(this.#game, text.trim()))) {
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

  /** @param {Blob} content @param {string} toMove */
  async #load(content, toMove) {
    const query = { variant: this.#game.view.variant, size: this.#game.view.size, toMove };
    const upload = await api.load(content, query);
    const { white, black, name, comment, titles } = upload;
    const onlyMoves = titles.length === 1 && !(white || black || name || comment)
      && !/\(\s*;/.test(await content.text());
    if (onlyMoves && (await takeSequel(this.#game, upload))) {
      return;
    }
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
  #open({ titles, tree: moves, ...upload }, number) {
    // Only a computer that an unfinished record names takes a seat, and it waits to be told.
    const [white, black] = [upload.white, upload.black].map(name =>
      (!upload.result && this.#menu.players.some(player => player.id === name) ? name : HUMAN));
    const record = { ...upload, source: this.#source.id, number, seats: { white, black } };
    const length = upload.notes.length - 1;
    const start = upload.game.split(' ').slice(0, -length || undefined).join(' ');
    const tree = { start, moves, length, removed: [] };
    return this.#game.open(
      { game: upload.game, white, black, tree, record, paused: true }, { news: REPLACED });
  }
}

/** @param {Blob} content */
function checkSize(content) {
  if (content.size > MAX_BYTES) {
    throw new Error('the text is larger than 1 MiB');
  }
}
