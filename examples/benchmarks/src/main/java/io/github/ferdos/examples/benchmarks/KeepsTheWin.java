package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints how often {@code mcts} picks a winning move in hard won positions: five plies or more from
 * the end, where at most half of the moves win. The arguments are reference files.
 */
public final class KeepsTheWin {
  private static final int SEEDS = 5;
  private static final String CONNECT_FOUR = "shapes:shape=line4,gravity=yes";

  private record Puzzle(Position position, List<String> winningMoves) {}

  private KeepsTheWin() {}

  public static void main(String[] files) throws IOException {
    for (String file : files) {
      List<Puzzle> puzzles = read(Path.of(file));
      share(puzzles, 10); // Warms up.
      System.out.printf(
          "%s: %d positions, %.1f%% at 10 ms, %.1f%% at 100 ms%n",
          Path.of(file).getFileName(), puzzles.size(), share(puzzles, 10), share(puzzles, 100));
    }
  }

  private static List<Puzzle> read(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    String variant = name.startsWith("connect-four") ? CONNECT_FOUR : name.split("-", 2)[0];
    List<String> lines = Files.readAllLines(file);
    List<Puzzle> puzzles = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] row = line.split("\t", -1);
      Position position = Games.parse(variant + " " + row[0] + " " + row[1]);
      List<String> keeping = List.of(row[4].split(" ", -1));
      if (row[2].equals(position.toMove().toString())
          && Integer.parseInt(row[3]) >= 5
          && 2 * keeping.size() <= position.legalMoves().size()) {
        puzzles.add(new Puzzle(position, keeping));
      }
    }
    return puzzles;
  }

  private static double share(List<Puzzle> puzzles, int millis) {
    int kept = 0;
    for (Puzzle puzzle : puzzles) {
      for (int seed = 0; seed < SEEDS; seed++) {
        Budget budget = Budget.time(Duration.ofMillis(millis)).withSeed(seed);
        Move move = Strategies.mcts().choose(puzzle.position, budget);
        kept += puzzle.winningMoves.contains(puzzle.position.notation(move)) ? 1 : 0;
      }
    }
    return 100.0 * kept / (SEEDS * puzzles.size());
  }
}
