// Shows what a record says of its game.

import { byId, setChildren, setShown, setText } from './dom.js';
import { isConceded, pathOf } from './tree.js';

/** @import { Game } from './game.js' */

const CUT = 'The record has more variations than the page can show. Saving keeps them all.';

/** Returns the record's note on the position shown. @param {Game} game */
function noteHere({ record, tree, view }) {
  return tree.moves[pathOf(tree, view.history).at(-1)] ?? record?.notes[0];
}

/** @param {Game} game @param {string[]} titles one for each game of the record's collection */
export function drawRecord(game, titles) {
  const { record, result, view } = game;
  const names = record?.white || record?.black
    ? `White: ${record.white ?? 'unnamed'} · Black: ${record.black ?? 'unnamed'}` : '';
  // Once another line is the main one, the result is only a note on the old line's end.
  const tells = record?.result
    && (isConceded(game.tree, record) || record.game === game.text(game.ply));
  const texts = {
    'record-name': record?.name ?? '',
    'record-players': names,
    'record-result': tells && !result ? `In the record: ${record.result.reason}` : '',
    'record-comment':
      [record?.warning && `Note: ${record.warning}.`, record?.cut && CUT, record?.comment]
        .filter(Boolean).join('\n'),
    'record-note': noteHere(game)?.comment ?? '',
  };
  Object.entries(texts).forEach(([id, text]) => setText(id, text));
  const conceded = result && !view.winner;
  setShown({
    games: titles.length > 1,
    'record-resume': conceded,
    record: titles.length > 1 || conceded || Object.values(texts).some(Boolean),
  });
  if (titles.length > 1) {
    setChildren('games', titles, () =>
      titles.map((title, index) => new Option(`${index + 1} of ${titles.length}: ${title}`)));
    byId('games').selectedIndex = record.number - 1;
  }
}
