package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What one move or one query may spend. A search ends at whichever limit comes first, or when it is
 * cancelled, or when its thread is interrupted. The time runs from {@link #start}, so one budget
 * can serve every move of a game. Immutable and thread-safe.
 */
public final class Budget {
  private static final Budget UNLIMITED =
      new Budget(null, null, OptionalLong.empty(), OptionalLong.empty(), () -> false, null);

  private final @Nullable Duration time;
  private final @Nullable GameClock clock;
  private final OptionalLong steps;
  private final OptionalLong seed;
  private final BooleanSupplier cancelled;
  final @Nullable LongAdder counter;

  private Budget(
      @Nullable Duration time,
      @Nullable GameClock clock,
      OptionalLong steps,
      OptionalLong seed,
      BooleanSupplier cancelled,
      @Nullable LongAdder counter) {
    this.time = time;
    this.clock = clock;
    this.steps = steps;
    this.seed = seed;
    this.cancelled = cancelled;
    this.counter = counter;
  }

  /** Returns a budget with no limit: a search runs until it has a proof or is stopped. */
  public static Budget unlimited() {
    return UNLIMITED;
  }

  /** Returns a budget of wall-clock time. */
  public static Budget time(Duration limit) {
    return UNLIMITED.withTime(limit);
  }

  /** Returns a budget of steps: iterations of a tree search, or nodes of the solver. */
  public static Budget steps(long limit) {
    return UNLIMITED.withSteps(limit);
  }

  /** Returns this budget with another time limit, which may be zero. */
  public Budget withTime(Duration limit) {
    checkArgument(!limit.isNegative(), "a time limit cannot be negative: %s", limit);
    return new Budget(limit, clock, steps, seed, cancelled, counter);
  }

  /**
   * Returns this budget with a game clock, of which a search takes {@linkplain #timeFor a share}. A
   * budget never changes, so whoever keeps the clock passes a new one for each move.
   */
  public Budget withClock(GameClock clock) {
    return new Budget(time, requireNonNull(clock), steps, seed, cancelled, counter);
  }

  /**
   * Returns this budget with no game clock. A player that shares out the clock in its own way
   * searches with {@code budget.withoutClock().withTime(share)}.
   */
  public Budget withoutClock() {
    return new Budget(time, null, steps, seed, cancelled, counter);
  }

  /** Returns this budget with another step limit, which may be zero. */
  public Budget withSteps(long limit) {
    checkArgument(limit >= 0, "a step limit cannot be negative: %s", limit);
    return new Budget(time, clock, OptionalLong.of(limit), seed, cancelled, counter);
  }

  /** Returns this budget with a seed. Without one, every search draws its own. */
  public Budget withSeed(long seed) {
    return new Budget(time, clock, steps, OptionalLong.of(seed), cancelled, counter);
  }

  /**
   * Returns this budget with one more way to end a search early, such as {@code flag::get}. The
   * condition is polled often, from any of the search's threads, and once true should stay so.
   */
  public Budget withCancellation(BooleanSupplier condition) {
    requireNonNull(condition);
    BooleanSupplier either = () -> condition.getAsBoolean() || cancelled.getAsBoolean();
    return new Budget(time, clock, steps, seed, either, counter);
  }

  /**
   * Returns this budget with a counter to which searches add their steps as they go. Read it
   * afterwards for the work done, or from another thread for progress.
   */
  public Budget withStepCounter(LongAdder counter) {
    return new Budget(time, clock, steps, seed, cancelled, requireNonNull(counter));
  }

  /** Returns the time limit, if there is one. */
  public Optional<Duration> timeLimit() {
    return Optional.ofNullable(time);
  }

  /** Returns the game clock, if there is one. */
  public Optional<GameClock> clock() {
    return Optional.ofNullable(clock);
  }

  /**
   * Returns how long a search of this position may take: the time limit or a share of the game
   * clock, whichever is less, or nothing if there is neither. The share leaves time for every move
   * that may follow.
   */
  public Optional<Duration> timeFor(Position position) {
    if (clock == null) {
      return timeLimit();
    }
    Duration share = clock.share(position);
    return Optional.of(time == null ? share : Comparators.min(time, share));
  }

  /** Returns whether one of the {@linkplain #withCancellation conditions} holds now. */
  public boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  /** Returns the step limit, if there is one. */
  public OptionalLong stepLimit() {
    return steps;
  }

  /** Returns the seed, if there is one. */
  public OptionalLong seed() {
    return seed;
  }

  /**
   * Starts a search of this position. The meter's random numbers depend on the seed and the
   * position.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Meter start(Position position) {
    if (position.isOver()) {
      throw new IllegalArgumentException(
          "the game is over (" + position.outcome().orElseThrow() + "), so there is no move");
    }
    long base = seed.isPresent() ? seed.getAsLong() : ThreadLocalRandom.current().nextLong();
    return new Meter(this, position, base + ((long) position.board().hashCode() << 32));
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ").setEmptyValue("unlimited");
    timeLimit().ifPresent(limit -> text.add(limit.toString()));
    clock().ifPresent(value -> text.add("clock " + value));
    steps.ifPresent(limit -> text.add(limit + " steps"));
    seed.ifPresent(value -> text.add("seed " + value));
    return text.toString();
  }
}
