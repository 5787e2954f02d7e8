package io.github.ferdos.app.match;

import com.google.common.math.DoubleMath;
import io.github.ferdos.ai.match.Elo;
import io.github.ferdos.ai.match.Reports;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.ai.match.Score;
import io.github.ferdos.ai.match.Sprt;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.match.MatchSettings.Entrant;
import io.github.ferdos.app.view.Columns;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Colour;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a run of a match found out. */
public record Summary(MatchSettings settings, Results results, @Nullable Grader grader) {
  private static final String ELO = "Elo (95% interval)";

  private static final int MAX_WARNINGS = 10;

  /** Two players, with the score of each against the other. */
  record Pairing(Entrant first, Entrant second, Score score, Score reverse) {
    /** Counts something of both players together, such as their forfeits. */
    long both(ToLongFunction<Score> count) {
      return count.applyAsLong(score) + count.applyAsLong(reverse);
    }
  }

  List<Pairing> pairings() {
    List<Pairing> pairings = new ArrayList<>();
    List<Entrant> entrants = settings.entrants();
    for (int i = 0; i < entrants.size(); i++) {
      Entrant first = entrants.get(i);
      for (Entrant second : entrants.subList(i + 1, entrants.size())) {
        pairings.add(
            new Pairing(
                first,
                second,
                results.score(first.name(), second.name()),
                results.score(second.name(), first.name())));
      }
    }
    return pairings;
  }

  /** Saves the standings. */
  public void writeTo(OutputFile.Report file) {
    file.write(
        () -> Reports.csv(results),
        () -> Reports.html(results, settings.title(), warnings().toArray(String[]::new)));
  }

  /** Returns a line for each pairing whose rating rests on repeated games. */
  public List<String> warnings() {
    List<Pairing> repeats = pairings().stream().filter(p -> p.score.isMostlyRepeats()).toList();
    List<String> warnings = new ArrayList<>();
    for (Pairing pairing : repeats.subList(0, Math.min(MAX_WARNINGS, repeats.size()))) {
      warnings.add(
          ("Warning: only %s of the %s games of %s against %s differ. The rest are repeats, so the"
                  + " rating%s means little; vary the games with --opening or --openings.")
              .formatted(
                  pairing.score.distinctGames(),
                  pairing.score.games(),
                  pairing.first.name(),
                  pairing.second.name(),
                  results.verdict().isEmpty() ? "" : ", like the test,"));
    }
    if (repeats.size() > MAX_WARNINGS) {
      warnings.add(
          "Warning: %s more pairings are mostly repeats.".formatted(repeats.size() - MAX_WARNINGS));
    }
    return warnings;
  }

  /** Prints the results for a person at a terminal. */
  public void print(PrintWriter out) {
    List<String> names = settings.entrants().stream().map(Entrant::name).toList();
    out.println(settings.title());
    printPairings(pairings(), out);
    if (names.size() > 2) {
      printStandings(results, out);
    }
    out.println();
    Reports.summary(results).forEach(out::println);
    if (grader != null) {
      printGrades(names, grader, out);
    }
  }

  private static void printPairings(List<Pairing> pairings, PrintWriter out) {
    new Columns<>(pairings)
        .left("first", pairing -> pairing.first().name())
        .left("second", pairing -> pairing.second().name())
        .right("wins", pairing -> pairing.score().wins())
        .right("losses", pairing -> pairing.score().losses())
        .right("draws", pairing -> pairing.score().draws())
        .right("as white", pairing -> bySide(pairing.score(), Colour.WHITE))
        .right("as black", pairing -> bySide(pairing.score(), Colour.BLACK))
        .right("forfeits", pairing -> pairing.both(Score::forfeits))
        .right("distinct", pairing -> pairing.score().distinctGames())
        .right(ELO, pairing -> elo(pairing.score()))
        .print(out);
  }

