import assert from 'node:assert/strict';
import { test } from 'node:test';

import { bestFew } from '../../main/resources/io/github/ferdos/app/web/page/ranking.js';

const best = (...moves) => bestFew({
  moves: moves.map(([move, score, visits, proved = null]) => ({ move, score, visits, proved, guess: !proved && visits < 16 })),
}).map(({ move }) => move).join(' ');

test('a move that loses, or was hardly searched, is not among the best', () => {
  assert.equal(best(['a', 0.2, 90], ['b', 0.1, 0], ['c', -1, 0, 'loss'], ['d', -1, 9, 'loss']), 'a');
  assert.equal(best(['a', 1, 0, 'win'], ['b', -1, 2]), 'a');
});

test('the best moves come by score, but luck does not lead', () => {
  assert.equal(best(['a', 0.2, 90], ['b', 0.3, 80], ['c', 0.9, 17], ['d', 0.1, 16]), 'b a d');
});
