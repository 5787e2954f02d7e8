import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readMessage } from '../../main/resources/io/github/ferdos/app/web/page/message.js';

const read = text => readMessage(text, ['normal', 'misere', 'shapes']);

const OLD = 'http://127.0.0.1:8080/?game=normal+5x5+c3&white=human&black=human';
const NEW = 'http://127.0.0.1:8080/?game=normal+5x5+c3+b2';

test('a new link beats one that the mail quotes', () => {
  const wrapped = `https://mail.test/?url=${encodeURIComponent(NEW)}`;
  for (const fresh of [NEW, `${NEW}&white=human`, NEW.replace('http://', ''), wrapped]) {
    for (const quoted of [OLD, `(${OLD})`, `[game](${OLD})`, OLD.replace('http://', '')]) {
      for (const mail of [
        `${fresh}\n> ${quoted}`,
        `Mine: ${fresh}\r\n\r\nOn Monday you wrote:\r\n> ${quoted}`,
        `> ${quoted}\n\n${fresh}`,
        `>> ${quoted}\n> ${fresh}`,
      ]) {
        assert.equal(read(mail).games[0].game, 'normal 5x5 c3 b2', mail);
      }
    }
  }
});

test('a link is found whole wherever a message breaks or wraps it', () => {
  const link = 'http://127.0.0.1:8080/?game=wild+13x13+c3=w+a12=b+d4=w&black=human&ply=2';
  const messages = ['See <%s>.', '(%s)', 'At %s, e5 was best.', '[game](%s)', 'http://a.test/ "%s"']
    .map(sentence => sentence.replace('%s', link));
  for (let at = 'http:'.length; at < link.length; at++) {
    messages.push(`Your move: ${link.slice(0, at)}\r\n> ${link.slice(at)}\nThanks`);
  }
  for (const message of messages) {
    const { game, ply } = read(message).games[0];
    assert.deepEqual([game, ply], ['wild 13x13 c3=w a12=b d4=w', 2], message);
  }
});

test('a message gives its games, and the moves in its own words', () => {
  for (const [text, games, runs] of [
    [`I play e5.\r\n\r\nOn 2 May, Ann wrote:\r\n> Take that, b2! ${OLD}`, 'normal 5x5 c3', 'e5'],
    [`> ${OLD}\ne5=w`, 'normal 5x5 c3', 'e5=w'],
    [`${OLD}\n4`, 'normal 5x5 c3', '4'],
    ['E5\n-- \nAnn <a1@b2.test> https://c3.test/d4', '', 'e5'],
    ['Hello! We are at misere 5x5 c3\nb2. Yours, Ann', 'misere 5x5 c3 b2', ''],
    ['d4\n> normal 3x3 X../O../... black\n> c1', 'normal 3x3 X../O../... black c1', 'd4'],
    ['Try shapes:shape=xx./.xx+line4,turn=2 7x7 a1', 'shapes:shape=xx./.xx+line4,turn=2 7x7 a1', ''],
    ['chess 8x8 e4', 'chess 8x8 e4', ''],
    ['Not a1, but 4. c3 and d4', '', 'a1|c3 d4'],
    ['a2 a3 pass d1 (good) c1', '', 'a2 a3 d1 c1|a2 a3|d1'],
    ['1. h8i9 2. j10', '', 'h8 i9 j10'],
    ['I play 4. See you at 5', '', '4'],
    ['A normal day', '', ''],
  ]) {
    const found = read(text);
    assert.deepEqual([found.games.map(it => it.game).join('|'), found.runs.join('|')], [games, runs], text);
  }
});
