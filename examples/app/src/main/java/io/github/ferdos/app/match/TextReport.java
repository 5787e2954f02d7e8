package io.github.ferdos.app.match;

import io.github.ferdos.ai.match.Elo;
import io.github.ferdos.ai.match.Reports;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.ai.match.Score;
import io.github.ferdos.app.match.Summary.Pairing;
import io.github.ferdos.app.text.Columns;
import io.github.ferdos.core.Colour;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** A match's results, for a person at a terminal. */
public final class TextReport {
  private static final String ELO = "Elo (95% interval)";

  private TextReport() {}

  public static void print(Summary summary, PrintWriter out) {
    List<Entrant> entrants = summary.settings().entrants();
    out.println(summary.settings().title());
    printPairings(summary.pairings(), out);
    if (entrants.size() > 2) {
      printStandings(summary.results(), out);
    }
    out.println();
    Reports.summary(summary.results()).forEach(out::println);
    Grader grader = summary.grader();
    if (grader != null) {
      printGrades(entrants, grader, out);
    }
  }

  private static void printPairings(List<Pairing> pairings, PrintWriter out) {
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
            "distinct",
            ELO);
    for (Pairing pairing : pairings) {
      Score score = pairing.score();
      table.add(
          pairing.first().name(),
          pairing.second().name(),
          score.wins(),
          score.losses(),
          score.draws(),
          bySide(score, Colour.WHITE),
          bySide(score, Colour.BLACK),
          pairing.forfeits(),
          score.distinctGames(),
          elo(score));
    }
    table.print(out);
  }

  private static void printStandings(Results results, PrintWriter out) {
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

  private static void printGrades(List<Entrant> entrants, Grader grader, PrintWriter out) {
    Columns table = new Columns(1, "grades", "won positions", "thrown away", "ungraded moves");
    StringBuilder examples = new StringBuilder();
    for (Entrant entrant : entrants) {
      Grade grade = grader.grade(entrant.name());
      table.add(entrant.name(), grade.won(), grade.thrown(), grade.ungraded());
      Grade.Blunder blunder = grade.example();
      if (blunder != null) {
        examples.append(
            "%n%s first threw a win away in game %s with move %s, %s, in: %s"
                .formatted(
                    entrant.name(),
                    blunder.game(),
                    blunder.ply(),
                    blunder.move(),
                    blunder.position()));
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

  private static String bySide(Score score, Colour side) {
    return score.wins(side) + "-" + score.losses(side) + "-" + score.draws(side);
  }
}
