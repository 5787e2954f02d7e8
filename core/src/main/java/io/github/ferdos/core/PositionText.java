package io.github.ferdos.core;

import com.google.common.base.Splitter;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.StringJoiner;

/** A game on one line: {@code VARIANT SIZE [DIAGRAM SIDE] MOVES}. */
final class PositionText {
  private static final Splitter WORDS = Splitter.on(Text.SPACE).omitEmptyStrings();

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
    List<String> head = WORDS.limit(3).splitToList(text);
    if (head.size() < 2) {
      throw new NotationException(
          Text.quote(text)
              + " is not a position; write a variant, a size and moves: normal 5x5 c3");
    }
    Ruleset ruleset = variants.get(head.get(0));
    Size size = Size.parse(head.get(1));
    String rest = word(head, 2);
    List<String> tail = WORDS.limit(3).splitToList(rest);
    if (tail.isEmpty() || !tail.get(0).contains("/")) {
      return ruleset.start(size).play(rest);
    }
    Board board = Board.parse(tail.get(0), size);
    Colour toMove = Colour.parse(word(tail, 1));
    return ruleset.start(board, toMove).play(word(tail, 2));
  }

  private static String word(List<String> words, int index) {
    return index < words.size() ? words.get(index) : "";
  }
}
