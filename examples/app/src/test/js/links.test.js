import assert from 'node:assert/strict';
import { test } from 'node:test';

import { addressInText } from '../../main/resources/io/github/ferdos/app/web/page/links.js';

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
        assert.equal(addressInText(mail).game, 'normal 5x5 c3 b2', mail);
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
    const { game, ply } = addressInText(message);
    assert.deepEqual([game, ply], ['wild 13x13 c3=w a12=b d4=w', 2], message);
  }
});
