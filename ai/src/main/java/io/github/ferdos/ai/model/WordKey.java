package io.github.ferdos.ai.model;

import static io.github.ferdos.ai.model.Words.FIRST_ROW;

import io.github.ferdos.core.internal.Hashes;

/**
 * Writes a small board as two words, with its lines sorted. The key is a true image of the board,
 * so it is exact. Lines that look alike at a glance keep their order, so now and then two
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

  private final int width;
  private final int height;
  private final int[] order = new int[8];

  WordKey(int width, int height) {
    this.width = width;
    this.height = height;
  }

  void write(long me, long you, long[] key) {
    long meByRow = Words.transpose(me);
    long youByRow = Words.transpose(you);
    long columnCounts = counts(me) << 4 | counts(you);
    long rowCounts = counts(meByRow) << 4 | counts(youByRow);
    long columnLabels = labels(columnCounts, width);
    long rowLabels = labels(rowCounts, height);
    // The side with more lines is sorted by label, and the other by its whole content.
    if (width == height ? sum(columnLabels) >= sum(rowLabels) : width < height) {
      sortBoth(me, you, columnCounts, rowLabels, width, height, key);
    } else {
      sortBoth(meByRow, youByRow, rowCounts, columnLabels, height, width, key);
    }
  }

  private void sortBoth(
      long me, long you, long counts, long crossLabels, int lines, int crossLines, long[] key) {
    for (int i = 0; i < lines; i++) {
      int mine = Words.column(me, i);
      int yours = Words.column(you, i);
      order[i] =
          Words.column(counts, i) << 19
              | sum(crossLabels & SPREAD[mine]) << 11
              | sum(crossLabels & SPREAD[yours]) << 3
              | i;
    }
    sort(me, you, lines, key);
    long meAcross = Words.transpose(key[0]);
    long youAcross = Words.transpose(key[1]);
    for (int i = 0; i < crossLines; i++) {
      order[i] = Words.column(meAcross, i) << 11 | Words.column(youAcross, i) << 3 | i;
    }
    sort(meAcross, youAcross, crossLines, key);
  }

  /** Sorts by counting each line's rank, which takes no branches. */
  private void sort(long me, long you, int lines, long[] sorted) {
    long sortedMe = 0;
    long sortedYou = 0;
    for (int i = 0; i < lines; i++) {
      int own = order[i];
      int rank = 0;
      for (int j = 0; j < lines; j++) {
        rank += (order[j] - own) >>> 31;
      }
      sortedMe |= (long) Words.column(me, i) << (8 * rank);
      sortedYou |= (long) Words.column(you, i) << (8 * rank);
    }
    sorted[0] = sortedMe;
    sorted[1] = sortedYou;
  }

  private static long labels(long counts, int lines) {
    long labels = 0;
    for (int i = 0; i < lines; i++) {
      labels |= (long) LABELS[Words.column(counts, i)] << (8 * i);
    }
    return labels;
  }

  /** Returns, in each byte, the number of bits set in it. */
  private static long counts(long cells) {
    long pairs = cells - (cells >>> 1 & 0x55 * FIRST_ROW);
    long nibbles = (pairs & 0x33 * FIRST_ROW) + (pairs >>> 2 & 0x33 * FIRST_ROW);
    return (nibbles + (nibbles >>> 4)) & 0x0F * FIRST_ROW;
  }

  private static int sum(long bytes) {
    return (int) (bytes * FIRST_ROW >>> 56);
  }
}
