package io.github.ferdos.core.record;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The variants that the record tests play: the built-in kinds of rules, and two that are unlike
 * them.
 */
final class Records {
  static final Variants VARIANTS =
      Variants.of(
          Variant.of("normal", RectangleRules.normal()),
          Variant.of("misere", RectangleRules.misere()),
          new Handicap(),
          Variant.of("four", ShapeRules.make(Shape.line(4)).withGravity()),
          Variant.of("shapes", ShapeRules.make(Shape.line(5))),
          Variant.of("either", new EitherColour()),
          Variant.of("furnished", new Furnished()));

  static final RecordReader READER = RecordReader.of(VARIANTS);

  private Records() {}

  static Position position(String line) {
    return Position.parse(line, VARIANTS);
  }

  static GameRecord game(String line) {
    return GameRecord.of(position(line));
  }

  /** Returns a record's SGF after its first line, without line breaks. */
  static String body(GameRecord game) {
    return game.toSgf().split("\n", 2)[1].replace("\n", "");
  }

  private static final class Handicap implements Variant {
    private static final Option<Integer> STONES = Option.integer("stones", 2, 1, 3);

    @Override
    public String id() {
      return "handicap";
    }

    @Override
    public List<Option<?>> options() {
      return List.of(STONES);
    }

    @Override
    public Rules rules(Options options) {
      return RectangleRules.normal().withSetUpStones(options.get(STONES));
    }
  }

  private static class MoverWins implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(mover, rectangle));
    }
  }

  private static final class EitherColour extends MoverWins {
    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return Stream.of(Colour.values()).flatMap(colour -> board.moves(colour).stream()).toList();
    }
  }

  /** Starts with a stone and a blocked cell. */
  private static final class Furnished extends MoverWins {
    @Override
    public Board start(Size size) {
      return Board.empty(size).withBlocked(Cell.of(0, 0)).with(Move.parse("b2=w"));
    }
  }
}
