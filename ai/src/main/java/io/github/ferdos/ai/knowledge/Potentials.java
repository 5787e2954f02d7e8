package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;

/**
 * What each cell is worth to one colour: the sum, over the live patterns through it, of a weight
 * that grows as a pattern nears completion. A cell that is worth nothing is <em>dead</em> to that
 * colour.
 */
public final class Potentials {
  /** The weight of a pattern that lacks two stones, so that one more makes a threat. */
  public static final int NEAR_THREAT = 1 << 8;

  /** A pass over this many words takes about as long as reading the clock. */
  private static final int FEW_WORDS = 16;

  private final ShapeEngine engine;
  private final Patterns patterns;

  /** By {@link Moves#cellIndex}. */
  private final int[] sums = new int[Moves.CELLS];

  /** Follows this engine. */
  public Potentials(ShapeEngine engine) {
    this.engine = engine;
    patterns = engine.patterns();
  }

  /** Returns whether a pass over an engine's counters takes longer than asking the time. */
  public static boolean isSlow(ShapeEngine engine) {
    return engine.patterns().words() > FEW_WORDS;
  }

  /** Adds up the patterns that the colour could fill in so many moves. */
  public void compute(int colour, int moves) {
    Arrays.fill(sums, 0, Moves.cellIndex(Moves.of(engine.columns(), 0, 0)), 0);
    for (int word = 0; word < patterns.words(); word++) {
      for (long rest = engine.live(colour, word, moves); rest != 0; rest &= rest - 1) {
        int weight = weight(engine.missing(colour, word, rest));
        int pattern = patterns.first(word, rest);
        for (int at = patterns.from(pattern), end = patterns.from(pattern + 1); at < end; at++) {
          sums[Moves.cellIndex(patterns.cellAt(at))] += weight;
        }
      }
    }
  }

  /** Returns the worth of a move's cell, which must be empty. */
  public int of(int move) {
    return sums[Moves.cellIndex(move)];
  }

  /** Returns the sum of the weights of a colour's live patterns. */
  public long total(int colour) {
    long total = 0;
    for (int word = 0; word < patterns.words(); word++) {
      for (long rest = engine.live(colour, word); rest != 0; rest &= rest - 1) {
        total += weight(engine.missing(colour, word, rest));
      }
    }
    return total;
  }

  /** Each missing stone quarters a weight, down to one. */
  private static int weight(int missing) {
    return Math.max(1, (16 * NEAR_THREAT) >> Math.min(2 * missing, Integer.SIZE - 1));
  }
}
