package io.github.ferdos.ai.model;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.Codes;
import io.github.ferdos.core.internal.Hashes;

/**
 * Writes a position out in full, three bits a cell, in its canonical form under the symmetry that
 * its rules claim. Rules may look at the last move, but only to choose the legal moves; so the key
 * marks those on the board instead, and more positions merge.
 */
public final class ExactKey {
  private static final int CELLS_PER_WORD = 21;

  /** A stone is 1 or 2, and an empty cell 0 if it takes just the mover's colour. */
  private static final byte BLOCKED = 3;

  private static final byte TAKES_NONE = 4;
  private static final byte TAKES_OTHER = 5;
  private static final byte TAKES_BOTH = 6;

  /** Whether the board and the side to move are known to decide the legal moves. */
  private final boolean plain;

  private final int rows;
  private final Canonizer canonizer;
  private final byte[] cells;
  private final byte[] marked;
  private final int[] moves;

  /** Starts at this position's board. */
  public ExactKey(Position position) {
    int columns = position.board().size().columns();
    rows = position.board().size().rows();
    canonizer = canonizer(position.ruleset().rules().symmetry(), columns, rows);
    cells = new byte[columns * rows];
    marked = new byte[cells.length];
    moves = new int[2 * cells.length];
    plain = position.ruleset().rules() instanceof RectangleRules;
    Board board = position.board();
    for (int i = 0; i < cells.length; i++) {
      Cell cell = Cell.of(i / rows, i % rows);
      int vacant = board.isBlocked(cell) ? BLOCKED : 0;
      cells[i] = (byte) (int) board.stoneAt(cell).map(c -> 1 + Sides.of(c)).orElse(vacant);
    }
  }

  private static Canonizer canonizer(Symmetry symmetry, int columns, int rows) {
    if (symmetry.equals(Symmetry.PERMUTATIONS)) {
      return Canonizer.permutations(columns, rows);
    }
    if (symmetry.equals(Symmetry.SQUARE)) {
      return Canonizer.square(columns, rows);
    }
    return symmetry.equals(Symmetry.MIRROR) ? Canonizer.mirror(columns, rows) : cells -> cells;
  }

  /** Returns a hash of a key, for finding its place in a table. */
  public static long hash(long[] key) {
    long hash = 0;
    for (long word : key) {
      hash = Hashes.mix(hash + word);
    }
    return hash;
  }

  /** Adds a move's stone. */
  public void put(int move) {
    cells[index(move)] = (byte) (1 + Codes.colour(move));
  }

  /** Removes a move's stone. */
  public void remove(int move) {
    cells[index(move)] = 0;
  }

  /** Returns the length of a key. */
  public int words() {
    return (cells.length + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
  }

  /** Writes the key for a cursor that stands on this board. */
  public void write(Cursor cursor, long[] key) {
    int side = Sides.of(cursor.toMove());
    pack(plain ? cells : withLegalMoves(cursor, side), side, key);
  }

  private byte[] withLegalMoves(Cursor cursor, int side) {
    for (int i = 0; i < cells.length; i++) {
      marked[i] = cells[i] == 0 ? TAKES_NONE : cells[i];
    }
    for (int i = cursor.legalMoves(moves) - 1; i >= 0; i--) {
      int at = index(moves[i]);
      byte alone = Codes.colour(moves[i]) == side ? 0 : TAKES_OTHER;
      marked[at] = marked[at] == TAKES_NONE ? alone : TAKES_BOTH;
    }
    return marked;
  }

  /** Writes the key for rules under which the board and the side decide the legal moves. */
  void write(int side, long[] key) {
    pack(cells, side, key);
  }

  private void pack(byte[] grid, int side, long[] key) {
    byte[] image = canonizer.canonical(grid);
    for (int word = 0; word < key.length; word++) {
      long bits = side;
      int end = Math.min(image.length, (word + 1) * CELLS_PER_WORD);
      for (int i = word * CELLS_PER_WORD; i < end; i++) {
        bits = bits << 3 | image[i];
      }
      key[word] = bits;
    }
  }

  private int index(int move) {
    return Codes.column(move) * rows + Codes.row(move);
  }
}
