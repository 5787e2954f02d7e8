package io.github.ferdos.core.record;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.charset.Charset;
import java.util.Map;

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

  private CharacterSets() {}

  /** A set that is unknown, or in which the name itself could not be written, is the default. */
  static Charset named(String name) {
    Charset standard = Charset.isSupported(name) ? Charset.forName(name) : DEFAULT;
    String larger = WINDOWS.getOrDefault(standard.name(), standard.name());
    Charset charset = Charset.isSupported(larger) ? Charset.forName(larger) : standard;
    return new String(name.getBytes(US_ASCII), charset).equals(name) ? charset : DEFAULT;
  }
}
