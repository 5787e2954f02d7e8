package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import com.google.common.primitives.Ints;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.GameRecord;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Games between two players, or a round robin of more:
 *
 * <pre>{@code
 * Results results =
 *     Match.builder(start)
 *         .player("mcts", Strategies::mcts)
 *         .player("greedy", Strategies::greedy)
 *         .budget(Budget.steps(2000).withSeed(1))
 *         .build()
 *         .play();
 * }</pre>
 *
 * <p>Each pairing alternates colours, starting with the earlier entrant as White. Each game has its
 * own seed and new strategies, which are closed afterwards; so games differ, yet a budget of steps
 * with a seed replays the match exactly on any number of threads.
 *
 * <p>A player that throws anything, returns null or an illegal move, or {@linkplain
 * Builder#forfeitAfter takes too long} forfeits that game, and the match goes on. If the rules
 * throw, so does the match.
 *
 * <p>Immutable and thread-safe. Playing it takes no more memory for more games.
 */
public final class Match {
  private final Map<String, Supplier<? extends Strategy>> players;
  private final Schedule schedule;
  private final Budget budget;
  private final Limits limits;
  private final int threads;

  private Match(Builder builder) {
    players = ImmutableMap.copyOf(builder.players);
    budget = builder.budget;
    threads = builder.threads;
    limits = builder.limit == null ? Limits.of(budget, threads) : Limits.of(builder.limit, threads);
    long seed = budget.seed().orElseGet(ThreadLocalRandom.current()::nextLong);
    schedule =
        new Schedule(
            List.copyOf(players.keySet()), builder.games, builder.start, builder.opening, seed);
    schedule.fixture(1); // Refuses an opening that is too long before anything is played.
  }

  /**
   * Returns a builder of a match whose games start here. By default a pairing plays 100 games, one
   * at a time, at one second a move.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public static Builder builder(Position start) {
    checkArgument(!start.isOver(), "the game is over, so a match cannot start from it");
    return new Builder(start);
  }

  /** Returns the number of games of all pairings together. */
  public int totalGames() {
    return schedule.games();
  }

  /**
   * Plays the match. If this thread is interrupted, it returns the results of the games that have
   * ended, and keeps the interrupt flag.
   */
  public Results play() {
    return play(game -> {});
  }

  /**
   * {@linkplain #play() Plays the match}, and hands each game to a listener, on this thread, as it
   * ends. A game's name is its number, from 1. If the listener throws, so does this method.
   */
  public Results play(Consumer<? super GameRecord> listener) {
    return resume(List.of(), listener);
  }

  /**
   * {@linkplain #play(Consumer) Plays} the games that an earlier run's listener did not get, and
   * returns the results of both runs. The match must be built as before, seed included.
   *
   * @throws IllegalArgumentException before anything is played, if a game comes twice or does not
   *     have the number, players and opening of one of this match's
   */
  public Results resume(Iterable<GameRecord> finished, Consumer<? super GameRecord> listener) {
    requireNonNull(listener);
    Scoreboard scoreboard = new Scoreboard();
    RangeSet<Integer> done = TreeRangeSet.create();
    for (GameRecord game : finished) {
      Fixture fixture = fixtureOf(game);
      int index = fixture.number() - 1;
      checkArgument(!done.contains(index), "game %s comes twice", fixture.number());
      done.add(Range.closedOpen(index, index + 1));
      scoreboard.add(fixture, game);
    }
    IntStream left = IntStream.range(0, totalGames()).filter(index -> !done.contains(index));
    try {
      play(left.mapToObj(index -> schedule.fixture(index + 1)).iterator(), scoreboard, listener);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return scoreboard.results(schedule.players());
  }

  private void play(
      Iterator<Fixture> fixtures, Scoreboard scoreboard, Consumer<? super GameRecord> listener)
      throws InterruptedException {
    BlockingQueue<Referee> ended = new LinkedBlockingQueue<>();
    try (Arena arena = new Arena(players, budget, limits)) {
      for (int running = 0; running > 0 || fixtures.hasNext(); running--) {
        for (; running < threads && fixtures.hasNext(); running++) {
          arena.start(new Referee(fixtures.next(), arena, ended::add));
        }
        Referee referee = ended.take();
        GameRecord game = referee.game();
        scoreboard.add(referee.fixture, game);
        listener.accept(game);
      }
    }
  }

  private Fixture fixtureOf(GameRecord game) {
    Integer number = Ints.tryParse(game.name());
    if (number != null && number >= 1 && number <= totalGames()) {
      Fixture fixture = schedule.fixture(number);
      if (fixture.ledTo(game)) {
        return fixture;
      }
    }
    throw new IllegalArgumentException(
        "game " + Text.quote(game.name()) + " is not a finished game of this match");
  }

  /** Sets a match's players and conditions. Not thread-safe. */
  public static final class Builder {
    private final Position start;
    private final Map<String, Supplier<? extends Strategy>> players = new LinkedHashMap<>();
    private int games = 100;
    private Budget budget = Budget.time(Duration.ofSeconds(1));
    private int threads = 1;
    private int opening;
    private @Nullable Duration limit;

    private Builder(Position start) {
      this.start = start;
    }

    /**
     * Enters a player. Its factory is called for each game, from any of the match's threads.
     *
     * @throws IllegalArgumentException if the name is taken, or is not one trimmed line of text
     */
    public Builder player(String name, Supplier<? extends Strategy> factory) {
      String stored = GameRecord.of(start).withPlayer(Colour.WHITE, name).player(Colour.WHITE);
      checkArgument(
          !name.isEmpty() && name.equals(stored), "%s is not a player's name", Text.quote(name));
      checkArgument(!players.containsKey(name), "two players are named %s", Text.quote(name));
      players.put(name, requireNonNull(factory));
      return this;
    }

    /** Sets how many games each pairing plays. An even number shares the colours equally. */
    public Builder games(int games) {
      checkArgument(games >= 1, "games must be at least 1, not %s", games);
      this.games = games;
      return this;
    }

    /** Sets what each move may spend. Its seed, if it has one, is the seed of the whole match. */
    public Builder budget(Budget budget) {
      this.budget = requireNonNull(budget);
      return this;
    }

    /** Sets how many games are played at once. */
    public Builder threads(int threads) {
      checkArgument(threads >= 1, "threads must be at least 1, not %s", threads);
      this.threads = threads;
      return this;
    }

    /** Starts each pair of games, one with each colour, with this many random moves. */
    public Builder openingPlies(int plies) {
      checkArgument(plies >= 0, "an opening cannot have %s plies", plies);
      this.opening = plies;
      return this;
    }

    /**
     * Sets how long a move may take before its player forfeits. By default that is twice the
     * budget's time plus 1 s, or else 10 s plus 10 ms for each of its steps, and longer for a
     * player's first move or when games outnumber cores. Creating a strategy may take 10 s or more.
     *
     * <p>The player's thread is interrupted. Java cannot stop one that ignores this, so while four
     * of a player's threads run on, it forfeits its further games unplayed.
     */
    public Builder forfeitAfter(Duration limit) {
      checkArgument(
          limit.compareTo(Duration.ZERO) > 0, "the time before a forfeit must be above zero");
      this.limit = limit;
      return this;
    }

    /**
     * Returns the match.
     *
     * @throws IllegalArgumentException if there are fewer than two players or more than {@link
     *     Integer#MAX_VALUE} games, or if random openings of this length end the game
     */
    public Match build() {
      return new Match(this);
    }
  }
}
