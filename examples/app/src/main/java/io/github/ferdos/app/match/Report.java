package io.github.ferdos.app.match;

import io.github.ferdos.ai.match.Elo;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.ai.match.Score;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.core.Colour;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A match's results, for a person or as JSON. */
public final class Report {
  private static final String ELO = "Elo (95% interval)";

  private record BySide(long wins, long losses, long draws) {
    static BySide of(Score score, Colour side) {
      return new BySide(score.wins(side), score.losses(side), score.draws(side));
    }

    @Override
    public String toString() {
      return wins + "-" + losses + "-" + draws;
    }
  }

  private record Rating(@Nullable Double difference, @Nullable Double low, @Nullable Double high) {}

  private final Terms terms;
  private final Results results;
  private final @Nullable Grader grader;

  Report(Terms terms, Results results, @Nullable Grader grader) {
    this.terms = terms;
    this.results = results;
    this.grader = grader;
  }

  public void printJson(Console console) {
    forEachPairing((first, second) -> console.printJson(toJson(first, second)));
  }

  public void printText(PrintWriter out) {
    out.printf("%s, seed %s%n", terms.start(), terms.seed());
    printPairings(out);
    if (terms.entrants().size() > 2) {
      printStandings(out);
    }
    if (grader != null) {
      printGrades(out, grader);
    }
  }

  private Map<String, @Nullable Object> toJson(Entrant first, Entrant second) {
    Score score = results.score(first.name(), second.name());
    Map<String, @Nullable Object> line = new LinkedHashMap<>();
    line.put("first", first.spec());
    line.put("second", second.spec());
    line.put("wins", score.wins());
    line.put("losses", score.losses());
    line.put("draws", score.draws());
    line.put("forfeits", forfeits(first, second));
    line.put("white", BySide.of(score, Colour.WHITE));
    line.put("black", BySide.of(score, Colour.BLACK));
    line.put(
        "elo",
        new Rating(
            finite(score, Elo::difference), finite(score, Elo::low), finite(score, Elo::high)));
    line.put("seed", terms.seed());
    if (grader != null) {
      line.put(
          "grades",
          List.of(
              grader.grade(first.name(), second.name()),
              grader.grade(second.name(), first.name())));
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

  private void printPairings(PrintWriter out) {
    Columns table =
        new Columns(
            2,
            "first",
            "second",
            "wins",
            "losses",
            "draws",
            "as white",
            "as black",
            "forfeits",
            ELO);
    forEachPairing(
        (first, second) -> {
          Score score = results.score(first.name(), second.name());
          table.add(
              first.name(),
              second.name(),
              score.wins(),
              score.losses(),
              score.draws(),
              BySide.of(score, Colour.WHITE),
              BySide.of(score, Colour.BLACK),
              forfeits(first, second),
              elo(score));
        });
    table.print(out);
  }

  private void printStandings(PrintWriter out) {
    Columns table =
        new Columns(1, "standings", "points", "wins", "losses", "draws", "forfeits", ELO);
    for (String name : results.standings()) {
      Score score = results.score(name);
      String points = String.format(Locale.ROOT, "%.1f", score.points());
      table.add(
          name, points, score.wins(), score.losses(), score.draws(), score.forfeits(), elo(score));
    }
    table.print(out);
  }

  private void printGrades(PrintWriter out, Grader grader) {
    Columns table = new Columns(1, "grades", "won positions", "thrown away", "ungraded moves");
    StringBuilder examples = new StringBuilder();
    for (Entrant entrant : terms.entrants()) {
      Grade grade = grader.grade(entrant.name());
      table.add(entrant.name(), grade.won(), grade.thrown(), grade.ungraded());
      Grade.Slip slip = grade.example();
      if (slip != null) {
        examples.append(
            "%n%s first threw a win away in game %s with move %s, %s, in: %s"
                .formatted(entrant.name(), slip.game(), slip.ply(), slip.move(), slip.position()));
      }
    }
    table.print(out);
    if (!examples.isEmpty()) {
      out.println(examples);
    }
  }

  private static String elo(Score score) {
    return score.elo().map(Elo::toString).orElse("-");
  }

  private long forfeits(Entrant first, Entrant second) {
    return results.score(first.name(), second.name()).forfeits()
        + results.score(second.name(), first.name()).forfeits();
  }

  private void forEachPairing(BiConsumer<Entrant, Entrant> action) {
    List<Entrant> entrants = terms.entrants();
    for (int i = 0; i < entrants.size(); i++) {
      for (Entrant second : entrants.subList(i + 1, entrants.size())) {
        action.accept(entrants.get(i), second);
      }
    }
  }
}
