package io.github.ferdos.core;

import io.github.ferdos.core.internal.Text;
import java.util.Locale;

/** The colour of a stone, and the name of a side. Immutable and thread-safe. */
public enum Colour {
  /** The side that moves first, unless the rules say otherwise. Drawn as {@code O}. */
  WHITE,
  /** The other side. Drawn as {@code X}. */
  BLACK;

  /**
   * Reads {@code white}, {@code black}, {@code w} or {@code b}, in either letter case.
   *
   * @throws NotationException if the text is anything else
   */
  public static Colour parse(String text) {
    return switch (Text.fold(text)) {
      case "w", "white" -> WHITE;
      case "b", "black" -> BLACK;
      default ->
          throw new NotationException(Text.quote(text) + " is not a colour; use white or black");
    };
  }

  /** Returns the other colour. */
  public Colour opposite() {
    return this == WHITE ? BLACK : WHITE;
  }

  /** Returns 0 for white and 1 for black. */
  int bit() {
    return this == WHITE ? 0 : 1;
  }

  static Colour at(int bit) {
    return bit == 0 ? WHITE : BLACK;
  }

  /** Returns {@code White} or {@code Black}, the side's name in a sentence. */
  public String displayName() {
    return this == WHITE ? "White" : "Black";
  }

  /** Returns {@code white} or {@code black}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
