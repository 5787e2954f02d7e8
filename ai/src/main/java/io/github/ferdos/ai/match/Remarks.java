package io.github.ferdos.ai.match;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;

/** The sentences that go with a match's tables. */
final class Remarks {
  private Remarks() {}

  static List<String> on(Results results) {
    Score white = results.score(Colour.WHITE);
    Score black = results.score(Colour.BLACK);
    List<String> lines = new ArrayList<>();
    lines.add(
        "Colours: White won %s, Black won %s, %s drawn%s"
            .formatted(
                white.wins(),
                black.wins(),
                white.draws(),
                white.elo().map(elo -> "; White's lead in Elo is " + elo).orElse("")));
    int random = results.openings.randomPlies();
    if (random > 0) {
      lines.add(
          ("Openings: the colours' figures come from random openings of %s %s, which can hide a"
                  + " forced win; only a study from the true start says whether the game is fair")
              .formatted(random, random == 1 ? "ply" : "plies"));
    }
    if (results.openings.swapPlies() > 0) {
      lines.add(
          "Pie rule: the chooser took the side that moved first in %s of %s games"
              .formatted(white.swaps() + black.swaps(), results.games()));
    }
    if (results.games() > 0) {
      lines.add(lengths(results));
    }
    long onTime = white.lossesOnTime() + black.lossesOnTime();
    long resigned = white.resignations() + black.resignations();
    if (onTime + resigned > 0) {
      lines.add("Ended early: %s lost on time, %s resigned".formatted(onTime, resigned));
    }
    results
        .firstForfeit()
        .ifPresent(game -> lines.add(forfeits(white.forfeits() + black.forfeits(), game)));
    if (white.isMostlyRepeats()) {
      lines.add(
          "Repeats: only %s of the %s games differ, so any rating or test means little"
              .formatted(white.distinctGames(), white.games()));
    }
    results
        .verdict()
        .ifPresent(
            verdict ->
                lines.add(
                    "%s for %s after %s games"
                        .formatted(verdict, results.firstPlayer(), results.games())));
    return List.copyOf(lines);
  }

  private static String lengths(Results results) {
    SortedMap<Integer, Long> lengths = results.lengths();
    double plies =
        lengths.entrySet().stream().mapToDouble(n -> (double) n.getKey() * n.getValue()).sum();
    return String.format(
        Locale.ROOT,
        "Lengths: %s to %s plies, %.1f on average",
        lengths.firstKey(),
        lengths.lastKey(),
        plies / results.games());
  }

  private static String forfeits(long count, GameRecord first) {
    return "Forfeits: %s, the first by %s in game %s: %s"
        .formatted(
            count,
            first.player(first.winner().orElseThrow().opposite()),
            first.name(),
            first.forfeitReason().orElseThrow());
  }
}
