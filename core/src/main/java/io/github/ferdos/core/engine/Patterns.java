package io.github.ferdos.core.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The patterns of one game on one size of board, laid out for a {@link ShapeEngine}. Immutable and
 * thread-safe, so that all games share them. Those of the goal come first, then any that lose, and
 * then any that Black has in place of the first. No word holds patterns of two kinds.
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
  /** By {@link Moves#cellIndex}: where its entries start in the next two arrays. */
  final int[] firstEntry = new int[Moves.CELLS + 1];

  /**
   * A word that has a pattern through the cell, and a one in each such counter. Playouts take the
   * entries two at a time, so a cell's last one may be padding that adds nothing.
   */
  final int[] entryWord;

  final long[] entryAddend;

  /** For each move: the pairs of its cell's entries that have the patterns of its colour. */
  final int[] firstOwnEntry = new int[1 << Moves.BITS];

  final int[] endOwnEntry = new int[1 << Moves.BITS];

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
  private final int firstLosingWord;
  private final int firstBlackWord;
  private final @Nullable RowEnds rowEnds;
  private final PatternSymmetry symmetry;

  /**
   * Lays out patterns, each the numbers of its cells in order. Those in one list are distinct.
   *
   * @param black Black's own patterns, or none if it shares those of the goal
   * @param exact whether all but the losing ones are rows that must not be extended
   */
  public Patterns(
      int columns,
      int rows,
      List<int[]> goal,
      List<int[]> losing,
      List<int[]> black,
      boolean exact) {
    List<List<int[]>> kinds = List.of(goal, losing, black);
    largest =
        kinds.stream().flatMap(List::stream).mapToInt(pattern -> pattern.length).max().orElse(1);
    counterBits = 1 + Integer.SIZE - Integer.numberOfLeadingZeros(largest - 1);
    perWord = Long.SIZE / counterBits;
    long lowBits = 0;
    for (int bit = 0; bit < perWord * counterBits; bit++) {
      counterOf[bit] = (byte) (bit / counterBits);
      lowBits |= bit % counterBits == 0 ? 1L << bit : 0;
    }
    ones = lowBits;
    firstLosingWord = wordsFor(goal.size());
    firstBlackWord = firstLosingWord + wordsFor(losing.size());
    List<int[]> packed = new ArrayList<>();
    for (List<int[]> kind : kinds) {
      while (!kind.isEmpty() && packed.size() % perWord != 0) {
        packed.add(new int[0]);
      }
      packed.addAll(PatternPacker.pack(kind, columns * rows, perWord));
    }
    count = packed.size();
    initial = new long[wordsFor(count)];
    flags = new long[initial.length];
    firstCell = new int[count + 1];
    cells = new short[packed.stream().mapToInt(pattern -> pattern.length).sum()];
    for (int number = 0; number < count; number++) {
      add(number, packed.get(number), rows);
    }
    int entries = countEntries();
    entryWord = new int[entries];
    entryAddend = new long[entries];
    fillEntries();
    findOwnEntries();
    symmetry = new PatternSymmetry(columns, rows, kinds);
    rowEnds = exact ? new RowEnds(this, columns, rows) : null;
  }

  private int wordsFor(int patterns) {
    return (patterns + perWord - 1) / perWord;
  }

  private void add(int number, int[] pattern, int rows) {
    long flag = pattern.length == 0 ? 0 : 1L << (counterBits - 1);
    initial[wordOf(number)] |= (flag - pattern.length) << shift(number);
    flags[wordOf(number)] |= flag << shift(number);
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
        firstEntry[index + 1] += lastWord[index] == wordOf(number) ? 0 : 1;
        lastWord[index] = wordOf(number);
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
        if (next[index] == firstEntry[index] || entryWord[next[index] - 1] != wordOf(number)) {
          entryWord[next[index]++] = wordOf(number);
        }
        entryAddend[next[index] - 1] |= 1L << shift(number);
      }
    }
  }

  private void findOwnEntries() {
    for (int white = 0; white < firstOwnEntry.length; white += 2) {
      firstOwnEntry[white] = firstEntry(white);
      endOwnEntry[white] = (entryFrom(white, firstBlackWord) + 1) & ~1;
      firstOwnEntry[white + 1] = entryFrom(white, blackHasItsOwn() ? firstLosingWord : 0) & ~1;
      endOwnEntry[white + 1] = endEntry(white);
    }
  }

  /** Returns where the entries of a move's cell reach a word. */
  private int entryFrom(int move, int word) {
    int entry = firstEntry(move);
    while (entry < endEntry(move) && entryWord[entry] < word) {
      entry++;
    }
    return entry;
  }

  private int shift(int number) {
    return number % perWord * counterBits;
  }

  /** Returns whether some patterns lose, whatever the goal. */
  public boolean hasLosing() {
    return firstBlackWord > firstLosingWord;
  }

  /** Returns whether the two colours have different patterns. */
  public boolean blackHasItsOwn() {
    return firstBlackWord < words();
  }

  /** Returns whether a word has the patterns of a colour's goal. */
  boolean isGoal(int colour, int word) {
    return (colour == Engine.BLACK && blackHasItsOwn())
        ? word >= firstBlackWord
        : word < firstLosingWord;
  }

  /** Returns whether a word has patterns that lose. */
  boolean isLosing(int word) {
    return word >= firstLosingWord && word < firstBlackWord;
  }

  /** Returns the cells that extend each row, if rows must be exact. */
  @Nullable RowEnds rowEnds() {
    return rowEnds;
  }

  /** Returns the word that has a pattern's counter. */
  int wordOf(int pattern) {
    return pattern / perWord;
  }

  /** Returns a pattern's flag. */
  long flagOf(int pattern) {
    return 1L << (shift(pattern) + counterBits - 1);
  }

  /**
   * Returns the number of patterns, and of the empty ones that fill up a word between two kinds.
   */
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
    return firstEntry[Moves.cellIndex(move)];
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
