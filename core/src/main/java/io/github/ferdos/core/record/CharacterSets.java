package io.github.ferdos.core.record;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What the names in SGF's CA property stand for. */
final class CharacterSets {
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
