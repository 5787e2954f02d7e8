package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.Optional;

/**
 * The positions that benchmarks name in their parameters. Beside the usual variants there are games
 * as a user would write them in code, which get the general engine.
 */
final class NamedPositions {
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
        int row = 1 + run(board, move, line[0], line[1]) + run(board, move, -line[0], -line[1]);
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

  private NamedPositions() {}

  private static int run(Board board, Move move, int right, int up) {
    int count = 0;
    int column = move.cell().column() + right;
    for (int row = move.cell().row() + up; board.hasStone(column, row, move.colour()); row += up) {
      column += right;
      count++;
    }
    return count;
  }

  static Position parse(String line) {
    Rules own =
        (board, move, mover) -> board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r));
    return Position.parse(
        line,
        Variants.load()
            .with(Variant.of("own", own))
            .with(Variant.of("own-misere", new Misere()))
            .with(Variant.of("own-five", Size.of(15), new Five(Integer.MAX_VALUE, false)))
            .with(Variant.of("exact-five", Size.of(15), new Five(5, false)))
            .with(Variant.of("hinted-five", Size.of(15), new Five(5, true))));
  }
}
