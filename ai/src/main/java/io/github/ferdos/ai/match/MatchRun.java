package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.github.ferdos.ai.match.GamePool.PlayedGame;
import io.github.ferdos.ai.match.Schedule.ScheduledGame;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a match, on the caller's thread: it takes the stored games, starts the others, and
 * counts them all until it is told to stop.
 *
 * <p>A sequential test counts games in the order of their numbers, not as they end. Otherwise quick
 * games would be counted first, and the stop would depend on the threads.
 */
final class MatchRun {
  /** How many games each thread may run ahead of a slow game that a test is waiting for. */
  private static final long GAMES_AHEAD = 100;

  /** A few megabytes of hashes, and a sample large enough to be within 1% beyond that. */
  private static final int EXACT_DISTINCT_GAMES = 100_000;

  private final Schedule schedule;
  private final boolean inOrder;
  private final Match.Listener listener;
  private final Consumer<? super GameRecord> newGames;

  /** The numbers less one, so that a range can end after the largest. */
  private final RangeSet<Integer> stored = TreeRangeSet.create();

  /** By number, the games that ended ahead of one that a test is waiting for. */
  private final Map<Long, PlayedGame> early = new HashMap<>();

  private final Map<Integer, HalfPair> halfPairs = new HashMap<>();

  /** For each pairing that has begun and is not yet over. */
  private final Map<Integer, DistinctGames> distinct = new HashMap<>();

  private Results results;
  private boolean stopped;

  MatchRun(
      Schedule schedule,
      @Nullable Sprt sprt,
      Match.Listener listener,
      Consumer<? super GameRecord> newGames) {
    this.schedule = schedule;
    this.inOrder = sprt != null;
    this.listener = listener;
    this.newGames = newGames;
    this.results = new Results(schedule, sprt);
  }

  Results results() {
    return results;
  }

  /** Takes the games of an earlier run. Those after a stop are checked, but not counted. */
  void addStored(Iterable<GameRecord> games) {
    for (GameRecord record : games) {
      ScheduledGame game = schedule.gameOf(record);
      int index = game.number() - 1;
      checkArgument(!stored.contains(index), "game %s comes twice", game.number());
      stored.add(Range.closedOpen(index, index + 1));
      add(new PlayedGame(game, record, true));
    }
  }

  /** Returns the numbers of the games that are not stored, or none if the run has stopped. */
  IntStream missing() {
    return stopped ? IntStream.empty() : schedule.numbers().filter(n -> !stored.contains(n - 1));
  }

  /** Plays the missing games, this many at once. */
  void play(GamePool pool, int threads) throws InterruptedException {
    PeekingIterator<Integer> numbers = Iterators.peekingIterator(missing().iterator());
    for (int running = 0; !stopped; running--) {
      for (; running < threads && isDue(numbers, threads) && !pool.isStopped(); running++) {
        pool.start(schedule.game(requireNonNull(numbers.next())));
      }
      PlayedGame game = running > 0 || pool.isStopped() ? pool.take() : null;
      if (game == null) {
        return;
      }
      add(game);
    }
  }

  private boolean isDue(PeekingIterator<Integer> numbers, int threads) {
    return numbers.hasNext()
        && (!inOrder || requireNonNull(numbers.peek()) <= nextInOrder() + (GAMES_AHEAD * threads));
  }

  private long nextInOrder() {
    return results.games() + 1;
  }

  private void add(PlayedGame game) {
    if (stopped) {
      return;
    }
    if (!inOrder) {
      count(game);
      return;
    }
    early.put((long) game.scheduled().number(), game);
    for (PlayedGame next; !stopped && (next = early.remove(nextInOrder())) != null; ) {
      count(next);
    }
  }

  private void count(PlayedGame game) {
    score(game.scheduled(), game.record());
    if (!game.stored()) {
      newGames.accept(game.record());
    }
    stopped =
        !listener.onGame(game.record(), results)
            || results.verdict().filter(Sprt.Verdict::isDecided).isPresent();
  }

  /** Adds a game to the results, in whatever order it comes, and keeps no record of it. */
  private void score(ScheduledGame scheduled, GameRecord game) {
    long moreDistinct = addToDistinct(scheduled.pairing(), game);
    HalfPair other = halfPairs.remove(scheduled.pair());
    if (other == null) {
      halfPairs.put(
          scheduled.pair(),
          new HalfPair(game.player(Colour.WHITE), Score.halfPoints(game, Colour.WHITE)));
    }
    Colour chosen = scheduled.isSwappedIn(game) ? scheduled.opening().toMove() : null;
    Function<Colour, Score> alone = side -> Score.of(game, side, moreDistinct, side == chosen);
    results =
        other == null
            ? new Results(results, game, alone, alone)
            : new Results(
                results,
                game,
                side -> other.complete(alone.apply(side), game.player(side).equals(other.white)),
                side -> other.complete(alone.apply(side), side == Colour.WHITE));
  }

  /** Returns the change in the pairing's count of different games. */
  private long addToDistinct(int pairing, GameRecord game) {
    DistinctGames seen =
        distinct.computeIfAbsent(pairing, key -> new DistinctGames(EXACT_DISTINCT_GAMES));
    long before = seen.count();
    seen.add(game);
    if (seen.games == schedule.gamesOf(pairing)) {
      distinct.remove(pairing);
    }
    return seen.count() - before;
  }

  /** The one game of a pair that has ended: who had White, and that side's half points. */
  private record HalfPair(String white, int halfPoints) {
    /** Adds the pair to a side's score in the other game. */
    Score complete(Score other, boolean hadWhite) {
      return other.withPair(
          (int) (2 * other.points()) + (hadWhite ? halfPoints : Score.WIN - halfPoints));
    }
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
