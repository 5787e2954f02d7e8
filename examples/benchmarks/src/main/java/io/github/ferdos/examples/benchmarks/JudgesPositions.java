package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Prints how often the sign of an analysis's score is right after 100 ms, and how many of its
 * proofs are contradicted. The arguments are reference files.
 */
public final class JudgesPositions {
  private static final Budget BUDGET = Budget.time(Duration.ofMillis(100)).withSeed(1);

  private JudgesPositions() {}

  public static void main(String[] files) throws IOException {
    for (String file : files) {
      judge(Path.of(file));
    }
  }

  private static void judge(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    List<String[]> rows =
        Files.readAllLines(file).stream().skip(1).map(line -> line.split("\t", -1)).toList();
    int right = 0;
    int proofs = 0;
    int wrongProofs = 0;
    for (String[] row : rows) {
      Position position = Games.parse(name.split("-", 2)[0] + " " + row[0] + " " + row[1]);
      int truth = row[2].equals("draw") ? 0 : row[2].equals(position.toMove().toString()) ? 1 : -1;
      List<String> keeping = List.of(row[4].split(" ", -1));
      Analysis analysis = Mcts.builder().build().analyse(position, BUDGET);
      right += Math.signum(analysis.score()) == truth ? 1 : 0;
      for (Analysis.RatedMove move : analysis.moves()) {
        if (move.value().isKnown()) {
          boolean keeps = truth < 0 || keeping.contains(position.notation(move.move()));
          // Where the file does not list the moves, it says only that none does better.
          int most = keeps || row[4].equals("?") ? truth : truth - 1;
          proofs++;
          wrongProofs += move.score() > most || (keeps && move.score() < truth) ? 1 : 0;
        }
      }
    }
    System.out.printf(
        "%s: the sign is right in %d of %d positions; %d of %d proofs are wrong%n",
        name, right, rows.size(), wrongProofs, proofs);
  }
}
