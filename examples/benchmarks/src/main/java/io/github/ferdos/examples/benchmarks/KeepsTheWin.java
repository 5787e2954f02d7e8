package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Prints how often {@code mcts} picks a winning move in {@linkplain Reference#isHardWin hard} won
 * positions. The arguments are reference files.
 */
public final class KeepsTheWin {
  private static final int SEEDS = 5;

  private KeepsTheWin() {}

  public static void main(String[] files) throws IOException {
    for (String file : files) {
      List<Reference> wins =
          Reference.read(Path.of(file)).stream().filter(Reference::isHardWin).toList();
      share(wins, 10); // Warms up.
      System.out.printf(
          "%s: %d positions, %.1f%% at 10 ms, %.1f%% at 100 ms%n",
          Path.of(file).getFileName(), wins.size(), share(wins, 10), share(wins, 100));
    }
  }

  private static double share(List<Reference> wins, int millis) {
    int kept = 0;
    for (Reference win : wins) {
      for (int seed = 0; seed < SEEDS; seed++) {
        Budget budget = Budget.time(Duration.ofMillis(millis)).withSeed(seed);
        kept += win.isKeptBy(Strategies.mcts().choose(win.position(), budget)) ? 1 : 0;
      }
    }
    return 100.0 * kept / (SEEDS * wins.size());
  }
}
