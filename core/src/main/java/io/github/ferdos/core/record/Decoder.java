package io.github.ferdos.core.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a file into text, a piece at a time. That comes before parsing, because half of a character
 * can look like a bracket. A byte-order mark speaks for the whole file, and otherwise each game's
 * CA for that game. Not thread-safe.
 */
final class Decoder {
  /** The most that one game of SGF may have, or a whole record in another format. */
  static final int MAX_LENGTH = 64 << 20;

  private static final int BLOCK = 16 << 10;
  private static final Pattern OPENING = Pattern.compile("\\(\\s*+;");

  private final Reader in;

  /** Whether {@link #in} gives a character for each byte, which is yet to be decoded. */
  private final boolean raw;

  private final StringBuilder unread = new StringBuilder();
  private Optional<Charset> named = Optional.empty();
  private boolean unicode = true;

  private Decoder(Reader in, boolean raw) {
    this.in = in;
    this.raw = raw;
  }

  static Decoder of(String text) {
    return new Decoder(new StringReader(text), false);
  }

  static Decoder of(InputStream content) {
    try {
      PushbackInputStream in = new PushbackInputStream(content, 2);
      byte[] mark = in.readNBytes(2);
      in.unread(mark);
      Charset charset =
          switch (HexFormat.of().formatHex(mark)) {
            case "feff", "fffe" -> UTF_16;
            case "efbb" -> UTF_8;
            default -> ISO_8859_1;
          };
      return new Decoder(new InputStreamReader(in, charset), charset.equals(ISO_8859_1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void checkLength(int length) {
    if (length > MAX_LENGTH) {
      throw new RecordException("the record is larger than " + (MAX_LENGTH >> 20) + " MiB");
    }
  }

  /** Returns whether the bytes so far were sound UTF-8 or UTF-16, which leave no doubt. */
  boolean isUnicode() {
    return unicode;
  }

  /**
   * Returns the next piece, which is empty at the end of the input. It stops only before the "(;"
   * that opens a game or a variation, so it splits no character, and no root from its CA.
   *
   * @param held how much of an unfinished game the caller has; the piece is about as long
   * @throws RecordException if that game, or the piece, is too long
   */
  String next(int held) {
    checkLength(held);
    int least = Math.max(BLOCK, Math.min(held, MAX_LENGTH - held));
    Matcher opening = OPENING.matcher(unread);
    int end = least;
    while (unread.length() <= end || !opening.find(end)) {
      checkLength(unread.length());
      end = Math.max(least, unread.length() - 1);
      if (!readBlock()) {
        return take(unread.length());
      }
    }
    return take(opening.start());
  }

  private boolean readBlock() {
    try {
      char[] block = new char[BLOCK];
      int count = in.read(block);
      unread.append(block, 0, Math.max(0, count));
      return count >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String take(int length) {
    String piece = unread.substring(0, length);
    unread.delete(0, length);
    return raw ? decode(piece) : piece;
  }

  private String decode(String piece) {
    byte[] bytes = piece.getBytes(ISO_8859_1);
    StringBuilder text = new StringBuilder();
    for (int from = 0, to; from < bytes.length; from = to) {
      to = Sgf.nextRoot(piece, from);
      noteCharset(Sgf.ROOT_PROPERTY.matcher(piece).region(from, to));
      boolean utf8 = Utf8.isWellFormed(bytes, from, to - from);
      unicode &= utf8;
      Charset charset = named.orElse(utf8 ? UTF_8 : CharacterSets.DEFAULT);
      text.append(new String(bytes, from, to - from, charset));
    }
    return text.toString();
  }

  /** A part with no root goes on with the game of the last piece, in that game's character set. */
  private void noteCharset(Matcher root) {
    while (root.find()) {
      String name = root.group("charset");
      named = name == null ? Optional.empty() : CharacterSets.named(name);
      if (name != null) {
        return;
      }
    }
  }

  /** What the names in SGF's CA property stand for. */
  private static final class CharacterSets {
    /** SGF's default, ISO-8859-1, with the letters that Windows adds to it. */
    static final Charset DEFAULT = Charset.forName("windows-1252");

    /** Programs on Windows write the standard's name, and use the larger set that Windows has. */
    private static final Map<String, String> WINDOWS =
        Map.of(
            "US-ASCII", "windows-1252",
            "ISO-8859-1", "windows-1252",
            "Shift_JIS", "windows-31j",
            "GB2312", "GB18030",
            "GBK", "GB18030",
            "Big5", "x-windows-950",
            "EUC-KR", "x-windows-949");

    /** Every set by each of its names. Java searches the class path whenever a name is unknown. */
    private static final Map<String, Charset> KNOWN = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
      for (Charset charset : Charset.availableCharsets().values()) {
        KNOWN.put(charset.name(), charset);
        charset.aliases().forEach(alias -> KNOWN.put(alias, charset));
      }
    }

    private CharacterSets() {}

    /** Returns nothing for a set that is unknown, or in which its name could not be written so. */
    static Optional<Charset> named(String name) {
      return Optional.ofNullable(KNOWN.get(name))
          .map(set -> KNOWN.getOrDefault(WINDOWS.getOrDefault(set.name(), set.name()), set))
          .filter(set -> new String(name.getBytes(US_ASCII), set).equals(name));
    }
  }
}
