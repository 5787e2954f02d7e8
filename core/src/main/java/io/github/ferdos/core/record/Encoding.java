package io.github.ferdos.core.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a file into text. This comes before parsing, because half of a Shift JIS or GBK character
 * can look like a bracket or a backslash.
 */
final class Encoding {
  private static final Pattern NODE_OR_CHARSET =
      Pattern.compile(
          "\\(\\s*+;|(?<![A-Za-z])C[a-z]{0,9}A[a-z]{0,9}\\s*+\\[\\s*+(\\w[\\w.:-]{0,40})\\s*+]");

  private Encoding() {}

  static String decode(byte[] content) {
    int mark = content.length < 2 ? 0 : (content[0] & 0xff) << 8 | content[1] & 0xff;
    if (mark == 0xfeff || mark == 0xfffe) {
      return new String(content, UTF_16);
    }
    // An editor that saves as UTF-8 leaves the old CA in place, so the bytes have the last word.
    return Utf8.isWellFormed(content) ? new String(content, UTF_8) : asDeclared(content);
  }

  /** Each game of a collection may name its own character set, anywhere in its first node. */
  private static String asDeclared(byte[] content) {
    StringBuilder text = new StringBuilder();
    Charset charset = ISO_8859_1;
    int from = 0;
    int game = 0;
    for (Matcher found = NODE_OR_CHARSET.matcher(new String(content, ISO_8859_1)); found.find(); ) {
      if (found.group(1) == null) {
        game = found.start();
      } else {
        text.append(part(content, from, game, charset));
        charset = charset(found.group(1));
        from = game;
      }
    }
    return text.append(part(content, from, content.length, charset)).toString();
  }

  private static String part(byte[] content, int from, int to, Charset charset) {
    boolean utf8 = Utf8.isWellFormed(content, from, to - from);
    return new String(content, from, to - from, utf8 ? UTF_8 : charset);
  }

  /** Falls back on SGF's default, in which the moves still read, whatever becomes of the names. */
  private static Charset charset(String name) {
    Charset named = Charset.isSupported(name) ? Charset.forName(name) : ISO_8859_1;
    boolean ascii = named.canEncode() && Arrays.equals("(;".getBytes(named), "(;".getBytes(UTF_8));
    return ascii && !named.equals(UTF_8) ? named : ISO_8859_1;
  }
}
