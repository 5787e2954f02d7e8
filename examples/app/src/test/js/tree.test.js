import assert from 'node:assert/strict';
import { test } from 'node:test';

import { entriesOf } from '../../main/resources/io/github/ferdos/app/web/page/move-tree.js';
import * as trees from '../../main/resources/io/github/ferdos/app/web/page/tree.js';

const line = text => text.split(' ').filter(Boolean).map(move => ({ move }));
const words = moves => moves.map(({ move }) => move).join(' ');
const grow = (main, ...others) => others.reduce(
  (tree, other) => trees.withLine(tree, line(other), false), trees.treeOf('normal', line(main)));
const allLines = tree => tree.moves.map((_, index) => words(trees.lineTo(tree, index))).sort();

test('another move makes a variation, and the same move changes nothing', () => {
  const tree = grow('a b c', 'a d e');
  assert.equal(words(trees.mainLine(tree)), 'a b c');
  assert.equal(trees.withLine(tree, line('a b'), false), tree);
  assert.equal(words(trees.lineThrough(tree, line('a d'))), 'a d e');
});

test('a move at the end lengthens the main line, unless the game was conceded', () => {
  assert.equal(grow('a b', 'a b c').length, 3);
  const conceded = trees.withLine(grow('a b'), line('a b c'), true);
  assert.equal(words(trees.lineThrough(conceded, line('a'))), 'a b');
  assert.equal(trees.branchOf(conceded, line('a b c')), 3);
});

test('a line belongs to its innermost variation', () => {
  const tree = grow('a b c', 'a d e f', 'a d g');
  const branches = ['a b c', 'a d e f', 'a d g'].map(text => trees.branchOf(tree, line(text)));
  assert.deepEqual(branches, [0, 2, 3]);
});

test('a variation is listed after the move that it replaces', () => {
  const tree = grow('a b c', 'a d e f', 'a d g', 'h');
  const listed = entriesOf(tree).map(({ index, level }) => tree.moves[index].move + level);
  assert.equal(listed.join(' '), 'a0 h1 b0 d1 e1 g2 f1 c0');
});

test('random edits keep just the lines that a plain set keeps', () => {
  let seed = 1;
  const below = limit => (seed = (seed * 48271) % 2147483647) % limit;
  let tree = grow('');
  let lines = new Set();
  for (let step = 0; step < 2000; step++) {
    const moves = Array.from({ length: 1 + below(5) }, () => 'abc'[below(3)]);
    const text = moves.join(' ');
    const main = words(trees.mainLine(tree));
    if (!lines.has(text)) {
      tree = trees.withLine(tree, line(text), below(2) === 0);
      moves.forEach((_, ply) => lines.add(moves.slice(0, ply + 1).join(' ')));
      assert.ok(words(trees.mainLine(tree)).startsWith(main));
    } else if (below(3) > 0) {
      tree = trees.promoted(tree, line(text));
      assert.equal(words(trees.mainLine(tree)), text);
    } else {
      tree = trees.without(tree, line(text));
      lines = new Set([...lines].filter(other => !other.startsWith(text)));
      const rest = main.startsWith(text) ? moves.slice(0, -1).join(' ') : main;
      assert.equal(words(trees.mainLine(tree)), rest);
    }
    assert.deepEqual(allLines(tree), [...lines].sort());
    assert.equal(new Set(entriesOf(tree).map(entry => entry.index)).size, lines.size);
  }
});
