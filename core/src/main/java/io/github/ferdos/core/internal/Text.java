package io.github.ferdos.core.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.Locale;

/** Handling of text that people typed. */
public final class Text {
  /** White space, with the invisible characters that come along when text is pasted. */
  public static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u2060"));

  /** Splits a drawing, whose rows end in a slash, a line break, or both. */
  public static final Splitter ROWS = Splitter.onPattern("/[ \\t]*\\R|\\R|/");

  private static final CharMatcher ACCENT = CharMatcher.inRange('\u0300', '\u036f');
  private static final int LONGEST_TYPED_ID = 200;
  private static final int QUOTE_LIMIT = 60;

  private Text() {}

  /** Returns the text trimmed and in lower case. */
  public static String fold(String text) {
    return SPACE.trimFrom(text).toLowerCase(Locale.ROOT);
  }

  /** Returns the form in which ids are compared: neither case nor accents count. */
  public static String key(String id) {
    // Normalizing sorts each run of accents in quadratic time, so a word too long to type skips it.
    return id.length() > LONGEST_TYPED_ID
        ? fold(id)
        : ACCENT.removeFrom(Normalizer.normalize(fold(id), Normalizer.Form.NFD));
  }

  /** Returns the text in quotes for a message: on one line, short, and with no control codes. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(QUOTE_LIMIT)
        .forEach(
            c -> quoted.append(isPrintable(c) ? Character.toString(c) : "\\u%04x".formatted(c)));
    boolean cut = text.codePointCount(0, text.length()) > QUOTE_LIMIT;
    return quoted.append(cut ? "...\"" : "\"").toString();
  }

  private static boolean isPrintable(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }
}
