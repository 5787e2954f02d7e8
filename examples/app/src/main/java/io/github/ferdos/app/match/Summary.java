package io.github.ferdos.app.match;

import io.github.ferdos.ai.match.Reports;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.ai.match.Score;
import io.github.ferdos.app.io.ReportFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a run of a match found out. */
public record Summary(MatchSettings settings, Results results, @Nullable Grader grader) {
  private static final int MAX_WARNINGS = 10;

  /** Two players, with the score of each against the other. */
  record Pairing(Entrant first, Entrant second, Score score, Score reverse) {
    long forfeits() {
      return score.forfeits() + reverse.forfeits();
    }

    long lossesOnTime() {
      return score.lossesOnTime() + reverse.lossesOnTime();
    }

    long swaps() {
      return score.swaps() + reverse.swaps();
    }

    long resignations() {
      return score.resignations() + reverse.resignations();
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
  public void writeTo(ReportFile file) {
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
}
