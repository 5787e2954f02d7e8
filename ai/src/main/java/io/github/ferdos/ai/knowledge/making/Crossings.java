package io.github.ferdos.ai.knowledge.making;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;

/**
 * Where one colour's promising patterns cross. Patterns that overlap along one line share their
 * stones, and one stone blocks them all. Where patterns of different directions meet on an empty
 * cell, a stone there advances them at once, and no one reply answers it. So a cell's crossing is
 * the sum, over each pair of directions, of the product of their weights.
 *
 * <p>A pattern's direction is that from its first cell to its second. That is exact for rows, and
 * parts the copies of other shapes well enough.
 */
final class Crossings {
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
   * Whether one stone would bring two patterns within one of full, as at the end of an open three.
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
      for (long rest = engine.live(colour, word, WEIGHTS.length - 1); rest != 0; rest &= rest - 1) {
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
