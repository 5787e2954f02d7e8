package io.github.ferdos.ai.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.github.ferdos.ai.match.Schedule.ScheduledGame;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Counts games in whatever order they end, and keeps none of them. */
final class Scoreboard {
  /** A few megabytes of hashes, and a sample large enough to be within 1% beyond that. */
  private static final int EXACT_DISTINCT_GAMES = 100_000;

  private final Schedule schedule;

  /** The one game of a pair that has ended: who had White, and that side's half points. */
  private record HalfPair(String white, int halfPoints) {
    int of(boolean hadWhite) {
      return hadWhite ? halfPoints : Score.WIN - halfPoints;
    }
  }

  private final Map<Integer, HalfPair> halfPairs = new HashMap<>();

  /** For each pairing that has begun and is not yet over. */
  private final Map<Integer, DistinctGames> distinct = new HashMap<>();

  private Results results;

  Scoreboard(Schedule schedule, @Nullable Sprt sprt) {
    this.schedule = schedule;
    this.results = Results.empty(schedule, sprt);
  }

  Results results() {
    return results;
  }

  void add(ScheduledGame scheduled, GameRecord game) {
    long moreDistinct = addToDistinct(scheduled.pairing(), game);
    HalfPair other = halfPairs.remove(scheduled.pair());
    if (other == null) {
      halfPairs.put(
          scheduled.pair(),
          new HalfPair(game.player(Colour.WHITE), Score.halfPoints(game, Colour.WHITE)));
    }
    for (Colour side : Colour.values()) {
      String player = game.player(side);
      Score ofPlayer = Score.of(game, side, moreDistinct);
      if (scheduled.isSwappedIn(game) && side == scheduled.opening().toMove()) {
        ofPlayer = ofPlayer.withSwap();
      }
      Score ofColour = ofPlayer;
      if (other != null) {
        int here = Score.halfPoints(game, side);
        ofPlayer = ofPlayer.withPair(here + other.of(player.equals(other.white)));
        ofColour = ofColour.withPair(here + other.of(side == Colour.WHITE));
      }
      results = results.plus(player, game.player(side.opposite()), ofPlayer).plus(side, ofColour);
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

  /**
   * Counts the different games of one pairing by their hashes, in bounded memory. It keeps only the
   * smallest hashes: if the largest of those is a tenth of the greatest possible, there are about
   * ten times as many games. The count does not depend on the order of the games.
   */
  static final class DistinctGames {
    private final int capacity;
    private final NavigableSet<Long> smallest = new TreeSet<>();
    private long games;

    DistinctGames(int capacity) {
      this.capacity = capacity;
    }

    void add(GameRecord game) {
      games++;
      smallest.add(hash(game) >>> 1);
      if (smallest.size() > capacity + 1) {
        smallest.pollLast();
      }
    }

    long games() {
      return games;
    }

    long count() {
      return smallest.size() <= capacity
          ? smallest.size()
          : Math.min(games, Math.round(capacity * (0x1p63 / smallest.last())));
    }

    private static long hash(GameRecord game) {
      Position start = game.position().start();
      Hasher hasher = Hashing.murmur3_128().newHasher();
      hasher.putString(game.player(Colour.WHITE) + '\n' + start.board().toDiagram(), UTF_8);
      hasher.putBoolean(start.toMove() == Colour.WHITE);
      game.position().moves().forEach(move -> hasher.putInt(move.hashCode()));
      return hasher.hash().asLong();
    }
  }
}
