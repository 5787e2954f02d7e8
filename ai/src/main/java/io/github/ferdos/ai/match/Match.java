package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.GamePool.Limits;
import io.github.ferdos.ai.match.Schedule.Openings;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.GameRecord;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
 * Builder#forfeitAfter takes too long} forfeits that game, and the match goes on. It may also
 * {@linkplain Strategy#chooseOrResign resign}, or run out of its {@linkplain Budget#withClock
 * clock}. If the rules throw, if the heap stays full, or if one of the match's own threads dies,
 * the match throws the cause, after it has counted the games that had ended.
 *
 * <p>Immutable and thread-safe. The memory that it takes is bounded, however many games it has.
 */
public final class Match {
  /** Follows a match, and may stop it. */
  @FunctionalInterface
  public interface Listener {
    /**
     * Sees a game as it is counted, on the thread that runs the match. A resumed or merged match
     * shows its stored games too. If this throws, so does the match.
     *
     * @param results the results so far, with this game
     * @return whether to go on; if not, the games under way are abandoned and these results stand
     */
    boolean onGame(GameRecord game, Results results);
  }

  private final Map<String, Supplier<? extends Strategy>> players;
  private final Position start;
  private final Schedule schedule;
  private final Budget budget;
  private final Limits limits;
  private final int threads;
  private final @Nullable Sprt sprt;
  private final Listener listener;

