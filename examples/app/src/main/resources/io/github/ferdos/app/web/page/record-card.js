// Shows what a record says of its game.

import { byId, setChildren, setShown, setText } from './dom.js';

/** @import { Game } from './game.js' */

/**
 * Returns the record's note on a ply, if the game still follows the record there.
 * @param {Game} game
 * @param {number} ply
 */
export function noteAt(game, ply) {
  const { record } = game;
  const follows = record && `${record.game} `.startsWith(`${game.text(ply)} `);
  return follows ? record.notes[ply] : undefined;
}

/** @param {Game} game @param {string[]} titles one for each game of the record's collection */
export function drawRecord(game, titles) {
  const { record, ply, result, view } = game;
  const names = record?.white || record?.black
    ? `White: ${record.white ?? 'unnamed'} · Black: ${record.black ?? 'unnamed'}` : '';
  const texts = {
    'record-name': record?.name ?? '',
    'record-players': names,
    'record-result': record?.result && !result ? `In the record: ${record.result.reason}` : '',
    'record-comment': [record?.warning && `Note: ${record.warning}.`, record?.comment].filter(Boolean).join('\n'),
    'record-note': noteAt(game, ply)?.comment ?? '',
  };
  Object.entries(texts).forEach(([id, text]) => setText(id, text));
  const conceded = result && !view.winner;
  setShown({
    games: titles.length > 1,
    'record-resume': conceded,
    record: titles.length > 1 || conceded || Object.values(texts).some(Boolean),
  });
  if (titles.length > 1) {
    // A long collection has more games than a call can have arguments.
    setChildren('games', titles, () => [titles.reduce((all, title, index) => {
      all.append(new Option(`${index + 1} of ${titles.length}: ${title}`));
      return all;
    }, new DocumentFragment())]);
    byId('games').selectedIndex = record.number - 1;
  }
}
