package io.github.ferdos.ai.knowledge.making;

import static io.github.ferdos.ai.knowledge.Knowledge.WON;

import com.google.common.primitives.Ints;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Potentials;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Which moves and positions look good to {@link ShapeMaking}, by their {@link Potentials} and
 * {@link Crossings}.
 */
final class MakingPolicy {
  /** In a priority, making counts for more than blocking, since it comes a move sooner. */
  private static final int OWN = 3;

  private static final int THEIRS = 2;

  /** How much less priority half the potential has. Under gravity, potentials say less. */
  private static final int HALF_AS_GOOD = 512;

  private static final int HALF_AS_GOOD_UNDER_GRAVITY = 64;

  private static final int HALF_AS_GOOD_BY_CROSSINGS = 320;

  /** In potential: a lead that is worth three quarters of a win, and the worth of the move. */
  private static final double CLEAR_LEAD = 6.0 * Potentials.NEAR_THREAT;

  private static final double TEMPO = 0.6 * Potentials.NEAR_THREAT;

  /**
   * What a lead in crossings is made of. The numbers are fitted to the results of games of five in
   * a row.
   *
   * @param near for each of the mover's {@link Crossings#near} patterns
   * @param crossing for the root of the mover's total crossing
   */
  private record Lead(
      double tempo, double near, double theirNear, double crossing, double theirCrossing) {
    static final Lead QUIET = new Lead(0.07, 0.028, 0.036, 0.09, 0.06);

    /** The other side has a double threat to make. The mover must stop it, and its weight goes. */
    static final Lead DEFENDING = new Lead(1.18, 0.0435, 0.048, 0.036, 0.073);

    double of(Crossings mine, Crossings theirs) {
      return tempo
          + near * mine.near
          - theirNear * theirs.near
          + crossing * Math.sqrt((double) mine.total())
          - theirCrossing * Math.sqrt((double) theirs.total());
    }
  }

  private static final int NONE = -1;

  private final ShapeEngine engine;
  private final Potentials mine;
  private final Potentials theirs;
  private final Crossings myCrossings;
  private final Crossings theirCrossings;
  private final int[] weights;

  MakingPolicy(ShapeEngine engine) {
    this.engine = engine;
    mine = new Potentials(engine);
    theirs = new Potentials(engine);
    myCrossings = new Crossings(engine);
    theirCrossings = new Crossings(engine);
    weights = engine.newMoveArray();
  }

  /**
   * Turns the listed moves into candidates, weighed by the patterns that each side could fill in so
   * many moves. Without gravity a stone never harms its owner, so a cell that is dead to both sides
   * is no better than any other, and is left out. With exact rows that other must be a harmless
   * one, which ends no row of either side's; it stays even if it is dead.
   */
  int weigh(int[] candidates, int listed, int myMoves, int theirMoves) {
    int me = engine.side();
    mine.compute(me, myMoves);
    theirs.compute(me ^ 1, theirMoves);
    // The solver asks about a limited number of moves, which the crossings do not heed.
    boolean crosses = myMoves == Scores.LIMIT && trustsBalance();
    if (crosses) {
      computeCrossings();
    }
    int harmless = engine.isExact() ? harmless(candidates, listed, myMoves, theirMoves) : NONE;
    boolean keepsDead = engine.hasGravity() || (engine.isExact() && harmless == NONE);
    int count = 0;
    for (int i = 0; i < listed; i++) {
      int move = candidates[i];
      weights[count] = crosses ? weightByCrossings(move) : weight(move);
      candidates[count] = move;
      count += weights[count] > 0 || keepsDead || move == harmless ? 1 : 0;
    }
    return Candidate.weigh(
        candidates,
        weights,
        Math.max(Math.min(1, listed), count),
        engine.hasGravity()
            ? HALF_AS_GOOD_UNDER_GRAVITY
            : crosses ? HALF_AS_GOOD_BY_CROSSINGS : HALF_AS_GOOD);
  }

  private int weight(int move) {
    return OWN * mine.of(move) + THEIRS * theirs.of(move);
  }

  /**
   * The factors are fitted to winners' moves. As with {@link #weight}, only a dead cell has none.
   */
  private int weightByCrossings(int move) {
    return Ints.saturatedCast(
        mine.of(move)
            + 10L * theirs.of(move)
            + 300L * myCrossings.weight(move)
            + 20 * myCrossings.of(move)
            + 10 * theirCrossings.of(move));
  }

  private void computeCrossings() {
    myCrossings.compute(engine.side());
    theirCrossings.compute(engine.side() ^ 1);
  }

  /** Returns whether a move's cell ends no exact row that a side could fill in so many moves. */
  static boolean isHarmless(ShapeEngine engine, int move, int myMoves, int theirMoves) {
    return !engine.spoilsRow(move, myMoves) && !engine.spoilsRow(move ^ 1, theirMoves);
  }

  /** Returns the heaviest move that is harmless. */
  private int harmless(int[] moves, int count, int myMoves, int theirMoves) {
    int best = NONE;
    for (int i = 0; i < count; i++) {
      int move = moves[i];
      if ((best == NONE || weight(move) > weight(best))
          && isHarmless(engine, move, myMoves, theirMoves)) {
        best = move;
      }
    }
    return best;
  }

