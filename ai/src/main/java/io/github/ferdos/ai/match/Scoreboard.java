package io.github.ferdos.ai.match;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.record.GameRecord;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts games in whatever order they end, and keeps none of them. */
final class Scoreboard {
  /** A few megabytes of hashes, and a sample large enough to be within 1% beyond that. */
  private static final int EXACT_DISTINCT_GAMES = 100_000;

  private final Schedule schedule;

  /** White's half points, for each pair of which only one game has ended. */
  private final Map<Integer, Integer> halfPairs = new HashMap<>();

  /** For each pairing that has begun and is not yet over. */
  private final Map<Integer, DistinctGames> distinct = new HashMap<>();

  private Results results;

  Scoreboard(Schedule schedule, @Nullable Sprt sprt) {
    this.schedule = schedule;
    this.results = Results.empty(schedule.players(), sprt);
  }

  Results results() {
    return results;
  }

  void add(ScheduledGame scheduled, GameRecord game) {
    long moreDistinct = addToDistinct(scheduled.pairing(), game);
    Integer otherWhite = halfPairs.remove(scheduled.pair());
    if (otherWhite == null) {
      halfPairs.put(scheduled.pair(), Score.halfPoints(game, Colour.WHITE));
    }
    for (Colour side : Colour.values()) {
      Score ofPlayer = Score.of(game, side, moreDistinct);
      Score ofColour = ofPlayer;
      if (otherWhite != null) {
        // In the pair's other game, the opponent had this colour.
        int other = side == Colour.WHITE ? otherWhite : Score.WIN - otherWhite;
        ofPlayer = ofPlayer.withPair(Score.halfPoints(game, side) + Score.WIN - other);
        ofColour = ofColour.withPair(Score.halfPoints(game, side) + other);
      }
      results =
          results
              .plus(scheduled.player(side), scheduled.player(side.opposite()), ofPlayer)
              .plus(side, ofColour);
    }
    results = results.plus(game);
  }

  /** Returns the change in the pairing's count of different games. */
  private long addToDistinct(int pairing, GameRecord game) {
    DistinctGames seen =
        distinct.computeIfAbsent(pairing, key -> new DistinctGames(EXACT_DISTINCT_GAMES));
    long before = seen.count();
    seen.add(game);
    if (seen.games() == schedule.gamesOf(pairing)) {
      distinct.remove(pairing);
    }
    return seen.count() - before;
  }
}
