package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Plays five in a row on 15x15 against the {@code mcts} of another build, which gets five times as
 * long and the rules as code. The argument is that build's {@code ferdos.jar}.
 */
public final class GomokuDuel {
  private static final int GAMES = 20;
  private static final Duration TIME = Duration.ofMillis(30);

  /** Answers the moves so far with the next. It uses only the API of the first release. */
  public static final class Opponent implements UnaryOperator<String> {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private final Position start =
        Ruleset.of(Variant.of("five", Opponent::five)).start(Size.of(15));

    @Override
    public String apply(String moves) {
      Position position = start.play(moves);
      return position.notation(
          Strategies.mcts().choose(position, Budget.time(Duration.ofMillis(150))));
    }

    private static Optional<Outcome> five(Board board, Move move, Colour mover) {
      for (int[] step : STEPS) {
        if (run(board, move, step[0], step[1]) + run(board, move, -step[0], -step[1]) >= 4) {
          return Optional.of(Outcome.win(mover));
        }
      }
      return Optional.empty();
    }

    private static int run(Board board, Move move, int right, int up) {
      int length = 1;
      while (board.hasStone(
          move.cell().column() + length * right, move.cell().row() + length * up, move.colour())) {
        length++;
      }
      return length - 1;
    }
  }

  private GomokuDuel() {}

  @SuppressWarnings("unchecked") // It is this file's class, from another loader.
  public static void main(String[] arguments) throws Exception {
    URL[] path = {
      Path.of(arguments[0]).toUri().toURL(),
      GomokuDuel.class.getProtectionDomain().getCodeSource().getLocation()
    };
    try (URLClassLoader other = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Object opponent = other.loadClass(Opponent.class.getName()).getConstructor().newInstance();
      int wins = 0;
      for (int game = 0; game < GAMES; game++) {
        wins +=
            wins(game % 2 == 0 ? Colour.WHITE : Colour.BLACK, (UnaryOperator<String>) opponent)
                ? 1
                : 0;
      }
      System.out.println(wins + " wins of " + GAMES);
    }
  }

  private static boolean wins(Colour side, UnaryOperator<String> opponent) {
    Position position = Games.parse("shapes 15");
    while (!position.isOver()) {
      position =
          position.toMove() == side
              ? position.play(Strategies.mcts().choose(position, Budget.time(TIME)))
              : position.play(opponent.apply(String.join(" ", position.notations())));
    }
    return position.winner().equals(Optional.of(side));
  }
}
