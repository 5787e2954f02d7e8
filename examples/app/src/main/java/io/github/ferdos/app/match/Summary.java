package io.github.ferdos.app.match;

import io.github.ferdos.ai.match.Elo;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.ai.match.Score;
import io.github.ferdos.ai.match.Sprt;
import io.github.ferdos.core.Colour;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** All that a run of a match found out, and the sentences that its reports share. */
public record Summary(
    MatchSettings settings, Results results, @Nullable Sprt sprt, @Nullable Grader grader) {
  private static final int MAX_WARNINGS = 10;

  /** Two players, with the score of each against the other. */
  record Pairing(Entrant first, Entrant second, Score score, Score reverse) {
    long forfeits() {
      return score.forfeits() + reverse.forfeits();
    }

    long lossesOnTime() {
      return score.lossesOnTime() + reverse.lossesOnTime();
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

  /** Returns a line each on the colours, the lengths, any early ends and any test. */
  List<String> notes() {
    Score white = results.scoreOf(Colour.WHITE);
    Score black = results.scoreOf(Colour.BLACK);
    List<String> notes = new ArrayList<>();
    notes.add(
        "Colours: White won %s, Black won %s, %s drawn%s"
            .formatted(
                white.wins(),
                black.wins(),
                white.draws(),
                white
                    .elo()
                    .map(Elo::toString)
                    .map(elo -> "; White's lead in Elo is " + elo)
                    .orElse("")));
    SortedMap<Integer, Long> lengths = results.lengths();
    if (!lengths.isEmpty()) {
      double plies =
          lengths.entrySet().stream().mapToDouble(n -> (double) n.getKey() * n.getValue()).sum();
      notes.add(
          String.format(
              Locale.ROOT,
              "Lengths: %s to %s plies, %.1f on average",
              lengths.firstKey(),
              lengths.lastKey(),
              plies / results.games()));
    }
    long onTime = white.lossesOnTime() + black.lossesOnTime();
    long resigned = white.resignations() + black.resignations();
    if (onTime + resigned > 0) {
      notes.add("Ended early: %s lost on time, %s resigned".formatted(onTime, resigned));
    }
    if (sprt != null) {
      notes.add(sprt.describe(pairings().get(0).score) + " after " + results.games() + " games");
    }
    return notes;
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
                  sprt == null ? "" : ", like the test,"));
    }
    if (repeats.size() > MAX_WARNINGS) {
      warnings.add(
          "Warning: %s more pairings are mostly repeats.".formatted(repeats.size() - MAX_WARNINGS));
    }
    return warnings;
  }
}
