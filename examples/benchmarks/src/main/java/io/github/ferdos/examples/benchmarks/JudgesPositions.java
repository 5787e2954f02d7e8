package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints how often the sign of an analysis's score is right after 100 ms, and how many of its
 * proofs are contradicted. The arguments are reference files.
 */
public final class JudgesPositions {
  private static final int SEEDS = 3;

  private JudgesPositions() {}

  public static void main(String[] files) throws IOException {
    List<Reference> rows = new ArrayList<>();
    for (String file : files) {
      rows.addAll(Reference.read(Path.of(file)));
    }
    for (int seed = 1; seed <= SEEDS; seed++) {
      judge(rows, Budget.time(Duration.ofMillis(100)).withSeed(seed));
    }
  }

  private static void judge(List<Reference> rows, Budget budget) {
    int right = 0;
    int proofs = 0;
    int wrongProofs = 0;
    for (Reference row : rows) {
      int truth = row.result();
      Analysis analysis = Mcts.create().analyse(row.position(), budget);
      right += Math.signum(analysis.score()) == truth ? 1 : 0;
      for (Analysis.RatedMove move : analysis.moves()) {
        if (move.value().isKnown()) {
          boolean keeps = row.isKeptBy(move.move());
          // Where the file does not list the moves, it says only that none does better.
          int most = keeps || !row.listsMoves() ? truth : truth - 1;
          proofs++;
          wrongProofs += move.score() > most || (keeps && move.score() < truth) ? 1 : 0;
        }
      }
    }
    System.out.printf(
        "The sign is right in %d of %d positions; %d of %d proofs are wrong.%n",
        right, rows.size(), wrongProofs, proofs);
  }
}