  /** Where both sides make and may play anywhere, the balance plays better than a playout does. */
  boolean trustsBalance() {
    return !engine.hasGravity() && engine.goal() == Goal.MAKE;
  }

  /** Values a leaf, rounded at random so that small leads count on average. */
  int estimate(SplittableRandom random) {
    double lead = Math.tanh(lead());
    return Math.min(WON, (int) Math.floor(WON * lead + random.nextDouble()));
  }

  /**
   * With a losing shape, a side often may not play where its patterns cross, so those say little.
   */
  private double lead() {
    if (engine.hasLosing()) {
      return (balance(engine.side()) + TEMPO) / CLEAR_LEAD;
    }
    computeCrossings();
    return (theirCrossings.hasDoubleThreat ? Lead.DEFENDING : Lead.QUIET)
        .of(myCrossings, theirCrossings);
  }

  /** Returns a side's potential less the other's. With a losing shape, safe cells count too. */
  long balance(int side) {
    int safer = engine.hasLosing() ? engine.threatCount(side ^ 1) - engine.threatCount(side) : 0;
    return mine.total(side) - mine.total(side ^ 1) + (long) safer * Potentials.NEAR_THREAT;
  }

  /**
   * Where one colour's promising patterns cross. Patterns that overlap along one line share their
   * stones, and one stone blocks them all. Where patterns of different directions meet on an empty
   * cell, a stone there advances them at once, and no one reply answers it. So a cell's crossing is
   * the sum, over each pair of directions, of the product of their weights.
   *
   * <p>A pattern's direction is that from its first cell to its second. That is exact for rows, and
   * parts the copies of other shapes well enough.
   */
  static final class Crossings {
    /** By the stones that a pattern lacks. One that lacks more has no weight. */
    private static final int[] WEIGHTS = {0, 0, 8, 4, 1};

    private static final int[] NEAR = {0, 0, 4, 1, 0};

    private final ShapeEngine engine;
    private final Patterns patterns;

    /** By {@link Moves#cellIndex}: 16 bits of weight for each direction. */
    private final long[] weights = new long[Moves.CELLS];

    /** For each column, the rows on which a stone makes a threat. */
    private final int[] threatening = new int[Moves.LINES];

    /** The patterns that lack three stones, and four times those that lack two. */
    int near;

    /**
     * Whether one stone would bring two patterns within one of full, as at the end of an open
     * three.
     */
    boolean hasDoubleThreat;

    Crossings(ShapeEngine engine) {
      this.engine = engine;
      patterns = engine.patterns();
    }

    /** Weighs a colour's patterns in the engine's position. */
    void compute(int colour) {
      Arrays.fill(weights, 0, Moves.cellIndex(Moves.of(engine.columns(), 0, 0)), 0);
      Arrays.fill(threatening, 0);
      near = 0;
      hasDoubleThreat = false;
      for (int word = 0; word < patterns.words(); word++) {
        for (long rest = engine.live(colour, word, WEIGHTS.length - 1);
            rest != 0;
            rest &= rest - 1) {
          add(patterns.first(word, rest), engine.missing(colour, word, rest));
        }
      }
    }

    private void add(int pattern, int missing) {
      int from = patterns.from(pattern);
      int end = patterns.from(pattern + 1);
      long weight =
          (long) WEIGHTS[missing]
              << (Short.SIZE
                  * direction(patterns.cellAt(from), patterns.cellAt(Math.min(from + 1, end - 1))));
      near += NEAR[missing];
      for (int at = from; at < end; at++) {
        weights[Moves.cellIndex(patterns.cellAt(at))] += weight;
      }
      for (int at = from; missing == 2 && at < end; at++) {
        int column = Moves.column(patterns.cellAt(at));
        int row = engine.emptyRows(column) & (1 << Moves.row(patterns.cellAt(at)));
        hasDoubleThreat |= (threatening[column] & row) != 0;
        threatening[column] |= row;
      }
    }

    /** Returns 0 for up, and 1 to 3 for to the right: falling, level and rising. */
    private static int direction(int from, int to) {
      return Integer.signum(Moves.column(to) - Moves.column(from))
          * (2 + Integer.signum(Moves.row(to) - Moves.row(from)));
    }

    /** Returns the weight of all the patterns through a move's cell. */
    int weight(int move) {
      return (int) ((weights[Moves.cellIndex(move)] * 0x0001_0001_0001_0001L) >>> 48);
    }

    /** Returns the crossing on a move's cell. */
    long of(int move) {
      long lanes = weights[Moves.cellIndex(move)];
      long a = lanes & 0xFFFF;
      long b = (lanes >>> 16) & 0xFFFF;
      long c = (lanes >>> 32) & 0xFFFF;
      long d = lanes >>> 48;
      return a * b + c * d + (a + b) * (c + d);
    }

    /** Returns the sum of the crossings on the empty cells. */
    long total() {
      long total = 0;
      for (int column = 0; column < engine.columns(); column++) {
        for (int rows = engine.emptyRows(column); rows != 0; rows &= rows - 1) {
          total += of(Moves.of(column, Integer.numberOfTrailingZeros(rows), Engine.WHITE));
        }
      }
      return total;
    }
  }
}
