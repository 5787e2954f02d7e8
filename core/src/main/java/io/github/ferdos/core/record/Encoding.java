package io.github.ferdos.core.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file's text, made before it is parsed because half of a character can look like a bracket.
 *
 * @param unicode whether the bytes were sound UTF-8 or UTF-16, which leave no doubt
 */
record Encoding(String text, boolean unicode) {
  /** A tree's opening, or a property that only a game's root has. A game inherits no CA. */
  private static final Pattern TREE_OR_ROOT =
      Pattern.compile(
          "(\\(\\s*+(?:;|(?=[A-Z]{2}\\[)))|(?<![A-Za-z])(?:(?:FF|GM|SZ)\\[[\\d:]++]"
              + "|C[a-z]{0,9}A[a-z]{0,9}\\s*+\\[\\s*+(\\p{Alnum}[\\w.:-]{0,40})\\s*+])");

  static Encoding decode(byte[] content) {
    int mark = content.length < 2 ? 0 : ((content[0] & 0xff) << 8) | (content[1] & 0xff);
    boolean utf16 = mark == 0xfeff || mark == 0xfffe;
    if (utf16 || Utf8.isWellFormed(content)) {
      return new Encoding(new String(content, utf16 ? UTF_16 : UTF_8), true);
    }
    Charset usual = mark == 0xefbb ? UTF_8 : CharacterSets.DEFAULT;
    Charset charset = usual;
    StringBuilder text = new StringBuilder();
    int game = 0;
    int tree = 0;
    for (Matcher found = TREE_OR_ROOT.matcher(new String(content, ISO_8859_1)); found.find(); ) {
      if (found.group(1) != null) {
        tree = found.start();
      } else if (tree > game) {
        text.append(part(content, game, tree, charset));
        game = tree;
        charset = usual;
      }
      charset = found.group(2) == null ? charset : CharacterSets.named(found.group(2));
    }
    return new Encoding(
        text.append(part(content, game, content.length, charset)).toString(), false);
  }

  /** Editors leave CA as it was when they save a file as UTF-8, or a UTF-8 file as Latin-1. */
  private static String part(byte[] content, int from, int to, Charset declared) {
    boolean sound = Utf8.isWellFormed(content, from, to - from);
    String text = new String(content, from, to - from, sound ? UTF_8 : declared);
    boolean stale = !sound && declared.equals(UTF_8) && text.matches("[\\x00-\\x7f\\uFFFD]*+");
    return stale ? new String(content, from, to - from, CharacterSets.DEFAULT) : text;
  }
}