  private Match(Builder builder) {
    players = ImmutableMap.copyOf(builder.players);
    start = builder.start;
    budget = builder.budget;
    threads = builder.threads;
    limits = builder.limit == null ? Limits.of(budget, threads) : Limits.of(builder.limit, threads);
    listener = builder.listener;
    long seed = budget.seed().orElseGet(ThreadLocalRandom.current()::nextLong);
    Openings openings = new Openings(builder.book, builder.openingPlies, builder.swapPlies, seed);
    List<String> names = List.copyOf(players.keySet());
    int games = requireNonNullElse(builder.games, builder.sprt == null ? 100 : 100_000);
    schedule = new Schedule(names, games, openings, seed, builder.shard - 1, builder.shards);
    checkArgument(
        builder.shards == 1 || budget.seed().isPresent(), "the shards of a match need its seed");
    checkArgument(
        builder.sprt == null || players.size() == 2,
        "a sequential test needs two players, not %s",
        players.size());
    sprt = builder.shards == 1 ? builder.sprt : null;
    openings.get(0); // Refuses an opening that is too long before anything is played.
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

  /**
   * Returns a {@linkplain #builder builder} of a match in which one player meets itself, under the
   * names {@code first} and {@code second}. To learn whether a game is fair, {@linkplain
   * io.github.ferdos.ai.study.Examiner#study study} it instead.
   */
  public static Builder selfPlay(Position start, Supplier<? extends Strategy> factory) {
    return builder(start).player("first", factory).player("second", factory);
  }

  /** Returns the number of games of all pairings together, or of the shard if this is one. */
  public int totalGames() {
    return schedule.games();
  }

  /**
   * Returns the position from which the players of a game took over, by the game's number.
   *
   * @throws IllegalArgumentException if this match or shard has no such game
   */
  public Position opening(int number) {
    return schedule.game(number).opening();
  }

  /**
   * Plays the match. If its budget is cancelled or this thread is interrupted, it abandons the
   * games under way and returns the results of those that have ended. It keeps the interrupt flag.
   */
  public Results play() {
    return play(game -> {});
  }

  /**
   * {@linkplain #play() Plays the match}, and hands each game to a consumer, on this thread, as it
   * is counted. A game's name is its number, from 1. If the consumer throws, so does this method.
   */
  public Results play(Consumer<? super GameRecord> newGames) {
    return resume(List.of(), newGames);
  }

  /**
   * {@linkplain #play(Consumer) Plays} the games that an earlier run's consumer did not get, and
   * returns the results of both runs. The match must be built as before, seed included.
   *
   * @throws IllegalArgumentException before anything is played, if a game comes twice or does not
   *     have the number, players and opening of one of this match's
   */
  public Results resume(Iterable<GameRecord> finished, Consumer<? super GameRecord> newGames) {
    MatchRun run = new MatchRun(schedule, sprt, listener, requireNonNull(newGames));
    run.addStored(finished);
    // A false symmetry is the rules' fault, and must not be blamed on the player that meets it.
    start.symmetries();
    GamePool pool = new GamePool(players, budget, limits);
    try {
      run.play(pool, threads);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      pool.stop();
    }
    return run.results();
  }

  /**
   * Returns the results of games that are already played, such as those of all the {@linkplain
   * Builder#shard shards}. They are the results of a single run that played the same games, in
   * whatever order they come here. No player is created.
   *
   * @throws IllegalArgumentException if a game is missing, or as {@link #resume} does
   */
  public Results merge(Iterable<GameRecord> games) {
    MatchRun run = new MatchRun(schedule, sprt, listener, game -> {});
    run.addStored(games);
    OptionalInt missing = run.missing().findFirst();
    checkArgument(missing.isEmpty(), "game %s is missing", missing.orElse(0));
    return run.results();
  }

  /** Sets a match's players and conditions. Not thread-safe. */
  public static final class Builder {
    private final Position start;
    private final Map<String, Supplier<? extends Strategy>> players = new LinkedHashMap<>();
    private @Nullable Integer games;
    private Budget budget = Budget.time(Duration.ofSeconds(1));
    private int threads = 1;
    private List<Position> book;
    private int openingPlies;
    private int swapPlies;
    private @Nullable Sprt sprt;
    private Listener listener = (game, results) -> true;
    private int shard = 1;
    private int shards = 1;
    private @Nullable Duration limit;

    private Builder(Position start) {
      this.start = start;
      this.book = List.of(start);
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

    /**
     * Sets what each move may spend. Its seed, if it has one, is the seed of the whole match. Its
     * clock, if it has one, is what each player starts a game with; one with no time starts with
     * one increment. It runs in wall-clock time, but not while the whole process is paused.
     *
     * @throws IllegalArgumentException if the clock has neither time nor an increment
     */
    public Builder budget(Budget budget) {
      GameClock clock = budget.clock().orElse(null);
      if (clock != null && clock.remaining().isZero()) {
        checkArgument(
            !clock.increment().isZero(), "a clock needs a time or an increment above zero");
        this.budget = budget.withClock(GameClock.of(clock.increment(), clock.increment()));
      } else {
        this.budget = budget;
      }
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
      this.openingPlies = plies;
      return this;
    }

    /**
     * Plays by the pie rule, unless the number is 0. After any other opening, the player that holds
     * the side to move {@linkplain Strategy#chooseOpening makes} this many plies, for both sides,
     * and the other then {@linkplain Strategy#swaps chooses} a side. So the players take turns to
     * open. A record names them by the colours that they ended up with. If an opening wins the
     * game, the chooser gets the winning side.
     */
    public Builder swap(int plies) {
      checkArgument(plies >= 0, "the pie rule cannot follow %s plies", plies);
      this.swapPlies = plies;
      return this;
    }

    /**
     * Starts each pairing's pairs of games from these positions in turn, and from the first again
     * when they run out. Any {@linkplain #openingPlies random moves} follow them.
     *
     * @throws IllegalArgumentException if there is none, or one is over or has other rules or
     *     another size than the match's start
     */
    public Builder openings(List<Position> openings) {
      checkArgument(!openings.isEmpty(), "there is no opening");
      for (Position opening : openings) {
        checkArgument(
            opening.ruleset().equals(start.ruleset())
                && opening.board().size().equals(start.board().size()),
            "the opening \"%s\" is not of this match, which plays %s %s",
            opening,
            start.ruleset(),
            start.board().size());
        checkArgument(!opening.isOver(), "the opening \"%s\" is a finished game", opening);
      }
      this.book = List.copyOf(openings);
      return this;
    }

    /**
     * Stops a match of two players once a test accepts a hypothesis about the first one's lead, so
     * that {@link #games} is only the cap, 100,000 unless set. The {@linkplain Results#verdict
     * results} have the verdict. Games are then counted in the order of their numbers, and the same
     * games stop it at the same one on any number of threads.
     */
    public Builder sprt(Sprt sprt) {
      this.sprt = requireNonNull(sprt);
      return this;
    }

    /** Sets who sees the running results, and may stop the match. */
    public Builder listener(Listener listener) {
      this.listener = requireNonNull(listener);
      return this;
    }

    /**
     * Keeps only one of {@code count} disjoint parts of the match, counted from 1. The budget must
     * have a seed. A shard plays all its games: a {@linkplain #sprt test} applies when they are
     * {@linkplain Match#merge merged}.
     */
    public Builder shard(int index, int count) {
      checkArgument(index >= 1 && index <= count, "there is no shard %s of %s", index, count);
      this.shard = index;
      this.shards = count;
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
     *     Integer#MAX_VALUE} games, if random openings of this length end the game, if a test has
     *     more than two players, or if shards have no seed or outnumber the pairs of games
     */
    public Match build() {
      return new Match(this);
    }
  }
}
