package io.github.ferdos.core.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Transform;
import io.github.ferdos.core.internal.Situation.Ruling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * Tests the symmetry that rules claim at one size, by asking them about a situation and about its
 * images. It can show that a claim is false, but never that it is true. Not thread-safe.
 */
public final class SymmetryProbe {
  /**
   * How much the library's own probe does: one for each ply, and one more for every {@link
   * #MOVES_FOR_A_PLY} legal moves. It plays at least {@link #LEAST_GAMES}.
   */
  private static final int WORK = 2000;

  private static final int MOVES_FOR_A_PLY = 128;
  private static final int LEAST_GAMES = 3;

  /** It tries the end of every game, where most faults show, and one in so many other positions. */
  private static final int SAMPLE = 6;

  /** What the library's own probe has found, for each {@code Rules} object and size. */
  private static final LoadingCache<Rules, Map<Size, Optional<String>>> FAULTS =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(() -> new ConcurrentHashMap<>()));

  /** A transform under which symmetric rules must answer alike, with its name for a message. */
  private record Image(String name, Transform transform) {}

  private final Rules rules;
  private final Symmetry claim;
  private final Size size;

  /** Transforms that generate the symmetry; for permutations, a random sample. */
  private final List<Image> images = new ArrayList<>();

  /** Prepares a probe, whose random numbers choose how rows and columns are reordered. */
  public SymmetryProbe(Rules rules, Size size, Random random) {
    this.rules = rules;
    this.size = size;
    claim = requireNonNull(rules.symmetry(), "symmetry gave null");
    int right = size.columns() - 1;
    int top = size.rows() - 1;
    if (claim.equals(Symmetry.HALF_TURN)) {
      add("the board turned by half", c -> Cell.of(right - c.column(), top - c.row()));
    } else if (!claim.equals(Symmetry.NONE)) {
      add("left and right swapped", c -> Cell.of(right - c.column(), c.row()));
    }
    if (claim.equals(Symmetry.SQUARE) || claim.equals(Symmetry.PERMUTATIONS)) {
      add("top and bottom swapped", c -> Cell.of(c.column(), top - c.row()));
      if (right == top) {
        add("the board transposed", c -> Cell.of(c.row(), c.column()));
      }
    }
    if (claim.equals(Symmetry.PERMUTATIONS)) {
      images.add(new Image("rows and columns reordered", GridMaps.reordering(size, random)));
    }
  }

  private void add(String name, UnaryOperator<Cell> image) {
    images.add(new Image(name, Transform.of(size, image)));
  }

  /**
   * Returns the symmetry that rules claim, once some fixed random games have borne it out.
   *
   * @throws IllegalStateException with a game that shows the claim to be false
   */
  public static Symmetry verified(Ruleset ruleset, Size size) {
    Symmetry claim = ruleset.rules().symmetry();
    if (!claim.equals(Symmetry.NONE)) {
      Optional<String> fault =
          FAULTS.getUnchecked(ruleset.rules()).computeIfAbsent(size, any -> search(ruleset, size));
      checkState(fault.isEmpty(), "%s", fault.orElse(""));
    }
    return claim;
  }

  private static Optional<String> search(Ruleset ruleset, Size size) {
    Rules rules = ruleset.rules();
    Situation start = Situation.start(rules, rules.start(size));
    Random random = new Random(1);
    for (int games = 0, work = 0; games < LEAST_GAMES || work < WORK; games++) {
      SymmetryProbe probe = new SymmetryProbe(rules, size, random);
      for (Situation at = start; ; ) {
        Ruling ruling = at.ask(rules);
        // No search maps the start, where firstMover may well look for a particular board.
        boolean due =
            at.last() != null && (ruling.moves().isEmpty() || random.nextInt(SAMPLE) == 0);
        Optional<String> fault = Optional.ofNullable(at.fault(ruling.board()));
        fault = due && fault.isEmpty() ? probe.fault(at, ruling) : fault;
        if (fault.isPresent()) {
          return Optional.of("%s (game: %s %s%s)".formatted(fault.get(), ruleset, size, at.game()));
        }
        work += 1 + ruling.moves().cardinality() / MOVES_FOR_A_PLY;
        if (ruling.moves().isEmpty()) {
          break;
        }
        at = at.next(ruling, random);
      }
    }
    return Optional.empty();
  }

  /** Says how the rules treat an image of a situation otherwise than they ruled, if they do. */
  public Optional<String> fault(Situation situation, Ruling ruling) {
    for (Image image : images) {
      Situation moved = apply(image.transform, situation);
      Board settled =
          ruling.board().equals(situation.board())
              ? moved.board()
              : image.transform.apply(ruling.board());
      Ruling expected =
          new Ruling(
                  settled,
                  ruling.outcome(),
                  ruling.toMove(),
                  apply(image.transform, ruling.moves()))
              .essence();
      String difference;
      try {
        Ruling actual = moved.ask(rules).essence();
        difference = expected.matches(actual) ? null : "gave " + expected.against(actual);
        if (expected.board().memory() != actual.board().memory()) {
          difference += "; rules whose memory names cells have no symmetry";
        }
      } catch (RuntimeException onlyOnTheImage) {
        difference = "threw " + onlyOnTheImage;
      }
      if (difference != null) {
        return Optional.of(
            "the symmetry \"%s\" does not hold: asked as played and then with %s (%s), it %s"
                .formatted(claim, image.name, moved.board().toDiagram(), difference));
      }
    }
    return Optional.empty();
  }

  private static Situation apply(Transform transform, Situation situation) {
    Move last = situation.last();
    return new Situation(
        transform.apply(situation.board()),
        last == null ? null : transform.apply(last),
        situation.mover(),
        situation.game(),
        situation.pliesLeft());
  }

  private static BitSet apply(Transform transform, BitSet moves) {
    BitSet moved = new BitSet(moves.length());
    for (int code = moves.nextSetBit(0); code >= 0; code = moves.nextSetBit(code + 1)) {
      moved.set(Cursor.encode(transform.apply(Cursor.decode(code))));
    }
    return moved;
  }
}
