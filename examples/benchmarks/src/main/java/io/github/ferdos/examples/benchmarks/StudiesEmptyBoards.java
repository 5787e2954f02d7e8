package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.ai.study.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Studies empty boards whose results are known, and counts what the solver and self-play each make
 * of them. The arguments are reference files. It fails if a proof is wrong.
 */
public final class StudiesEmptyBoards {
  private static final Budget BUDGET = Budget.steps(1000).withSeed(1);

  private StudiesEmptyBoards() {}

  public static void main(String[] files) throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    for (String file : files) {
      List<String> lines = Files.readAllLines(Path.of(file));
      boolean sizeFirst = lines.get(0).startsWith("size");
      for (String line : lines.subList(1, lines.size())) {
        String[] row = line.split("\t", -1);
        String game = sizeFirst ? row[1] + " " + row[0] : row[0] + " " + row[1];
        Study study = Examiner.create().study(NamedPositions.parse(game), BUDGET);
        System.out.printf(
            "%s (%s %s): %s; in practice %s, %s%n",
            game, row[2], row[3], study.perfect(), study.inPractice(), study.strongest());
        check(study.perfect(), row[2], row[3]);
        counts.merge("proved: " + study.perfect().isKnown(), 1, Integer::sum);
        counts.merge("truly " + row[2] + ", in practice " + study.inPractice(), 1, Integer::sum);
      }
    }
    counts.forEach((what, count) -> System.out.println(count + " " + what));
  }

  private static void check(Value proved, String winner, String plies) {
    boolean rightWinner = proved.winner().map(Object::toString).orElse("draw").equals(winner);
    boolean rightPlies =
        plies.equals("?") || proved.plies().stream().allMatch(n -> n == Integer.parseInt(plies));
    if (proved.isKnown() && !(rightWinner && rightPlies)) {
      throw new AssertionError("the proof is wrong");
    }
  }
}
