package io.github.ferdos.ai;

import io.github.ferdos.core.internal.Hashes;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * A large count for each of many keys, numbered in the order in which they came. It lives in flat
 * arrays because a map of objects spends most of a {@link Census} on cache misses.
 */
final class SequenceCounts {
  private static final int DIGIT_BITS = 62;
  private static final long DIGIT = (1L << DIGIT_BITS) - 1;

  private final int keyWords;
  private final int stride;

  /** Each entry is a key, then its count's digits, lowest first. */
  private long[] entries;

  /** An open-addressed table of entry numbers, each plus one. */
  private int[] slots = new int[16];

  private int size;

  SequenceCounts(int keyWords, BigInteger largestCount) {
    this.keyWords = keyWords;
    stride = keyWords + largestCount.bitLength() / DIGIT_BITS + 1;
    entries = new long[slots.length / 2 * stride];
  }

  int size() {
    return size;
  }

  /** Returns a count in the form that {@link #add} takes. */
  long[] digits(BigInteger count) {
    long[] digits = new long[stride - keyWords];
    Arrays.setAll(digits, i -> count.shiftRight(i * DIGIT_BITS).longValue() & DIGIT);
    return digits;
  }

  BigInteger count(int number) {
    BigInteger count = BigInteger.ZERO;
    for (int i = stride - 1; i >= keyWords; i--) {
      count = count.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(entries[number * stride + i]));
    }
    return count;
  }

  /** Adds to a key's count, and returns whether the key is new. */
  boolean add(long[] key, long[] digits) {
    if (size == slots.length / 2) {
      grow();
    }
    int slot = find(key);
    boolean isNew = slots[slot] == 0;
    if (isNew) {
      System.arraycopy(key, 0, entries, size * stride, keyWords);
      slots[slot] = ++size;
    }
    int at = (slots[slot] - 1) * stride + keyWords;
    long carry = 0;
    for (int i = 0; i < digits.length; i++) {
      carry += entries[at + i] + digits[i];
      entries[at + i] = carry & DIGIT;
      carry >>>= DIGIT_BITS;
    }
    return isNew;
  }

  private int find(long[] key) {
    int mask = slots.length - 1;
    int slot = (int) Hashes.of(key, 0) & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int at = (slots[slot] - 1) * stride;
      if (Arrays.equals(entries, at, at + keyWords, key, 0, keyWords)) {
        break;
      }
    }
    return slot;
  }

  private void grow() {
    if (entries.length > Integer.MAX_VALUE / 2) {
      throw new IllegalStateException("one ply has more than " + size + " classes; no more fit");
    }
    entries = Arrays.copyOf(entries, 2 * entries.length);
    slots = new int[2 * slots.length];
    for (int number = 0; number < size; number++) {
      int at = number * stride;
      slots[find(Arrays.copyOfRange(entries, at, at + keyWords))] = number + 1;
    }
  }
}
