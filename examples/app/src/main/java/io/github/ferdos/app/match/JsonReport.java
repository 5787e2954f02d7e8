package io.github.ferdos.app.match;

import com.google.common.math.DoubleMath;
import io.github.ferdos.ai.match.Elo;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.ai.match.Score;
import io.github.ferdos.ai.match.Sprt;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.match.Summary.Pairing;
import io.github.ferdos.core.Colour;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A match's results as one line of JSON for each pairing. The records' components are its keys. */
public final class JsonReport {
  private record BySide(long wins, long losses, long draws) {
    static BySide of(Score score, Colour side) {
      return new BySide(score.wins(side), score.losses(side), score.draws(side));
    }
  }

  private record Rating(@Nullable Double difference, @Nullable Double low, @Nullable Double high) {
    static Rating of(Score score) {
      return new Rating(
          finite(score, Elo::difference), finite(score, Elo::low), finite(score, Elo::high));
    }
  }

  private record WholeMatch(
      long games, long white, long black, long draws, Rating elo, Map<Integer, Long> lengths) {
    static WholeMatch of(Results results) {
      Score white = results.score(Colour.WHITE);
      return new WholeMatch(
          white.games(),
          white.wins(),
          white.losses(),
          white.draws(),
          Rating.of(white),
          results.lengths());
    }
  }

  private record Test(double llr, @Nullable Number accepted) {
    static Test of(Sprt.Verdict verdict) {
      Sprt test = verdict.test();
      Number lead = asTyped(verdict.isPassed() ? test.elo1() : test.elo0());
      return new Test(verdict.llr(), verdict.isDecided() ? lead : null);
    }
  }

  private JsonReport() {}

  public static void print(Summary summary, Console console) {
    WholeMatch whole = WholeMatch.of(summary.results());
    summary.pairings().forEach(pairing -> console.printJson(line(summary, pairing, whole)));
  }

  private static Map<String, Object> line(Summary summary, Pairing pairing, WholeMatch whole) {
    Score score = pairing.score();
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("first", pairing.first().spec());
    line.put("second", pairing.second().spec());
    line.put("wins", score.wins());
    line.put("losses", score.losses());
    line.put("draws", score.draws());
    line.put("forfeits", pairing.forfeits());
    line.put("white", BySide.of(score, Colour.WHITE));
    line.put("black", BySide.of(score, Colour.BLACK));
    line.put("elo", Rating.of(score));
    line.put("seed", summary.settings().seed());
    line.put("distinct", score.distinctGames());
    line.put("timeouts", pairing.lossesOnTime());
    line.put("resignations", pairing.resignations());
    if (summary.settings().openingPlies() > 0) {
      line.put("opening", summary.settings().openingPlies());
    }
    if (summary.settings().swapPlies() > 0) {
      line.put("swaps", pairing.swaps());
    }
    line.put("match", whole);
    summary.results().verdict().ifPresent(verdict -> line.put("sprt", Test.of(verdict)));
    Grader grader = summary.grader();
    if (grader != null) {
      String first = pairing.first().name();
      String second = pairing.second().name();
      line.put("grades", List.of(grader.grade(first, second), grader.grade(second, first)));
    }
    return line;
  }

  private static @Nullable Double finite(Score score, Function<Elo, Double> part) {
    return score
        .elo()
        .map(part)
        .filter(Double::isFinite)
        .map(x -> Math.round(x * 100) / 100.0)
        .orElse(null);
  }

  /** Returns 10 for 10.0, so that a script can compare it with what it passed. */
  private static Number asTyped(double elo) {
    if (DoubleMath.isMathematicalInteger(elo)) {
      return (long) elo;
    }
    return elo;
  }
}
