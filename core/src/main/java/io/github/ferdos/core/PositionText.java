package io.github.ferdos.core;

import com.google.common.base.Splitter;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A game on one line: {@code VARIANT [SIZE] [DIAGRAM [SIDE]] MOVES}. */
final class PositionText {
  private static final Splitter WORDS = Splitter.on(Text.SPACE).omitEmptyStrings().limit(2);

  /** What is meant as a size: it starts with a number, but not with a move's. */
  private static final Pattern SIZE = Pattern.compile("\\d++(?![.)…]).*");

  private PositionText() {}

  static String write(Position position) {
    Position start = position.start();
    Size size = start.board().size();
    StringJoiner text = new StringJoiner(" ").add(position.ruleset().toString());
    text.add(size.toString());
    if (!start.equals(position.ruleset().start(size))) {
      text.add(start.board().toDiagram()).add(start.toMove().toString());
    }
    position.notations().forEach(text::add);
    return text.toString();
  }

  static Position read(String text, Variants variants) {
    if (first(text).isEmpty()) {
      throw new NotationException(
          Text.quote(text)
              + " is not a position; write a variant, a size and moves: normal 5x5 c3");
    }
    Ruleset ruleset = variants.get(first(text));
    String rest = afterFirst(text);
    Size size = null;
    if (SIZE.matcher(first(rest)).matches() && !first(rest).contains("/")) {
      size = Size.parse(first(rest));
      rest = afterFirst(rest);
    }
    String diagram = first(rest);
    if (!diagram.contains("/")) {
      return (size == null ? ruleset.start() : ruleset.start(size)).play(rest);
    }
    Board board = size == null ? ruleset.start(diagram).board() : Board.parse(diagram, size);
    rest = afterFirst(rest);
    return first(rest).matches("\\p{L}+")
        ? ruleset.start(board, Colour.parse(first(rest))).play(afterFirst(rest))
        : ruleset.start(board).play(rest);
  }

  private static String first(String text) {
    return word(text, 0);
  }

  private static String afterFirst(String text) {
    return word(text, 1);
  }

  private static String word(String text, int index) {
    List<String> words = WORDS.splitToList(text);
    return index < words.size() ? words.get(index) : "";
  }
}
