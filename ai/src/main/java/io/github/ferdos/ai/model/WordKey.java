package io.github.ferdos.ai.model;

import static io.github.ferdos.ai.model.Words.FIRST_ROW;

import io.github.ferdos.core.internal.Hashes;

/**
 * Writes a small board as two words, with its lines sorted. The key is a true image of the board,
 * so it is exact. Lines that look alike at a glance may come in either order, so now and then two
 * equivalent boards get different keys; that is the price of being several times quicker than
 * {@link ExactKey}.
 */
final class WordKey {
  /** For each set of rows, a word with a full byte for each. */
  private static final long[] SPREAD = new long[256];

  /** A five-bit label for each pair of stone counts, so that eight of them add up within a byte. */
  private static final byte[] LABELS = new byte[256];

  static {
    for (int i = 0; i < 256; i++) {
      SPREAD[i] = Words.transpose(i) * 0xFF;
      LABELS[i] = (byte) (Hashes.mix(i + 1) >>> 59);
    }
  }

  private final boolean square;
  private final boolean wide;

  /** For each line: a label, then a byte of each side's stones. */
  private final int[] lines = new int[8];

  WordKey(int width, int height) {
    square = width == height;
    wide = width > height;
  }

  /** Lines beyond the board count as empty ones, which merges nothing more and fixes the loops. */
  void write(long me, long you, long[] key) {
    long meByRow = Words.transpose(me);
    long youByRow = Words.transpose(you);
    long columnLabels = labels(me, you);
    long rowLabels = labels(meByRow, youByRow);
    // The fewer lines are sorted by label, and then the others by their whole content.
    if (square ? sum(columnLabels) < sum(rowLabels) : wide) {
      sortByLabel(meByRow, youByRow, rowLabels, columnLabels, key);
    } else {
      sortByLabel(me, you, columnLabels, rowLabels, key);
    }
    long meAcross = Words.transpose(key[0]);
    long youAcross = Words.transpose(key[1]);
    for (int i = 0; i < 8; i++) {
      lines[i] = Words.column(meAcross, i) << 8 | Words.column(youAcross, i);
    }
    sortInto(key);
  }

  private void sortByLabel(long me, long you, long labels, long crossLabels, long[] sorted) {
    for (int i = 0; i < 8; i++) {
      int mine = Words.column(me, i);
      int yours = Words.column(you, i);
      int crossing = sum(crossLabels & SPREAD[mine]) * 61 + sum(crossLabels & SPREAD[yours]);
      lines[i] = (Words.column(labels, i) * 1999 + crossing) << 16 | mine << 8 | yours;
    }
    sortInto(sorted);
  }

  /** Batcher's odd-even merge sort, which takes no branches. */
  private void sortInto(long[] sorted) {
    order(0, 1, 2, 3);
    order(4, 5, 6, 7);
    order(0, 2, 1, 3);
    order(4, 6, 5, 7);
    order(1, 2, 5, 6);
    order(0, 4, 1, 5);
    order(2, 6, 3, 7);
    order(2, 4, 3, 5);
    order(1, 2, 3, 4);
    order(5, 6);
    long me = 0;
    long you = 0;
    for (int i = 0; i < 8; i++) {
      me = me << 8 | lines[i] >> 8 & 0xFF;
      you = you << 8 | lines[i] & 0xFF;
    }
    sorted[0] = me;
    sorted[1] = you;
  }

  private void order(int a, int b, int c, int d) {
    order(a, b);
    order(c, d);
  }

  private void order(int a, int b) {
    int least = Math.min(lines[a], lines[b]);
    lines[b] = Math.max(lines[a], lines[b]);
    lines[a] = least;
  }

  private static long labels(long me, long you) {
    long counts = Words.counts(me) << 4 | Words.counts(you);
    long labels = 0;
    for (int i = 0; i < 8; i++) {
      labels |= (long) LABELS[Words.column(counts, i)] << (8 * i);
    }
    return labels;
  }

  private static int sum(long bytes) {
    return (int) (bytes * FIRST_ROW >>> 56);
  }
}
