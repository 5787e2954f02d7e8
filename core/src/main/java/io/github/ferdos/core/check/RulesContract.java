package io.github.ferdos.core.check;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Trial;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a variant's {@link Rules} on random games. In a test it is one line:
 *
 * <pre>{@code
 * RulesContract.of(new Gravity()).check();
 * }</pre>
 *
 * <p>The rules must offer only empty cells, and neither throw, stall nor give null. They must give
 * the same answer when asked again: at once, in another order, as a new instance, and from two
 * threads. The {@linkplain Rules#symmetry symmetry} that they claim must hold. Passing is evidence,
 * not proof, and later releases may catch more.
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

  private RulesContract(Ruleset ruleset, @Nullable Size size, long seed) {
    this.ruleset = requireNonNull(ruleset);
    this.size = size;
    this.seed = seed;
  }

  /** Returns the contract for a variant with its default options. */
  public static RulesContract of(Variant variant) {
    return of(Ruleset.of(variant));
  }

  /** Returns the contract for a variant with its options chosen. */
  public static RulesContract of(Ruleset ruleset) {
    return new RulesContract(ruleset, null, 1);
  }

  /**
   * Returns this contract for one size. By default it covers the variant's own size, and those of a
   * few others that the rules do not refuse.
   */
  public RulesContract withSize(Size size) {
    return new RulesContract(ruleset, requireNonNull(size), seed);
  }

  /** Returns this contract with other random games. The default seed is 1. */
  public RulesContract withSeed(long seed) {
    return new RulesContract(ruleset, size, seed);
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
    Trial.run(
        patience,
        trial -> {
          Inquiry inquiry = new Inquiry(ruleset, seed, trial);
          Size own = size == null ? ruleset.variant().defaultSize() : size;
          Stream.concat(size == null ? SIZES.stream() : Stream.empty(), Stream.of(own))
              .distinct()
              .sorted(Comparator.comparingInt(Size::area))
              .filter(next -> next.equals(own) || inquiry.accepts(next))
              .forEach(inquiry::examine);
          inquiry.requireAMove(own);
        });
  }
}
