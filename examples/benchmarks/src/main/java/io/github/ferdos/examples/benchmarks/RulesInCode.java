package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Measures the solver on rules in code, and what {@code resembles} is worth. Each argument is a
 * table of problems with a header, whose second column is a position and whose third is its winner.
 */
public final class RulesInCode {
  private static final int GAMES = 40;

  private RulesInCode() {}

  public static void main(String[] files) throws IOException {
    solve("misere 5x5", NamedPositions.parse("own-misere"), "black");
    for (String file : files) {
      List<String> lines = Files.readAllLines(Path.of(file));
      for (String line : lines.subList(1, lines.size())) {
        String[] row = line.split("\t", -1);
        solve("problem " + row[0], NamedPositions.parse(row[1]), row[2]);
      }
    }
    long wins = IntStream.range(0, GAMES).filter(RulesInCode::hintWins).count();
    System.out.printf("exactly five: with the hint, mcts wins %d of %d%n", wins, GAMES);
  }

  private static void solve(String name, Position position, String winner) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Solution solution = Solver.create().solveWinner(position, Budget.unlimited());
    long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    if (!solution.value().winner().map(Colour::toString).orElse("draw").equals(winner)) {
      throw new IllegalStateException(name + ": " + solution.value() + ", but expected " + winner);
    }
    System.out.printf(
        "%s: %s, %d nodes, %.2f CPU s%n", name, solution.value(), solution.nodes(), nanos / 1e9);
  }

  /** Each opening of two random moves is played twice, once with each colour. */
  private static boolean hintWins(int number) {
    Random random = new Random(number / 2);
    Colour side = number % 2 == 0 ? Colour.WHITE : Colour.BLACK;
    Position hinted = NamedPositions.parse("hinted-five");
    Position plain = NamedPositions.parse("exact-five");
    while (!plain.isOver()) {
      Position seen = plain.toMove() == side ? hinted : plain;
      List<Move> legal = seen.legalMoves();
      Move move =
          seen.ply() < 2
              ? legal.get(random.nextInt(legal.size()))
              : Strategies.mcts().choose(seen, Budget.time(Duration.ofMillis(100)));
      hinted = hinted.play(move);
      plain = plain.play(move);
    }
    return plain.winner().equals(Optional.of(side));
  }
}
