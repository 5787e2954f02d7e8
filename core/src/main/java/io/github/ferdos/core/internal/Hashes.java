package io.github.ferdos.core.internal;

/** Bit mixing for hashes and seeds. */
public final class Hashes {
  private Hashes() {}

  /** Returns a hash of some words and one more number. */
  public static long of(long[] words, int extra) {
    long hash = extra;
    for (long word : words) {
      hash = mix(hash + word);
    }
    return hash;
  }

  /** Returns a one-to-one scramble of a number, with the constants of SplitMix64. */
  public static long mix(long value) {
    long x = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    x = (x ^ x >>> 27) * 0x94D049BB133111EBL;
    return x ^ x >>> 31;
  }
}
