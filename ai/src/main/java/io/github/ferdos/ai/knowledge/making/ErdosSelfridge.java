package io.github.ferdos.ai.knowledge.making;

/**
 * The bound of Erdős and Selfridge, for one stone a turn and no gravity. A maker's live pattern
 * that lacks m stones weighs 2<sup>-m</sup>, so a full one weighs 1. A maker's stone doubles the
 * patterns through its cell, and a breaker's removes them. If the breaker always takes the heaviest
 * cell, the maker's next stone adds no more than was removed. So a total weight below 1 at the
 * breaker's turn never reaches 1.
 */
final class ErdosSelfridge {
  /** Weights are in units of 2<sup>-30</sup>, and smaller ones are rounded up. */
  private static final int BITS = 30;

  static final long ONE = 1L << BITS;

  private ErdosSelfridge() {}

  static long weight(int missing) {
    return ONE >> Math.min(missing, BITS);
  }

  /** A maker that is to move can at most double the total first. */
  static boolean breakerWins(long total, boolean makerToMove) {
    return (makerToMove ? 2 * total : total) < ONE;
  }
}
