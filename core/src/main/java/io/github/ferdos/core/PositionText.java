package io.github.ferdos.core;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A game on one line: {@code VARIANT [SIZE] [DIAGRAM [SIDE]] MOVES}. */
final class PositionText {
  private static final Splitter WORDS = Splitter.on(Text.SPACE).omitEmptyStrings().limit(2);

  /** What is meant as a size: it starts with a number, but not with a move's. */
  private static final Pattern SIZE = Pattern.compile("\\d++(?![.)…])[^/]*+");

  private static final Pattern DIAGRAM = Pattern.compile("[^/]*+/.*");

  /** Any other single letter is a column. */
  private static final Pattern SIDE = Pattern.compile("\\p{L}{2,}+|[wWbB]");

  /** What has not been read yet. */
  private String rest;

  private PositionText(String line) {
    rest = line;
  }

  static String write(Position position) {
    Position start = position.start();
    Size size = start.board().size();
    List<Object> words = new ArrayList<>(List.of(position.ruleset(), size));
    if (!start.equals(position.ruleset().start(size))) {
      words.addAll(List.of(start.board().toDiagram(), start.toMove()));
    }
    words.addAll(position.notations());
    return Joiner.on(' ').join(words);
  }

  static Position read(String line, Variants variants) {
    if (word(line, 0).isEmpty()) {
      throw new NotationException(
          Text.quote(line)
              + " is not a position; write a variant, a size and moves: normal 5x5 c3");
    }
    PositionText text = new PositionText(word(line, 1));
    return text.start(variants.get(word(line, 0))).play(text.rest);
  }

  private Position start(Ruleset ruleset) {
    Optional<Size> given = take(SIZE).map(Size::parse);
    Size size = given.orElseGet(ruleset.variant()::defaultSize);
    Diagram diagram = take(DIAGRAM).map(Diagram::read).orElse(null);
    if (diagram == null) {
      return ruleset.start(size);
    }
    Board board = diagram.on(given.orElse(diagram.sizeAtLeast(size)), ruleset);
    String side = take(SIDE).orElse(null);
    if (side == null) {
      return ruleset.start(board);
    }
    if (MoveText.columnNamed(side) == 1 && Gravity.holdsIn(ruleset.start(board))) {
      throw new NotationException(
          "\"b\" after the diagram may be a side or a column; write white or black before the moves");
    }
    return ruleset.start(board, Colour.parse(side));
  }

  /** Reads the next word, if it has this form. */
  private Optional<String> take(Pattern form) {
    Optional<String> word = Optional.of(word(rest, 0)).filter(form.asMatchPredicate());
    rest = word.isPresent() ? word(rest, 1) : rest;
    return word;
  }

  /** Returns the first word for index 0, and all that follows it for 1. */
  private static String word(String text, int index) {
    List<String> words = WORDS.splitToList(text);
    return index < words.size() ? words.get(index) : "";
  }
}
