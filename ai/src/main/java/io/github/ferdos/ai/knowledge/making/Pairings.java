package io.github.ferdos.ai.knowledge.making;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.Arrays;

/**
 * Proves that a breaker stops every pattern, with one stone a turn and no gravity. If it answers a
 * move on either cell of a <em>pair</em> with the other, the maker fills no pattern that holds
 * both.
 *
 * <p>Two cells that lie in exactly the same patterns are paired first. That costs nothing, since
 * neither cell helps the maker elsewhere, so their patterns drop out of the game, which may pair
 * more cells. What is left meets {@link ErdosSelfridge}, and then a greedy search for pairs.
 */
final class Pairings {
  /** Above this total weight, pairs hardly ever cover the patterns. */
  private static final long TOO_MUCH_TO_PAIR = 2 * ErdosSelfridge.ONE;

  /** A pattern that a pair covers outweighs this many from which it takes one cell. */
  private static final int COVER = 3;

  private final LivePatterns left;

  /** For each cell: first the cells that are in all its patterns, and later those patterns. */
  private final long[] ofCell = new long[Long.SIZE];

  Pairings(int capacity) {
    left = new LivePatterns(capacity);
  }

  /**
   * Returns true only if a maker cannot fill any of these patterns within so many moves.
   *
   * @param wantUnpaired whether to work out {@link #unpaired} even where it can prove nothing
   */
  boolean breakerWins(LivePatterns patterns, int moves, boolean makerToMove, boolean wantUnpaired) {
    int count = 0;
    for (int i = 0; i < patterns.count; i++) {
      left.cells[count] = patterns.cells[i];
      left.gaps[count] = patterns.gaps[i];
      count += bitCount(patterns.gaps[i]) <= moves ? 1 : 0;
    }
    left.count = count;
    long weight = weight();
    if (ErdosSelfridge.breakerWins(weight, makerToMove)) {
      return true;
    }
    if (weight > TOO_MUCH_TO_PAIR && !wantUnpaired) {
      return false;
    }
    for (boolean dropped = true; dropped; ) {
      dropped = dropEqualCells();
    }
    weight = weight();
    return ErdosSelfridge.breakerWins(weight, makerToMove)
        || (makerToMove && weight <= TOO_MUCH_TO_PAIR && left.count <= Long.SIZE && pairGreedily());
  }

  /** Returns the patterns that were left when equal cells had been paired. */
  LivePatterns unpaired() {
    return left;
  }

  private long weight() {
    long sum = 0;
    for (int i = 0; i < left.count; i++) {
      sum += ErdosSelfridge.weight(bitCount(left.gaps[i]));
    }
    return sum;
  }

  /** Drops the patterns of cells that lie in the same ones, and returns whether there were any. */
  private boolean dropEqualCells() {
    long cells = fill(-1);
    for (int i = 0; i < left.count; i++) {
      long gaps = left.gaps[i];
      for (long rest = gaps; rest != 0; rest &= rest - 1) {
        ofCell[lowest(rest)] &= gaps;
      }
    }
    long paired = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int cell = lowest(rest);
      for (long others = ofCell[cell] & rest & (rest - 1); others != 0; others &= others - 1) {
        paired |= ofCell[lowest(others)] & (1L << cell);
      }
    }
    int count = 0;
    for (int i = 0; i < left.count; i++) {
      left.cells[count] = left.cells[i];
      left.gaps[count] = left.gaps[i];
      count += (left.gaps[i] & paired) == 0 ? 1 : 0;
    }
    left.count = count;
    return paired != 0;
  }

  /**
   * Takes the uncovered pattern with the fewest unpaired cells, and gives it the pair that covers
   * the most patterns and takes a cell from the fewest others, until all are covered.
   */
  private boolean pairGreedily() {
    long free = fill(0);
    for (int i = 0; i < left.count; i++) {
      for (long rest = left.gaps[i]; rest != 0; rest &= rest - 1) {
        ofCell[lowest(rest)] |= 1L << i;
      }
    }
    for (long uncovered = -1L >>> -left.count; uncovered != 0; ) {
      long tightest = -1;
      for (long rest = uncovered; rest != 0; rest &= rest - 1) {
        long cells = left.gaps[lowest(rest)] & free;
        tightest = bitCount(cells) < bitCount(tightest) ? cells : tightest;
      }
      long pair = bestPair(tightest, uncovered);
      if (pair == 0) {
        return false;
      }
      free ^= pair;
      uncovered &= ~(ofCell[lowest(pair)] & ofCell[lowest(pair & (pair - 1))]);
    }
    return true;
  }

  private long bestPair(long cells, long uncovered) {
    long best = 0;
    int bestGain = Integer.MIN_VALUE;
    for (long firsts = cells; firsts != 0; firsts &= firsts - 1) {
      long ofFirst = ofCell[lowest(firsts)] & uncovered;
      for (long seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
        long ofSecond = ofCell[lowest(seconds)] & uncovered;
        int gain = COVER * bitCount(ofFirst & ofSecond) - bitCount(ofFirst ^ ofSecond);
        if (gain > bestGain) {
          bestGain = gain;
          best = Long.lowestOneBit(firsts) | Long.lowestOneBit(seconds);
        }
      }
    }
    return best;
  }

  /** Sets the entry of each cell that is in a pattern, and returns those cells. */
  private long fill(long value) {
    long cells = 0;
    for (int i = 0; i < left.count; i++) {
      cells |= left.gaps[i];
    }
    Arrays.fill(ofCell, value);
    return cells;
  }

  /** The mask spares a bounds check. */
  private static int lowest(long bits) {
    return numberOfTrailingZeros(bits) & (Long.SIZE - 1);
  }
}
