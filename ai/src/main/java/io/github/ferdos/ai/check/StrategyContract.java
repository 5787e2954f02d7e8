package io.github.ferdos.ai.check;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.internal.Trial;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a {@link Strategy} in every variant found. In a test it is one line:
 *
 * <pre>{@code
 * StrategyContract.of(new Uct()).check();
 * }</pre>
 *
 * <p>The player must return a legal move on any budget, an empty one included. It must stop when
 * its time or its steps run out, when it is cancelled, and when it is interrupted, and then keep
 * the interrupt flag. Two new instances given the same calls, seeds and step limits must make the
 * same moves. Passing is evidence, not proof, and later releases may catch more.
 *
 * <p>Immutable and thread-safe.
 */
public final class StrategyContract {
  /** A player that is this many times later than the tolerance is taken never to return. */
  private static final int PATIENCE = 20;

  private final Supplier<? extends Strategy> factory;
  private final @Nullable List<Ruleset> rulesets;
  private final @Nullable Size size;
  private final long seed;
  private final Duration tolerance;

  private StrategyContract(
      Supplier<? extends Strategy> factory,
      @Nullable List<Ruleset> rulesets,
      @Nullable Size size,
      long seed,
      Duration tolerance) {
    this.factory = requireNonNull(factory);
    this.rulesets = rulesets;
    this.size = size;
    this.seed = seed;
    this.tolerance = tolerance;
  }

  /** Returns the contract for a provider's player with its default options. */
  public static StrategyContract of(StrategyProvider provider) {
    Options defaults = Options.parse(provider, "");
    return of(() -> provider.create(defaults));
  }

  /** Returns the contract for the players that a factory makes. Each one is closed after use. */
  public static StrategyContract of(Supplier<? extends Strategy> factory) {
    return new StrategyContract(factory, null, null, 1, Duration.ofMillis(250));
  }

  /** Returns this contract for these rules, in place of all that {@link Variants#load()} finds. */
  public StrategyContract withRulesets(List<Ruleset> rulesets) {
    return new StrategyContract(factory, List.copyOf(rulesets), size, seed, tolerance);
  }

  /**
   * Returns this contract for one size. By default it covers each variant's own size, a smaller one
   * and a larger one. A variant is left out at a size that it refuses.
   */
  public StrategyContract withSize(Size size) {
    return new StrategyContract(factory, rulesets, requireNonNull(size), seed, tolerance);
  }

  /** Returns this contract with other random games. The default seed is 1. */
  public StrategyContract withSeed(long seed) {
    return new StrategyContract(factory, rulesets, size, seed, tolerance);
  }

  /**
   * Returns this contract with another allowance for being late; the default is 250 ms. A player
   * fails if it is that late three times running, or once takes twenty times as long.
   */
  public StrategyContract withTolerance(Duration tolerance) {
    checkArgument(
        tolerance.compareTo(Duration.ZERO) > 0, "a tolerance must be positive: %s", tolerance);
    return new StrategyContract(factory, rulesets, size, seed, tolerance);
  }

  /**
   * Runs the checks. A player that does not return is interrupted, and left on a daemon thread.
   *
   * @throws AssertionError if the player breaks the contract; the message says how, and gives the
   *     seed, the budget and the game
   * @throws IllegalArgumentException if there is no game to play: no variant, or none at this size
   */
  public void check() {
    List<Ruleset> all =
        rulesets == null ? Variants.load().all().stream().map(Ruleset::of).toList() : rulesets;
    checkArgument(!all.isEmpty(), "there is no variant to play; add ferdos-variants or a plug-in");
    List<List<Position>> starts =
        all.stream().map(this::starts).filter(sizes -> !sizes.isEmpty()).toList();
    checkArgument(
        !starts.isEmpty(), "no game of %s can start%s", all, size == null ? "" : " on " + size);
    Trial.run(
        tolerance.multipliedBy(PATIENCE),
        trial -> {
          StrategyChecker checker = new StrategyChecker(factory, seed, tolerance, trial);
          for (List<Position> sizes : starts) {
            // First, so that a slow player fails before it plays whole games; and on the largest
            // board, where a search is least likely to end by itself.
            checker.requireStops(sizes.get(sizes.size() - 1));
            sizes.forEach(checker::playGames);
          }
        });
  }

  /** Returns the starts to play from, smallest first, since that gives the shortest games. */
  private List<Position> starts(Ruleset ruleset) {
    Stream<Size> sizes =
        size == null
            ? Stream.of(Size.of(4, 3), ruleset.variant().defaultSize(), Size.of(7, 8))
            : Stream.of(size);
    return sizes
        .distinct()
        .sorted(Comparator.comparingInt(Size::area))
        .flatMap(next -> start(ruleset, next))
        .filter(start -> !start.isOver())
        .toList();
  }

  private static Stream<Position> start(Ruleset ruleset, Size size) {
    try {
      return Stream.of(ruleset.start(size));
    } catch (IllegalArgumentException refused) {
      return Stream.empty();
    }
  }
}
