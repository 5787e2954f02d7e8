package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import io.github.ferdos.ai.match.GamePool.PlayedGame;
import io.github.ferdos.ai.match.Schedule.ScheduledGame;
import io.github.ferdos.core.record.GameRecord;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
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

  private final Schedule schedule;
  private final boolean inOrder;
  private final Match.Listener listener;
  private final Consumer<? super GameRecord> newGames;
  private final Scoreboard scoreboard;

  /** The numbers less one, so that a range can end after the largest. */
  private final RangeSet<Integer> stored = TreeRangeSet.create();

  /** By number, the games that ended ahead of one that a test is waiting for. */
  private final Map<Long, PlayedGame> early = new HashMap<>();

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
    this.scoreboard = new Scoreboard(schedule, sprt);
  }

  Results results() {
    return scoreboard.results();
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
    return results().games() + 1;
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
    scoreboard.add(game.scheduled(), game.record());
    if (!game.stored()) {
      newGames.accept(game.record());
    }
    stopped =
        !listener.onGame(game.record(), results())
            || results().verdict().filter(Sprt.Verdict::isDecided).isPresent();
  }
}
