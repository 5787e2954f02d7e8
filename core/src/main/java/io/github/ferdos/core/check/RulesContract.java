package io.github.ferdos.core.check;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a variant's {@link Rules} on random games. In a test it is one line:
 *
 * <pre>{@code
 * RulesContract.of(new Gravity()).check();
 * }</pre>
 *
 * <p>The rules must offer only empty cells, do no more {@linkplain Rules#after after} a move than
 * flip stones and block empty cells, and neither throw, stall nor give null. They must give the
 * same answer when asked again: at once, in another order, as a new instance, and from two threads.
 * The {@linkplain Rules#symmetry symmetry} that they claim must hold. Passing is evidence, not
 * proof, and later releases may catch more.
 *
 * <p>Where the board alone decides whose turn it is, {@link Rules#firstMover} should say so on
 * every board, or diagrams open with the wrong side to move. That is a {@linkplain #withWarnings
 * warning}, and fails no check. So is a {@linkplain Rules#resembles hint} that is not only data.
 *
 * <p>Immutable and thread-safe.
 */
public final class RulesContract {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** Small boards first, since they give the shortest games. */
  private static final List<Size> SIZES =
      List.of(Size.of(2), Size.of(3), Size.of(4, 3), Size.of(3, 5), Size.of(5), Size.of(9, 8));

  private final Ruleset ruleset;
  private final @Nullable Size size;
  private final long seed;
  private final Consumer<String> warnings;

  private RulesContract(
      Ruleset ruleset, @Nullable Size size, long seed, Consumer<String> warnings) {
    this.ruleset = requireNonNull(ruleset);
    this.size = size;
    this.seed = seed;
    this.warnings = requireNonNull(warnings);
  }

  /** Returns the contract for a variant with its default options. */
  public static RulesContract of(Variant variant) {
    return of(Ruleset.of(variant));
  }

  /** Returns the contract for a variant with its options chosen. */
  public static RulesContract of(Ruleset ruleset) {
    return new RulesContract(ruleset, null, 1, RulesContract::log);
  }

  /**
   * Returns this contract for one size. By default it covers the variant's own size, and those of a
   * few others that the rules do not refuse.
   */
  public RulesContract withSize(Size size) {
    return new RulesContract(ruleset, requireNonNull(size), seed, warnings);
  }

  /** Returns this contract with other random games. The default seed is 1. */
  public RulesContract withSeed(long seed) {
    return new RulesContract(ruleset, size, seed, warnings);
  }

  /**
   * Returns this contract with another receiver for its warnings, each worded as a failure would
   * be. By default they go to the {@link System.Logger}, and so to standard error.
   */
  public RulesContract withWarnings(Consumer<String> receiver) {
    return new RulesContract(ruleset, size, seed, receiver);
  }

  private static void log(String warning) {
    System.getLogger(RulesContract.class.getName()).log(System.Logger.Level.WARNING, warning);
  }

  /**
   * Runs the checks.
   *
   * @throws AssertionError if the rules break the contract; the message says how, and gives the
   *     seed and a short game that shows it
   */
  public void check() {
    check(PATIENCE);
  }

  void check(Duration patience) {
    List<String> found = new ArrayList<>();
    Trial.run(
        patience,
        trial -> {
          RulesChecker checker = new RulesChecker(ruleset, seed, trial);
          Size own = size == null ? ruleset.variant().defaultSize() : size;
          Stream.concat(size == null ? SIZES.stream() : Stream.empty(), Stream.of(own))
              .distinct()
              .sorted(Comparator.comparingInt(Size::area))
              .filter(next -> next.equals(own) || checker.accepts(next))
              .forEach(checker::examine);
          checker.requireAMove(own);
          found.addAll(checker.warnings());
        });
    found.forEach(warnings);
  }
}
