package io.github.ferdos.ai.knowledge.making;

import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads as words an engine that {@linkplain ShapeEngine#fitsWord fits} one. */
final class WordBoard {
  static final int KEY_WORDS = 2;

  /** Past this many stones, a search seldom meets a position's mirror image. */
  private static final int FEW_STONES = 8;

  // A key's tag is the number of stones, then two bits for the kind of position. Where Black has
  // patterns of its own, a higher bit is set if it is to move.
  private static final int BOTH_MAKE = 0;
  private static final int MAKER_MOVES = 1;
  private static final int BREAKER_MOVES = 2;
  private static final int KIND_BITS = 2;
  private static final int BLACK_MOVES = 1 << 10;

  /** In place of the number of stones: more than a board can have. */
  private static final int ANY_STONES = Long.SIZE + 1;

  private final ShapeEngine engine;
  private final Patterns patterns;
  private final long unblocked;
  private final int[] moves = new int[Long.SIZE];

  /** Each pattern's cells. Those of a pattern with a blocked cell are never read. */
  private final long[] masks;

  private final int[][] symmetries;
  private final LivePatterns[] live = new LivePatterns[2];

  /** For each colour, the white and the black stones for which its list was made. */
  private final long[] listedFor = {-1, -1, -1, -1};

  WordBoard(ShapeEngine engine) {
    this.engine = engine;
    patterns = engine.patterns();
    long cells = 0;
    for (int cell = 0; cell < engine.area(); cell++) {
      if (!engine.isBlocked(cell)) {
        cells |= bitOf(cell);
        moves[numberOfTrailingZeros(bitOf(cell))] = engine.move(cell, Engine.WHITE);
      }
    }
    unblocked = cells;
    masks = new long[patterns.count()];
    for (int pattern = 0; pattern < masks.length; pattern++) {
      for (int at = patterns.from(pattern); at < patterns.from(pattern + 1); at++) {
        masks[pattern] |= engine.bit(patterns.cellAt(at));
      }
    }
    // Most queries start with too many stones to need these, and many take less time than they do.
    symmetries =
        engine.clock() > FEW_STONES
            ? new int[0][]
            : engine.symmetries().stream()
                .skip(1)
                .filter(this::keepsBlocked)
                .map(this::onBits)
                .toArray(int[][]::new);
    Arrays.setAll(live, colour -> new LivePatterns(patterns.count()));
  }

  private long bitOf(int cell) {
    return engine.bit(engine.move(cell, Engine.WHITE));
  }

  private boolean keepsBlocked(int[] map) {
    return IntStream.range(0, map.length)
        .allMatch(cell -> engine.isBlocked(cell) == engine.isBlocked(map[cell]));
  }

  private int[] onBits(int[] map) {
    return IntStream.of(moves)
        .map(move -> numberOfTrailingZeros(bitOf(map[engine.cell(move)])))
        .toArray();
  }

  long unblocked() {
    return unblocked;
  }

  long empty() {
    return unblocked & ~(engine.word(Engine.WHITE) | engine.word(Engine.BLACK));
  }

  int move(int cell, int colour) {
    return moves[cell] | colour;
  }

  /** Returns as one word the empty cells in a mask of rows for each column. */
  long word(int[] rowsByColumn) {
    long word = 0;
    for (long rest = empty(); rest != 0; rest &= rest - 1) {
      int move = moves[numberOfTrailingZeros(rest)];
      word |= Long.lowestOneBit(rest) * ((rowsByColumn[Moves.column(move)] >> Moves.row(move)) & 1);
    }
    return word;
  }

  /** Returns a colour's threats, playable or not. */
  long threats(int colour) {
    long cells = 0;
    for (int word = 0; word < patterns.words(); word++) {
      for (long rest = engine.live(colour, word, 1); rest != 0; rest &= rest - 1) {
        cells |= masks[patterns.first(word, rest)];
      }
    }
    return cells & ~engine.word(colour);
  }

  /** Returns a colour's live patterns, in a list that is valid until the board changes. */
  LivePatterns live(int colour) {
    LivePatterns list = live[colour];
    long own = engine.word(colour);
    long other = engine.word(colour ^ 1);
    if (listedFor[2 * colour] != own || listedFor[2 * colour + 1] != other) {
      listedFor[2 * colour] = own;
      listedFor[2 * colour + 1] = other;
      int count = 0;
      for (int word = 0; word < patterns.words(); word++) {
        for (long rest = engine.live(colour, word); rest != 0; rest &= rest - 1) {
          long cells = masks[patterns.first(word, rest)];
          list.cells[count] = cells;
          list.gaps[count++] = cells & ~own;
        }
      }
      list.count = count;
    }
    return list;
  }

  /**
   * Writes a key in which a stone that is in no live pattern has lost its colour, as if blocked.
   * The live patterns are still exactly those that lie within a side's stones and the empty cells.
   */
  int key(long[] key) {
    return key(empty(), live(engine.side()).union(), live(engine.side() ^ 1).union(), key);
  }

  /**
   * As {@link #key(long[])}, given the cells that count as empty, and those of each side's live
   * patterns.
   */
  int key(long empty, long myLive, long yourLive, long[] key) {
    int me = engine.side();
    write(empty, myLive & engine.word(me), yourLive & engine.word(me ^ 1), key);
    return (engine.clock() << KIND_BITS) | kind();
  }

  /**
   * Writes a key for who wins a Maker-Breaker game, which only these patterns decide. Every other
   * cell counts as blocked, and the tag has no number of stones.
   *
   * <p>The key has only the union of the patterns, within which some that were dropped may lie too.
   * That does no harm: those within it include the deciding ones and are among the live ones, and
   * both of those sets give the same winner.
   */
  int keyOfWinner(LivePatterns deciding, long[] key) {
    long cells = deciding.union();
    write(cells & empty(), cells & ~empty(), 0, key);
    return (ANY_STONES << KIND_BITS) | kind();
  }

  private int kind() {
    Goal goal = engine.goal();
    int side = engine.side();
    return (goal == Goal.MAKE ? BOTH_MAKE : goal.counts(side) ? MAKER_MOVES : BREAKER_MOVES)
        | (side == Engine.BLACK && patterns.blackHasItsOwn() ? BLACK_MOVES : 0);
  }

  /** Each word has the empty cells and one side's stones, so a blocked cell is in neither. */
  private void write(long empty, long mine, long yours, long[] key) {
    key[0] = empty | mine;
    key[1] = empty | yours;
    for (int i = engine.clock() <= FEW_STONES ? symmetries.length - 1 : -1; i >= 0; i--) {
      long free = image(empty, symmetries[i]);
      long first = free | image(mine, symmetries[i]);
      long second = free | image(yours, symmetries[i]);
      if (first < key[0] || (first == key[0] && second < key[1])) {
        key[0] = first;
        key[1] = second;
      }
    }
  }

  private static long image(long cells, int[] map) {
    long image = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      image |= 1L << map[numberOfTrailingZeros(rest)];
    }
    return image;
  }
}
