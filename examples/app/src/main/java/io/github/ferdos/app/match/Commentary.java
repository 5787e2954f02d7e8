package io.github.ferdos.app.match;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.ProgressBar;
import io.github.ferdos.core.record.GameRecord;
import java.util.concurrent.atomic.AtomicLong;

/** What standard error shows while a match runs: how far it is, and why games were forfeited. */
final class Commentary {
  private static final int REASONS_FOR_EACH_PLAYER = 10;

  private final Console console;
  private final int totalGames;
  private final AtomicLong ended = new AtomicLong();
  private final Multiset<String> forfeits = HashMultiset.create();

  Commentary(Console console, int totalGames) {
    this.console = console;
    this.totalGames = totalGames;
  }

  /** Returns the progress line. Any thread may ask. */
  String status() {
    return ProgressBar.of(ended.get(), totalGames);
  }

  void add(GameRecord game) {
    ended.incrementAndGet();
    if (game.forfeitReason().isPresent()) {
      String loser = game.player(game.winner().orElseThrow().opposite());
      int before = forfeits.add(loser, 1);
      if (before < REASONS_FOR_EACH_PLAYER) {
        say("%s forfeits game %s: %s".formatted(loser, game.name(), game.forfeitReason().get()));
      } else if (before == REASONS_FOR_EACH_PLAYER) {
        say(loser + " forfeits again; its further reasons are not shown");
      }
    }
  }

  private void say(String line) {
    console.err().println((console.progress() ? "\r\033[K" : "") + line);
  }
}
