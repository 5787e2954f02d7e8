package io.github.ferdos.app.match;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.io.ProgressBar;
import io.github.ferdos.core.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** What standard error shows while a match runs: how far it is, and why games were forfeited. */
final class MatchProgress {
  private static final int REASONS_FOR_EACH_PLAYER = 10;

  private final Console console;
  private final int totalGames;
  private final Entrant first;
  private final Multiset<String> forfeits = HashMultiset.create();
  private volatile @Nullable Results latest;

  MatchProgress(Console console, int totalGames, Entrant first) {
    this.console = console;
    this.totalGames = totalGames;
    this.first = first;
  }

  /** Returns the progress line. Any thread may ask. */
  String status() {
    Results results = latest;
    if (results == null) {
      return ProgressBar.of(0, totalGames);
    }
    return results
        .verdict()
        .map(verdict -> results.score(first.name()) + "  " + verdict)
        .orElseGet(() -> ProgressBar.of(results.games(), totalGames));
  }

  void add(GameRecord game, Results results) {
    latest = results;
    if (game.forfeitReason().isPresent()) {
      String loser = game.player(game.winner().orElseThrow().opposite());
      int before = forfeits.add(loser, 1);
      if (before < REASONS_FOR_EACH_PLAYER) {
        Progress.printAbove(
            console,
            "%s forfeits game %s: %s".formatted(loser, game.name(), game.forfeitReason().get()));
      } else if (before == REASONS_FOR_EACH_PLAYER) {
        Progress.printAbove(console, loser + " forfeits again; its further reasons are not shown");
      }
    }
  }
}
