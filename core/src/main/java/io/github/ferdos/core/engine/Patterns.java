package io.github.ferdos.core.engine;

import java.util.Arrays;
import java.util.List;

/**
 * The patterns of one shape on one size of board, laid out for a {@link ShapeEngine}. Immutable and
 * thread-safe, so that all games share them.
 *
 * <p>The engine counts each colour's stones in every pattern. The counters are a few bits wide and
 * packed into words, so one addition counts a stone in many patterns. A counter starts so far below
 * its top bit, its <em>flag</em>, that the last stone sets it. For three patterns of four cells,
 * with three bits each:
 *
 * <pre>
 *   counters     011 001 010     3, 1 and 2 stones
 *   + addend     001 000 001     a cell of the first and the third
 *   = counters   100 001 011
 *     flags      ^   ^   ^       the first is full
 * </pre>
 */
public final class Patterns {
  /** For each cell, as a move's code halved: where its entries start in the next two arrays. */
  final int[] firstEntry = new int[(1 << (Moves.BITS - 1)) + 1];

  /**
   * A word that has a pattern through the cell, and a one in each such counter. Playouts take the
   * entries two at a time, so a cell's last one may be padding that adds nothing.
   */
  final int[] entryWord;

  final long[] entryAddend;

  /** For each word: its counters on an empty board, and the flags of those that are in use. */
  final long[] initial;

  final long[] flags;

  /** A one in every counter. */
  final long ones;

  final int counterBits;

  private final int perWord;
  private final int count;
  private final int largest;

  /** For each bit of a word, the counter that it is in. */
  private final byte[] counterOf = new byte[Long.SIZE];

  /** For each pattern, where its cells start in {@link #cells}. */
  private final int[] firstCell;

  private final short[] cells;
  private final PatternSymmetry symmetry;

  /** Lays out distinct patterns, each the numbers of its cells in order. */
  public Patterns(int columns, int rows, List<int[]> patterns) {
    int area = columns * rows;
    count = patterns.size();
    largest = patterns.stream().mapToInt(pattern -> pattern.length).max().orElse(1);
    counterBits = 1 + Integer.SIZE - Integer.numberOfLeadingZeros(largest - 1);
    perWord = Long.SIZE / counterBits;
    long lowBits = 0;
    for (int bit = 0; bit < perWord * counterBits; bit++) {
      counterOf[bit] = (byte) (bit / counterBits);
      lowBits |= bit % counterBits == 0 ? 1L << bit : 0;
    }
    ones = lowBits;
    initial = new long[(count + perWord - 1) / perWord];
    flags = new long[initial.length];
    firstCell = new int[count + 1];
    cells = new short[patterns.stream().mapToInt(pattern -> pattern.length).sum()];
    List<int[]> packed = PatternPacker.pack(patterns, area, perWord);
    for (int number = 0; number < count; number++) {
      add(number, packed.get(number), rows);
    }
    int entries = countEntries();
    entryWord = new int[entries];
    entryAddend = new long[entries];
    fillEntries();
    symmetry = new PatternSymmetry(columns, rows, patterns);
  }

  private void add(int number, int[] pattern, int rows) {
    long flag = 1L << (counterBits - 1);
    initial[number / perWord] |= (flag - pattern.length) << shift(number);
    flags[number / perWord] |= flag << shift(number);
    firstCell[number + 1] = firstCell[number] + pattern.length;
    for (int i = 0; i < pattern.length; i++) {
      int cell = pattern[i];
      cells[firstCell[number] + i] = (short) Moves.of(cell / rows, cell % rows, Engine.WHITE);
    }
  }

  private int countEntries() {
    int[] lastWord = new int[firstEntry.length];
    Arrays.fill(lastWord, -1);
    for (int number = 0; number < count; number++) {
      for (int at = from(number); at < from(number + 1); at++) {
        int index = cells[at] >> 1;
        firstEntry[index + 1] += lastWord[index] == number / perWord ? 0 : 1;
        lastWord[index] = number / perWord;
      }
    }
    for (int index = 1; index < firstEntry.length; index++) {
      firstEntry[index] += firstEntry[index] % 2 + firstEntry[index - 1];
    }
    return firstEntry[firstEntry.length - 1];
  }

  private void fillEntries() {
    int[] next = firstEntry.clone();
    for (int number = 0; number < count; number++) {
      for (int at = from(number); at < from(number + 1); at++) {
        int index = cells[at] >> 1;
        if (next[index] == firstEntry[index] || entryWord[next[index] - 1] != number / perWord) {
          entryWord[next[index]++] = number / perWord;
        }
        entryAddend[next[index] - 1] |= 1L << shift(number);
      }
    }
  }

  private int shift(int number) {
    return number % perWord * counterBits;
  }

  /** Returns the number of patterns. */
  public int count() {
    return count;
  }

  /** Returns the number of cells in the largest pattern. */
  public int largest() {
    return largest;
  }

  /** Returns the number of words of counters. */
  public int words() {
    return initial.length;
  }

  /** Returns the pattern whose counter holds the lowest of these bits of a word. */
  public int first(int word, long bits) {
    return word * perWord + counterOf[Long.numberOfTrailingZeros(bits) & (Long.SIZE - 1)];
  }

  /** Returns where a pattern's cells start. They end where the next pattern's start. */
  public int from(int pattern) {
    return firstCell[pattern];
  }

  /** Returns a cell of a pattern, as a white move. */
  public int cellAt(int index) {
    return cells[index];
  }

  /** Returns where the entries for a move's cell start. They end at {@link #endEntry}. */
  public int firstEntry(int move) {
    return firstEntry[move >> 1];
  }

  /** Returns where the entries for a move's cell end. */
  public int endEntry(int move) {
    return firstEntry[(move >> 1) + 1];
  }

  /** Returns the word of an entry. */
  public int word(int entry) {
    return entryWord[entry];
  }

  /** Returns the flags, in an entry's word, of the patterns that pass through its cell. */
  public long through(int entry) {
    return entryAddend[entry] << (counterBits - 1);
  }

  /** Returns the ways of moving the cells that turn patterns into patterns. */
  public PatternSymmetry symmetry() {
    return symmetry;
  }
}
