package io.github.ferdos.core.record;

import io.github.ferdos.core.Colour;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One value of an SGF property.
 *
 * @param value as a file spells it, because in a value of two parts {@code \:} is not {@code :}
 */
record Property(String name, String value) {
  static final Set<String> MOVES = Set.of("W", "B");
  static final Set<String> SET_UP = Set.of("AW", "AB", "AE", "XB");

  /** The properties that a record has fields for, and that the writer therefore makes anew. */
  static final Set<String> HEADER =
      Set.of("FF", "CA", "AP", "SZ", "RU", "GN", "PW", "PB", "RE", "GC");

  /** The other properties that SGF has for a whole game, and allows in only one of its nodes. */
  static final Set<String> GAME_INFO =
      Set.of(
          "GM", "ST", "AN", "BR", "BT", "CP", "DT", "EV", "HA", "KM", "ON", "OT", "PC", "RO", "SO",
          "TM", "US", "WR", "WT");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

  static Property of(String name, String text) {
    return new Property(name, text.replace("\\", "\\\\").replace("]", "\\]"));
  }

  /** Returns the value without its escapes. */
  String text() {
    return value.indexOf('\\') < 0 ? value : ESCAPE.matcher(value).replaceAll("$1");
  }

  boolean isMove() {
    return MOVES.contains(name);
  }

  /** Returns the colour of a move. */
  Colour colour() {
    return name.equals("W") ? Colour.WHITE : Colour.BLACK;
  }

  boolean isSetUp() {
    return SET_UP.contains(name);
  }

  /** Returns whether it belongs to a game's header or start, which the writer makes anew. */
  boolean definesGame() {
    return HEADER.contains(name) || isSetUp() || name.equals("PL");
  }
}
