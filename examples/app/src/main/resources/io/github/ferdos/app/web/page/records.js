// Opens records, links and replies.

import { HUMAN, PEOPLE } from './address.js';
import * as api from './api.js';
import { byId, on } from './dom.js';
import { isOnlyMoves, readMessage } from './message.js';
import { complain, dismiss } from './notice.js';
import { attemptsAt, offer, readingsOf } from './pasting.js';
import { editsOf } from './saving.js';
import { isPlayer } from './seats.js';

/** @import { Menu, Upload } from './api.js' */
/** @import { Game } from './game.js' */

/**
 * A text that was loaded, what was assumed in reading it, and its games as they were left.
 * @typedef {{id: number, content: Blob, query: object, titles: string[], left: object[]}} Source
 */

/** The server's limit. It stops reading there, and a browser that is still sending misses why. */
const MAX_BYTES = 1 << 20;

const SGF = /\(\s*;[\s;]*[A-Z]/;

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
    dismiss();
    const sgf = SGF.test(text);
    const message = readMessage(sgf ? '' : text, this.#menu.variants.map(({ id }) => id));
    // The byte-order mark overrules a CA property, which was true only of the text's file.
    const read = await this.#read(new Blob(['\uFEFF', text]), toMove).catch(error => {
      if (message.games.length + message.runs.length === 0) {
        throw error;
      }
    });
    const { number, titles, white, black, name, game } = read?.upload ?? {};
    const collection = titles?.length > 1 && message.runs.length === 0
      && (number === 1 || message.games.length !== 1);
    if (sgf || collection || white || black || name) {
      await offer([this.#readingsOf(read)]);
    } else if (titles?.length === 1 && !isOnlyMoves(text)) {
      await offer([readingsOf(this.#game, { game })]);
    } else {
      await offer(attemptsAt(this.#game, message));
    }
  }

  /** @param {File} file */
  async openFile(file) {
    dismiss();
    const bytes = await file.slice(0, MAX_BYTES + 1).arrayBuffer().catch(() => {
      throw new Error('it is a folder, or cannot be read; choose a file that holds a game');
    });
    await offer([this.#readingsOf(await this.#read(new Blob([bytes]), ''))]);
  }

  /** A line for each game of the text that the game on the board came from, if it is at hand. */
  get titles() {
    const { record } = this.#game;
    return this.#source && record?.source === this.#source.id ? this.#source.titles : [];
  }

  /** @param {Blob} content @param {string} toMove */
  async #read(content, toMove) {
    if (content.size > MAX_BYTES) {
      throw new Error('the text is larger than 1 MiB');
    }
    const query = { variant: this.#game.view.variant, size: this.#game.view.size, toMove };
    const upload = await api.load(content, query);
    return { upload, source: { id: Date.now(), content, query, titles: upload.titles, left: [] } };
  }

  /** A record may be a later copy of this game, and then both keep all that they hold. */
  async #readingsOf({ upload, source }) {
    const game = this.#game;
    const readings = await readingsOf(game, { game: upload.game });
    const joins = readings.find(({ main }) => main && !upload.titles[1]);
    const { number, titles } = upload;
    const text = `${titles[1] ? 'The collection' : 'The record'} opens: ${titles[number - 1]}.`;
    const opening = {
      text,
      game: upload.game,
      losesNothing: game.tree.moves.length === 0 && !game.record,
      take: () => this.#open(upload, source, text),
    };
    const joining = joins && {
      ...joins,
      text: `${joins.text} Names, comments and variations are joined.`,
      take: async () => {
        const main = upload.result ? upload.game : joins.main;
        const both = await api.save(main, {}, { ...editsOf(game), later: upload.sgf });
        await this.#open(await api.load(both, {}), undefined, joins.text);
      },
    };
    return (joins === readings[0] ? [joining, opening] : [opening, joining]).filter(Boolean);
  }

  /** @param {number} number */
  async #pick(number) {
    const source = this.#source;
    dismiss();
    const upload = await api.load(source.content, { ...source.query, number: `${number}` });
    if (byId('games').selectedIndex === number - 1) {
      source.left[this.#game.record.number] = this.#game.address;
      const left = source.left[number];
      await (left ? this.#game.open(left) : this.#open(upload, source));
    }
  }

  /** @param {Upload} upload @param {Source} [source] none if the upload is this game, with more */
  #open({ titles, tree: moves, ...upload }, source, news = '') {
    this.#source = source ?? this.#source;
    // Only a computer that an unfinished record names takes a seat, and it waits to be told.
    const [white, black] = [upload.white, upload.black]
      .map(name => (!upload.result && isPlayer(name, this.#menu) ? name : HUMAN));
    const length = upload.notes.length - 1;
    const start = upload.game.split(' ').slice(0, -length || undefined).join(' ');
    const setup = source ? {} : { ...this.#game.tree, seats: PEOPLE };
    const tree = { ...setup, start, moves, length, removed: [] };
    const record = { ...upload, source: source?.id };
    return this.#game.open({ game: upload.game, white, black, tree, record, paused: true }, { news });
  }
}
