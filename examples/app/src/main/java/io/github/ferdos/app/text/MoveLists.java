package io.github.ferdos.app.text;

import java.util.regex.Pattern;

/** Tells a list of moves from a position on one line, where a user may give either. */
public final class MoveLists {
  /**
   * A move is a letter, alone or before a digit, and a move's number has no letter. A variant of
   * one letter needs its size.
   */
  private static final Pattern VARIANT =
      Pattern.compile("\\p{L}(?:[^\\d\\h\\v,;]|\\h++\\d++[xX×]\\d)");

  private MoveLists() {}

  public static boolean startsWithVariant(String text) {
    return VARIANT.matcher(text).lookingAt();
  }
}
