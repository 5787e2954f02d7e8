package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Optional;

/** Games as a user would write them in code, which get the general engine. */
final class CodeGames {

  private static final int[][] LINES = {{1, 0}, {0, 1}, {1, -1}, {1, 1}};

  private static final class Misere implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return board.rectangleAt(move.cell()).map(made -> Outcome.win(mover.opposite(), made));
    }

    @Override
    public Symmetry symmetry() {
      return Symmetry.PERMUTATIONS;
    }
  }

  /** A row of five stones wins, and so does a longer one, up to a limit. */
  private record Five(int longest, boolean hints) implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      for (int[] line : LINES) {
        int row = row(board, move, line);
        if (row >= 5 && row <= longest) {
          return Optional.of(Outcome.win(mover));
        }
      }
      return Optional.empty();
    }

    @Override
    public Optional<Rules> resembles() {
      return hints ? Optional.of(ShapeRules.make(Shape.line(5))) : Optional.empty();
    }
  }

  private CodeGames() {}

  private static int row(Board board, Move move, int[] line) {
    return 1 + run(board, move, line[0], line[1]) + run(board, move, -line[0], -line[1]);
  }

  private static int run(Board board, Move move, int right, int up) {
    int count = 0;
    int column = move.cell().column() + right;
    for (int row = move.cell().row() + up; board.hasStone(column, row, move.colour()); row += up) {
      column += right;
      count++;
    }
    return count;
  }

  static List<Variant> all() {
    return List.of(
        Variant.of(
            "own",
            (board, move, mover) -> board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r))),
        Variant.of("own-misere", new Misere()),
        Variant.of("own-five", Size.of(15), new Five(Integer.MAX_VALUE, false)),
        Variant.of("exact-five", Size.of(15), new Five(5, false)),
        Variant.of("hinted-five", Size.of(15), new Five(5, true)));
  }
}
