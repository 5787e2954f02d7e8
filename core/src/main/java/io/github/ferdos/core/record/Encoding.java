package io.github.ferdos.core.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * A file's text, made before it is parsed because half of a character can look like a bracket.
 *
 * @param unicode whether the bytes were sound UTF-8 or UTF-16, which leave no doubt
 */
record Encoding(String text, boolean unicode) {
  /** A byte-order mark speaks for the whole file, and otherwise each game's CA for that game. */
  static Encoding decode(byte[] content) {
    int mark = content.length < 2 ? 0 : ((content[0] & 0xff) << 8) | (content[1] & 0xff);
    if (mark == 0xfeff || mark == 0xfffe || mark == 0xefbb) {
      return new Encoding(new String(content, mark == 0xefbb ? UTF_8 : UTF_16), true);
    }
    String bytes = new String(content, ISO_8859_1);
    StringBuilder text = new StringBuilder();
    for (int from = 0, to; from < content.length; from = to) {
      to = Roots.after(bytes, from);
      Charset usual = Utf8.isWellFormed(content, from, to - from) ? UTF_8 : CharacterSets.DEFAULT;
      text.append(new String(content, from, to - from, named(bytes, from, to).orElse(usual)));
    }
    return new Encoding(text.toString(), Utf8.isWellFormed(content));
  }

  private static Optional<Charset> named(String bytes, int from, int to) {
    for (Matcher root = Roots.PROPERTY.matcher(bytes).region(from, to); root.find(); ) {
      String name = root.group("charset");
      if (name != null) {
        return CharacterSets.named(name);
      }
    }
    return Optional.empty();
  }
}