  private static void printStandings(Results results, PrintWriter out) {
    new Columns<>(results.standings())
        .left("standings", name -> name)
        .right("points", name -> String.format(Locale.ROOT, "%.1f", results.score(name).points()))
        .right("wins", name -> results.score(name).wins())
        .right("losses", name -> results.score(name).losses())
        .right("draws", name -> results.score(name).draws())
        .right("forfeits", name -> results.score(name).forfeits())
        .right(ELO, name -> elo(results.score(name)))
        .print(out);
  }

  private static void printGrades(List<String> names, Grader grader, PrintWriter out) {
    new Columns<>(names)
        .left("grades", name -> name)
        .right("won positions", name -> grader.grade(name).won())
        .right("thrown away", name -> grader.grade(name).thrown())
        .right("ungraded moves", name -> grader.grade(name).ungraded())
        .print(out);
    StringBuilder examples = new StringBuilder();
    for (String name : names) {
      Grader.Blunder blunder = grader.grade(name).example();
      if (blunder != null) {
        examples.append(
            "%n%s first threw a win away in game %s with move %s, %s, in: %s"
                .formatted(
                    name, blunder.game(), blunder.ply(), blunder.move(), blunder.position()));
      }
    }
    if (!examples.isEmpty()) {
      out.println(examples);
    }
  }

  private static String elo(Score score) {
    return score.elo().map(Elo::toString).orElse("-");
  }

  private static String bySide(Score score, Colour side) {
    return score.wins(side) + "-" + score.losses(side) + "-" + score.draws(side);
  }

  /** Returns an object for each pairing. */
  public Stream<Json> toJson() {
    Score white = results.score(Colour.WHITE);
    Json whole =
        Json.of("games", white.games())
            .put("white", white.wins())
            .put("black", white.losses())
            .put("draws", white.draws())
            .put("elo", rating(white))
            .put("lengths", results.lengths());
    return pairings().stream().map(pairing -> toJson(pairing, whole));
  }

  private Json toJson(Pairing pairing, Json whole) {
    Score score = pairing.score();
    Json line =
        Json.of("first", pairing.first().spec())
            .put("second", pairing.second().spec())
            .put("wins", score.wins())
            .put("losses", score.losses())
            .put("draws", score.draws())
            .put("forfeits", pairing.both(Score::forfeits))
            .put("white", toJson(score, Colour.WHITE))
            .put("black", toJson(score, Colour.BLACK))
            .put("elo", rating(score))
            .put("seed", settings.seed())
            .put("distinct", score.distinctGames())
            .put("timeouts", pairing.both(Score::lossesOnTime))
            .put("resignations", pairing.both(Score::resignations));
    if (settings.openingPlies() > 0) {
      line.put("opening", settings.openingPlies());
    }
    if (settings.swapPlies() > 0) {
      line.put("swaps", pairing.both(Score::swaps));
    }
    line.put("match", whole);
    results.verdict().ifPresent(verdict -> line.put("sprt", toJson(verdict)));
    if (grader != null) {
      String first = pairing.first().name();
      String second = pairing.second().name();
      line.put("grades", List.of(grader.grade(first, second), grader.grade(second, first)));
    }
    return line;
  }

  private static Json toJson(Score score, Colour side) {
    return Json.of("wins", score.wins(side))
        .put("losses", score.losses(side))
        .put("draws", score.draws(side));
  }

  private static Json toJson(Sprt.Verdict verdict) {
    Number lead = asTyped(verdict.isPassed() ? verdict.test().elo1() : verdict.test().elo0());
    return Json.of("llr", verdict.llr()).put("accepted", verdict.isDecided() ? lead : null);
  }

  private static Json rating(Score score) {
    return Json.of("difference", finite(score, Elo::difference))
        .put("low", finite(score, Elo::low))
        .put("high", finite(score, Elo::high));
  }

  private static Optional<Double> finite(Score score, Function<Elo, Double> part) {
    return score.elo().map(part).filter(Double::isFinite).map(x -> Math.round(x * 100) / 100.0);
  }

  /** Returns 10 for 10.0, so that a script can compare it with what it passed. */
  private static Number asTyped(double elo) {
    if (DoubleMath.isMathematicalInteger(elo)) {
      return (long) elo;
    }
    return elo;
  }
}
