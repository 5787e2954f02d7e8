package io.github.ferdos.core.engine;

import io.github.ferdos.core.internal.Canonizer;
import java.util.Arrays;
import java.util.List;

/**
 * The engine for any list of {@link Patterns}. A pattern is <em>live</em> for a colour if that
 * colour can still fill it to some effect: it holds no blocked cell and no stone of the other
 * colour.
 */
public final class ShapeEngine extends PatternEngine {
  private final Patterns patterns;

  /** At {@code 2 * word + colour}: that colour's counters. */
  final long[] counters;

  /** At the same places: the flags of the patterns with no blocked cell, if the colour counts. */
  final long[] usable;

  /** Every counter's bits but its flag. */
  private final long belowFlags;

  private final int[] blackRows = new int[Moves.LINES];
  private final long[] words = new long[2];

  /** For each cell, as a move's code halved: its bit in those words. */
  private final byte[] bits = new byte[1 << (Moves.BITS - 1)];

  private final ShapePlayouts playouts;

  /** Creates an engine. */
  public ShapeEngine(Start start, Goal goal, Turns turns, boolean gravity, Patterns patterns) {
    super(start, goal, turns, gravity);
    this.patterns = patterns;
    belowFlags = (patterns.ones << (patterns.counterBits - 1)) - patterns.ones;
    counters = new long[2 * patterns.words()];
    usable = new long[counters.length];
    for (int at = 0; at < counters.length; at++) {
      counters[at] = patterns.initial[at / 2];
      usable[at] = goal.counts(at % 2) ? patterns.flags[at / 2] : 0;
    }
    for (int cell = 0, bit = 0; cell < area(); cell++) {
      bits[move(cell, WHITE) >> 1] = (byte) bit;
      bit += gravity || !isBlocked(cell) ? 1 : 0;
      if (isBlocked(cell)) {
        block(move(cell, WHITE));
      }
    }
    putStartStones();
    playouts = new ShapePlayouts(this);
  }

  private void block(int move) {
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      usable[2 * patterns.word(entry)] &= ~patterns.through(entry);
      usable[2 * patterns.word(entry) + 1] &= ~patterns.through(entry);
    }
  }

  /** Returns a new engine that stands at this unfinished position, with another goal. */
  public ShapeEngine withGoal(Goal goal) {
    Start here = new Start(columns(), rows(), cells().clone(), NOBODY);
    return new ShapeEngine(here, goal, turns(), hasGravity(), patterns);
  }

  /** Returns the patterns. */
  public Patterns patterns() {
    return patterns;
  }

  /**
   * Returns whether each cell can have a {@link #bit} of its own. Blocked cells need none, except
   * under gravity, where the columns must keep their height.
   */
  public boolean fitsWord() {
    return (hasGravity() ? area() : capacity()) <= Long.SIZE;
  }

  /** Returns a word with the bit for a move's cell, which must not be blocked. */
  public long bit(int move) {
    return 1L << bits[move >> 1];
  }

  /** Returns a colour's stones as bits, if the board {@link #fitsWord}. */
  public long word(int colour) {
    return words[colour];
  }

  /** Returns the flags of a word's patterns that are live for a colour. */
  public long live(int colour, int word) {
    // A counter of the other colour's has moved if adding ones below its flag carries into it.
    long moved = counters[2 * word + (colour ^ 1)] ^ patterns.initial[word];
    return usable[2 * word + colour] & ~(((moved & belowFlags) + belowFlags) | moved);
  }

  /** Returns the flags of a word's live patterns that have at most so many empty cells. */
  public long live(int colour, int word, int missing) {
    return missing >= patterns.largest()
        ? live(colour, word)
        : live(colour, word) & (counters[2 * word + colour] + missing * patterns.ones);
  }

  /** Returns the number of empty cells in the live pattern with the lowest of these flags. */
  public int missing(int colour, int word, long flags) {
    int top = patterns.counterBits - 1;
    long counter = counters[2 * word + colour] >>> (Long.numberOfTrailingZeros(flags) - top);
    return (1 << top) - ((int) counter & ((2 << top) - 1));
  }

  /**
   * Adds, to a mask of rows for each column, the empty cells of a word's flagged patterns.
   *
   * @return the columns that they are in
   */
  public int addEmptyCells(int word, long flags, int[] rowsByColumn) {
    int columns = 0;
    for (long rest = flags; rest != 0; rest &= rest - 1) {
      int pattern = patterns.first(word, rest);
      for (int at = patterns.from(pattern); at < patterns.from(pattern + 1); at++) {
        int column = Moves.column(patterns.cellAt(at));
        int row = empty[column] & (1 << Moves.row(patterns.cellAt(at)));
        rowsByColumn[column] |= row;
        columns |= row == 0 ? 0 : 1 << column;
      }
    }
    return columns;
  }

  /** Adds the empty cells of all the live patterns that have at most so many. */
  public void addEmptyCells(int colour, int missing, int[] rowsByColumn) {
    for (int word = 0; word < patterns.words(); word++) {
      addEmptyCells(word, live(colour, word, missing), rowsByColumn);
    }
  }

  @Override
  public void threats(int colour, int[] rowsByColumn) {
    Arrays.fill(rowsByColumn, 0, columns(), 0);
    addEmptyCells(colour, 1, rowsByColumn);
  }

  @Override
  public boolean completes(int move) {
    long full = 0;
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      int at = 2 * patterns.entryWord[entry] + Moves.colour(move);
      full |= (counters[at] + patterns.entryAddend[entry]) & usable[at];
    }
    return full != 0;
  }

  @Override
  public void put(int move) {
    count(move, 1);
  }

  @Override
  public void take(int move) {
    count(move, -1);
  }

  private void count(int move, long sign) {
    int colour = Moves.colour(move);
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      counters[2 * patterns.entryWord[entry] + colour] += sign * patterns.entryAddend[entry];
    }
    empty[Moves.column(move)] ^= 1 << Moves.row(move);
    blackRows[Moves.column(move)] ^= colour << Moves.row(move);
    words[colour] ^= bit(move);
  }

  @Override
  public int playout(long seed) {
    int length = playouts.run(seed);
    playoutLength = length == 0 ? capacity() - stones() : length;
    return length == 0
        ? goal().winnerByFullBoard()
        : goal().winnerByPattern(turns().colour(stones() + length - 1));
  }

  @Override
  boolean isBlack(int column, int row) {
    return ((blackRows[column] >> row) & 1) != 0;
  }

  @Override
  public List<int[]> symmetries() {
    return patterns.symmetry().maps(hasGravity());
  }

  @Override
  public Canonizer newCanonizer() {
    return patterns.symmetry().newCanonizer(hasGravity());
  }
}
