package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Prints each level's share of the points against the one below it, and level 1's against random
 * moves. The arguments are the games for a pair, the first and the last level, and the starts.
 */
public final class Levels {
  private Levels() {}

  public static void main(String[] arguments) {
    int games = Integer.parseInt(arguments[0]);
    for (String name : List.of(arguments).subList(3, arguments.length)) {
      Position start = NamedPositions.parse(name);
      System.out.print(name + ":");
      for (int level = Integer.parseInt(arguments[1]);
          level <= Integer.parseInt(arguments[2]);
          level++) {
        Strategy upper = Strategies.level(level);
        Strategy lower = level == 1 ? Strategies.random() : Strategies.level(level - 1);
        double points =
            IntStream.range(0, games)
                .parallel()
                .mapToDouble(game -> play(start, upper, lower, game))
                .sum();
        System.out.printf(" %.0f%%", 100 * points / games);
      }
      System.out.println();
    }
  }

  /** Returns the upper level's points. It has each colour in every other game. */
  private static double play(Position start, Strategy upper, Strategy lower, int game) {
    Colour side = game % 2 == 0 ? Colour.WHITE : Colour.BLACK;
    Random seeds = new Random(game);
    Position at = start;
    while (!at.isOver()) {
      at =
          at.play(
              (at.toMove() == side ? upper : lower)
                  .choose(at, Budget.unlimited().withSeed(seeds.nextLong())));
    }
    return at.winner().map(winner -> winner == side ? 1.0 : 0.0).orElse(0.5);
  }
}
