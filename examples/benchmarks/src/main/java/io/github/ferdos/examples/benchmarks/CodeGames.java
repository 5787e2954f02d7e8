package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import java.time.Duration;
import java.util.Optional;

/**
 * Games as a user would write them in code. {@link RulesInCode} loads this class under an earlier
 * release too, so it calls nothing that 0.2.0 lacks.
 */
public final class CodeGames {
  /** The three lines of a hexagonal grid, and then the fourth of a square one. */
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
  private record Five(int longest) implements Rules {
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
      return Optional.of(ShapeRules.make(Shape.line(5)));
    }
  }

  private static final class Yavalath implements Rules {
    @Override
    public Board start(Size size) {
      Board board = Board.empty(size);
      for (Cell cell : size.cells()) {
        int offset = Math.abs(cell.column() + cell.row() - (size.rows() - 1));
        board = offset > size.rows() / 2 ? board.withBlocked(cell) : board;
      }
      return board;
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      int longest = 0;
      for (int line = 0; line < 3; line++) {
        longest = Math.max(longest, row(board, move, LINES[line]));
      }
      return longest < 3
          ? Optional.empty()
          : Optional.of(Outcome.win(longest > 3 ? mover : mover.opposite()));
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

  static Position start(String game) throws ReflectiveOperationException {
    Variant variant =
        switch (game) {
          case "misere" -> Variant.of(game, new Misere());
          case "five" -> Variant.of(game, Size.of(15), new Five(Integer.MAX_VALUE));
          case "exact-five" -> Variant.of(game, Size.of(15), new Five(5));
          case "yavalath" -> Variant.of(game, Size.of(9), new Yavalath());
          // By name, since an earlier release cannot load all the examples.
          case "hex" ->
              Class.forName("io.github.ferdos.examples.variant.Hex")
                  .asSubclass(Variant.class)
                  .getConstructor()
                  .newInstance();
          default -> throw new IllegalArgumentException("no game in code is called " + game);
        };
    return Ruleset.of(variant).start();
  }

  /** Returns the random games played in a CPU second. */
  public static double playoutRate(String game, int games) throws ReflectiveOperationException {
    return PlayoutRate.rate(start(game).cursor(), games);
  }

  /** Returns the move that {@code mcts} picks in 100 ms. */
  public static String move(String game, String moves) throws ReflectiveOperationException {
    Position position = start(game).play(moves);
    Budget budget = Budget.time(Duration.ofMillis(100));
    return position.notation(Strategies.mcts().choose(position, budget));
  }
}
