package io.github.ferdos.core.engine;

import io.github.ferdos.core.engine.Engine.Start;
import io.github.ferdos.core.internal.Canonizer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The engine for any list of {@link Patterns}. A pattern is <em>live</em> for a colour if that
 * colour can still fill it to some effect: it holds no blocked cell and no stone of the other
 * colour, and is no exact row that has been extended. Patterns are those of the goal, unless they
 * are called losing.
 */
public final class ShapeEngine extends PatternEngine {
  private final Patterns patterns;

  /** At {@code 2 * word + colour}: that colour's counters. */
  final long[] counters;

  /** At the same places: the flags of the patterns that would count if that colour filled them. */
  final long[] usable;

  /** For each word: the flags of the losing patterns with no blocked cell. */
  final long[] losing;

  private final boolean hasLosing;
  private final @Nullable Overlines overlines;

  /** Every counter's bits but its flag. */
  private final long belowFlags;

  private final int[] blackRows = new int[Moves.LINES];
  private final long[] words = new long[2];

  /** By {@link Moves#cellIndex}: its bit in those words. */
  private final byte[] bits = new byte[Moves.CELLS];

  private final ShapePlayouts playouts;

  /** Creates an engine. */
  public ShapeEngine(Start start, Goal goal, Turns turns, boolean gravity, Patterns patterns) {
    super(start, goal, turns, gravity);
    this.patterns = patterns;
    belowFlags = (patterns.ones << (patterns.counterBits - 1)) - patterns.ones;
    counters = new long[2 * patterns.words()];
    usable = new long[counters.length];
    losing = new long[patterns.words()];
    hasLosing = patterns.hasLosing();
    Arrays.setAll(losing, word -> patterns.isLosing(word) ? patterns.flags[word] : 0);
    for (int at = 0; at < counters.length; at++) {
      counters[at] = patterns.initial[at / 2];
      usable[at] =
          goal.counts(at % 2) && patterns.isGoal(at % 2, at / 2) ? patterns.flags[at / 2] : 0;
    }
    for (int cell = 0, bit = 0; cell < area(); cell++) {
      bits[Moves.cellIndex(move(cell, WHITE))] = (byte) bit;
      bit += gravity || !isBlocked(cell) ? 1 : 0;
      if (isBlocked(cell)) {
        block(move(cell, WHITE));
      }
    }
    RowEnds ends = patterns.rowEnds();
    overlines = ends == null ? null : new Overlines(patterns, ends, usable);
    putStartStones();
    playouts = new ShapePlayouts(this);
  }

  private void block(int move) {
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      usable[2 * patterns.word(entry)] &= ~patterns.through(entry);
      usable[2 * patterns.word(entry) + 1] &= ~patterns.through(entry);
      losing[patterns.word(entry)] &= ~patterns.through(entry);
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
    return 1L << bits[Moves.cellIndex(move)];
  }

  /** Returns a colour's stones as bits, if the board {@link #fitsWord}. */
  public long word(int colour) {
    return words[colour];
  }

  /** Returns the flags of a word's patterns that are live for a colour. */
  public long live(int colour, int word) {
    return usable[2 * word + colour] & untouchedBy(colour ^ 1, word);
  }

  /** Returns the flags of a word's live patterns that have at most so many empty cells. */
  public long live(int colour, int word, int missing) {
    return live(colour, word) & lackAtMost(colour, word, missing);
  }

  /** Returns the flags of a word's live losing patterns that have at most so many empty cells. */
  public long liveLosing(int colour, int word, int missing) {
    return losing[word] & untouchedBy(colour ^ 1, word) & lackAtMost(colour, word, missing);
  }

  /** A counter has moved if adding ones below its flag carries into it. */
  private long untouchedBy(int colour, int word) {
    long moved = counters[2 * word + colour] ^ patterns.initial[word];
    return ~(((moved & belowFlags) + belowFlags) | moved);
  }

  private long lackAtMost(int colour, int word, int missing) {
    return missing >= patterns.largest()
        ? -1
        : counters[2 * word + colour] + missing * patterns.ones;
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

  /** Writes, for each column, the empty rows in which a stone of this colour {@link #completes}. */
  public void completions(int colour, int[] rowsByColumn) {
    Arrays.fill(rowsByColumn, 0, columns(), 0);
    addEmptyCells(colour, 1, rowsByColumn);
  }

  @Override
  public void threats(int colour, int[] rowsByColumn) {
    completions(colour, rowsByColumn);
    for (int word = 0; hasLosing && word < patterns.words(); word++) {
      addEmptyCells(word, liveLosing(colour, word, 1), rowsByColumn);
    }
  }

  /** Returns whether a row counts only if no stone of its colour extends it. */
  public boolean isExact() {
    return overlines != null;
  }

  /** Returns whether a move would extend a live exact row that has at most so many empty cells. */
  public boolean spoilsRow(int move, int missing) {
    RowEnds ends = patterns.rowEnds();
    if (ends != null) {
      for (int row : ends.endedBy(move)) {
        if ((live(Moves.colour(move), patterns.wordOf(row), missing) & patterns.flagOf(row)) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public boolean hasLosing() {
    return hasLosing;
  }

  @Override
  public boolean fillsLosing(int move) {
    if (!hasLosing) {
      return false;
    }
    long full = 0;
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      int word = patterns.entryWord[entry];
      full |=
          (counters[2 * word + Moves.colour(move)] + patterns.entryAddend[entry]) & losing[word];
    }
    return full != 0;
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

  private void count(int move, int sign) {
    int colour = Moves.colour(move);
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      counters[2 * patterns.entryWord[entry] + colour] += sign * patterns.entryAddend[entry];
    }
    empty[Moves.column(move)] ^= 1 << Moves.row(move);
    blackRows[Moves.column(move)] ^= colour << Moves.row(move);
    words[colour] ^= bit(move);
    if (overlines != null) {
      overlines.count(move, sign);
    }
  }

  @Override
  public int playout(long seed) {
    int length = playouts.run(seed);
    playoutLength = length == 0 ? pliesLeft() : length;
    return length == 0 ? goal().winnerByFullBoard() : playouts.winner();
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

  /** Takes a row out of play for a colour while a stone of that colour is on one of its ends. */
  private static final class Overlines {
    private final Patterns patterns;
    private final RowEnds ends;

    /** The engine's flags of the patterns that count, and a copy from before the first stone. */
    private final long[] usable;

    private final long[] usableAtFirst;

    /** At {@code 2 * pattern + colour}: that colour's stones on the ends. */
    private final int[] stones;

    Overlines(Patterns patterns, RowEnds ends, long[] usable) {
      this.patterns = patterns;
      this.ends = ends;
      this.usable = usable;
      usableAtFirst = usable.clone();
      stones = new int[2 * patterns.count()];
    }

    /** Counts a stone that comes, with a sign of 1, or goes, with -1. */
    void count(int move, int sign) {
      int colour = Moves.colour(move);
      for (int pattern : ends.endedBy(move)) {
        int at = 2 * patterns.wordOf(pattern) + colour;
        long flag = usableAtFirst[at] & patterns.flagOf(pattern);
        stones[2 * pattern + colour] += sign;
        usable[at] = stones[2 * pattern + colour] == 0 ? usable[at] | flag : usable[at] & ~flag;
      }
    }
  }
}
