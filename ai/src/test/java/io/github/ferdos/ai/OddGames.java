package io.github.ferdos.ai;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Small games that bend all that rules may bend, and whose positions read back from text. */
final class OddGames {
  static final String ALL = "io.github.ferdos.ai.OddGames#starts";

  /** Three in a row, in code. */
  private static class Three implements Rules {
    private final Rules rules = ShapeRules.make(Shape.line(3));

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return rules.outcome(board, move, mover);
    }

    @Override
    public Symmetry symmetry() {
      return Symmetry.SQUARE;
    }
  }

  private static boolean touch(Cell one, Cell other) {
    return Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row()) == 1;
  }

  /** A stone may not touch the last one. */
  private static final class Apart extends Three {
    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return board.moves(mover).stream()
          .filter(move -> last == null || !touch(move.cell(), last.cell()))
          .toList();
    }
  }

  /** A stone flips those that it touches, and blocks the cell opposite it. */
  private static final class Flips extends Three {
    @Override
    public Board after(Board board, Move move, Colour mover) {
      Cell cell = move.cell();
      Board flipped =
          board.withFlipped(
              board.stones(mover.opposite()).stream().filter(at -> touch(at, cell)).toList());
      Cell opposite =
          Cell.of(board.size().columns() - 1 - cell.column(), board.size().rows() - 1 - cell.row());
      return board.stoneCount() == 2 && flipped.isEmpty(opposite)
          ? flipped.withBlocked(opposite)
          : flipped;
    }
  }

  /** A stone beside one of the other colour earns another move. */
  private static final class Again extends Three {
    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      boolean again = board.stones(mover.opposite()).stream().anyMatch(c -> touch(c, move.cell()));
      return again ? mover : mover.opposite();
    }
  }

  /** Either side plays either colour. */
  private static final class Wild extends Three {
    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return Stream.of(Colour.values()).map(board::moves).flatMap(List::stream).toList();
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return super.outcome(board, move, move.colour()).map(any -> Outcome.win(mover.opposite()));
    }
  }

  static final Variants VARIANTS =
      Variants.load()
          .with(Variant.of("apart", new Apart()))
          .with(Variant.of("flips", new Flips()))
          .with(Variant.of("again", new Again()))
          .with(Variant.of("either", new Wild()));

  private OddGames() {}

  static Position parse(String line) {
    return Position.parse(line, VARIANTS);
  }

  static Stream<Named<Position>> starts() {
    return Stream.of(
            "normal 3x3",
            "normal 4x4 a1 d4 b1 c4 d2 a3",
            "misere 4x3 a1",
            "misere 4x4 #..O/.#X./..O./X... black",
            "handicap 3x3",
            "handicap:stones=1 4x3 a1",
            "shapes:shape=line3 3x3",
            "shapes:shape=line3 4x3 #.../..../...# white",
            "shapes:shape=line3,gravity=yes 4x3",
            "shapes:shape=line3,goal=avoid 3x3",
            "shapes:shape=line3,goal=maker 3x3",
            "shapes:shape=line3,turn=2 3x3",
            "shapes:shape=line4,wrap=yes 4x4 a1 b1 c2 d4 a3 b3",
            "shapes:shape=xx/xx,copies=stretched 3x3",
            "shapes:shape=line4,losing=line3 4x4 a1 b2 d1 c3 a4 d3",
            "shapes:shape=line3,exact=yes 4x3 a1 b2",
            "shapes:shape=line3,black=xx/x. 3x3",
            "apart 3x3",
            "flips 3x3",
            "again 3x3",
            "either 3x3")
        .map(line -> Named.of(line, parse(line)));
  }
}
