package io.github.ferdos.core.internal;

/**
 * Random numbers for inner loops, whose state is a local variable: Knuth's 64-bit linear
 * congruential generator, of which only the top half is used.
 */
public final class Lcg {
  private Lcg() {}

  /** Returns the state that follows this one. */
  public static long next(long state) {
    return state * 6364136223846793005L + 1442695040888963407L;
  }

  /** Returns a number from 0 to {@code bound - 1}. */
  public static int below(int bound, long state) {
    return (int) (((state >>> 32) * bound) >>> 32);
  }
}
