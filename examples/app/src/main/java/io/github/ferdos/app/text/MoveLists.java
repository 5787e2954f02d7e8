package io.github.ferdos.app.text;

import java.util.regex.Pattern;

/** Tells a list of moves from a position on one line, where a user may give either. */
public final class MoveLists {
  /** A move has a digit after its first letter, and a move's number has no letter. */
  private static final Pattern VARIANT = Pattern.compile("\\p{L}(?!\\d)");

  private MoveLists() {}

  public static boolean startsWithVariant(String text) {
    return VARIANT.matcher(text).lookingAt();
  }
}
