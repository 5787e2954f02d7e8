package io.github.ferdos.core.notation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A game on one line: {@code VARIANT [SIZE] [DIAGRAM [SIDE]] MOVES}. A part that is left out is
 * empty.
 */
public record PositionText(String variant, String size, String diagram, String side, String moves) {
  private static final Splitter WORDS = Splitter.on(Text.SPACE).omitEmptyStrings().limit(2);

  /** What is meant as a size: it starts with a number, but not with a move's. */
  private static final Pattern SIZE = Pattern.compile("\\d++(?![.)…])[^/]*+");

  private static final Pattern DIAGRAM = Pattern.compile("[^/]*+/.*");

  /** Any other single letter is a column. */
  private static final Pattern SIDE = Pattern.compile("\\p{L}{2,}+|[wWbB]");

  /** Takes a line apart, and checks nothing. */
  public static PositionText read(String text) {
    String variant = word(text, 0);
    String rest = word(text, 1);
    String size = firstIf(SIZE, rest);
    rest = size.isEmpty() ? rest : word(rest, 1);
    String diagram = firstIf(DIAGRAM, rest);
    rest = diagram.isEmpty() ? rest : word(rest, 1);
    String side = diagram.isEmpty() ? "" : firstIf(SIDE, rest);
    return new PositionText(variant, size, diagram, side, side.isEmpty() ? rest : word(rest, 1));
  }

  private static String firstIf(Pattern form, String text) {
    String first = word(text, 0);
    return form.matcher(first).matches() ? first : "";
  }

  /** Returns the first word for index 0, and all that follows it for 1. */
  private static String word(String text, int index) {
    List<String> words = WORDS.splitToList(text);
    return index < words.size() ? words.get(index) : "";
  }

  @Override
  public String toString() {
    return Stream.of(variant, size, diagram, side, moves)
        .filter(part -> !part.isEmpty())
        .collect(joining(" "));
  }
}
