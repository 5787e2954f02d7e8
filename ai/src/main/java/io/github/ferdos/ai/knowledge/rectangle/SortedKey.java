package io.github.ferdos.ai.knowledge.rectangle;

import static io.github.ferdos.ai.knowledge.rectangle.Bitboard8x8.FIRST_ROW;

import io.github.ferdos.ai.knowledge.BoardKey;
import io.github.ferdos.core.internal.Hashes;

/**
 * Writes a small board as two words, with its lines sorted. The key is a true image of the board,
 * so it is exact. Lines that look alike at a glance may come in either order, so now and then two
 * equivalent boards get different keys; that is the price of being several times quicker than
 * {@link BoardKey}.
 */
final class SortedKey {
  static final int WORDS = 2;

  /** For each set of rows, a word with a full byte for each. */
  private static final long[] SPREAD = new long[256];

  /** A five-bit label for each pair of stone counts, so that eight of them add up within a byte. */
  private static final byte[] LABELS = new byte[256];

  static {
    for (int i = 0; i < 256; i++) {
      SPREAD[i] = Bitboard8x8.transpose(i) * 0xFF;
      LABELS[i] = (byte) (Hashes.mix(i + 1) >>> 59);
    }
  }

  private final boolean square;
  private final boolean wide;

  /** The blocked cells of open lines, which the key shows as a stone of each colour. */
  private final long blockedBits;

  /**
   * The lines being sorted:
   *
   * <pre>
   *   bit   31 . . 16    15 . . 8     7 . . 0
   *           label      my stones   your stones
   * </pre>
   */
  private final int[] lines = new int[8];

  SortedKey(Lines board) {
    int width = Integer.bitCount(board.openColumns);
    int height = Integer.bitCount(board.openRows);
    square = width == height;
    wide = width > height;
    long cells = 0;
    for (int rest = board.openColumns; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      cells |= (long) (board.blockedInColumn[column] & board.openRows) << (column * Byte.SIZE);
    }
    blockedBits = cells;
  }

  /**
   * Lines that are wholly blocked or beyond the board count as empty ones. Every position of a game
   * has as many, so that merges nothing more, and it fixes the length of the loops.
   */
  void write(long myStones, long yourStones, long[] key) {
    long me = myStones | blockedBits;
    long you = yourStones | blockedBits;
    long meByRow = Bitboard8x8.transpose(me);
    long youByRow = Bitboard8x8.transpose(you);
    long columnLabels = labels(me, you);
    long rowLabels = labels(meByRow, youByRow);
    // The fewer lines are sorted by label, and then the others by their whole content.
    if (square ? sum(columnLabels) < sum(rowLabels) : wide) {
      sortByLabel(meByRow, youByRow, rowLabels, columnLabels, key);
    } else {
      sortByLabel(me, you, columnLabels, rowLabels, key);
    }
    long meAcross = Bitboard8x8.transpose(key[0]);
    long youAcross = Bitboard8x8.transpose(key[1]);
    for (int i = 0; i < 8; i++) {
      lines[i] = Bitboard8x8.column(meAcross, i) << 8 | Bitboard8x8.column(youAcross, i);
    }
    sortInto(key);
  }

  private void sortByLabel(long me, long you, long labels, long crossLabels, long[] sorted) {
    for (int i = 0; i < 8; i++) {
      int mine = Bitboard8x8.column(me, i);
      int yours = Bitboard8x8.column(you, i);
      // The two primes only keep the parts of a label from cancelling out.
      int crossing = sum(crossLabels & SPREAD[mine]) * 61 + sum(crossLabels & SPREAD[yours]);
      lines[i] = (Bitboard8x8.column(labels, i) * 1999 + crossing) << 16 | mine << 8 | yours;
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
      me = (me << 8) | ((lines[i] >> 8) & 0xFF);
      you = (you << 8) | (lines[i] & 0xFF);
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
    long counts = Bitboard8x8.counts(me) << 4 | Bitboard8x8.counts(you);
    long labels = 0;
    for (int i = 0; i < 8; i++) {
      labels |= (long) LABELS[Bitboard8x8.column(counts, i)] << (8 * i);
    }
    return labels;
  }

  /** Multiplying adds all eight bytes into the top one. */
  private static int sum(long bytes) {
    return (int) ((bytes * FIRST_ROW) >>> 56);
  }
}
