package io.github.ferdos.ai.knowledge.rectangle;

import static io.github.ferdos.core.engine.Engine.BLACK;
import static io.github.ferdos.core.engine.Engine.WHITE;
import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.engine.Bitboards;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.RectangleEngine;

/**
 * The columns and rows of an engine's board. To the rectangle game, a line that is wholly blocked
 * is not there at all; the other lines are <em>open</em>. Swapping two lines that hold the same
 * changes nothing, so a move in one is the same move as in the other, and a search tries only the
 * first.
 */
public final class Lines {
  final RectangleEngine engine;

  /** For each column, the rows in which it is blocked. */
  final int[] blockedInColumn = new int[Moves.LINES];

  /** For each row, the columns in which it is blocked. */
  final int[] blockedInRow = new int[Moves.LINES];

  int openColumns;
  int openRows;

  private final Bitboards stones;
  private final long[] columnWords;
  private final long[] rowWords;

  /** Follows this engine. */
  public Lines(RectangleEngine engine) {
    this.engine = engine;
    stones = engine.bitboards();
    columnWords = new long[engine.columns()];
    rowWords = new long[engine.rows()];
    for (int column = 0; column < engine.columns(); column++) {
      for (int row = 0; row < engine.rows(); row++) {
        if (engine.isBlocked(column * engine.rows() + row)) {
          blockedInColumn[column] |= 1 << row;
          blockedInRow[row] |= 1 << column;
        } else {
          openColumns |= 1 << column;
          openRows |= 1 << row;
        }
      }
    }
  }

  /**
   * Returns false if every way of filling the board makes a rectangle. That is so on 5x5 (OEIS
   * A252839) and on 7x3, where two of the seven columns must have one colour in the same two rows.
   * It is then so wherever the columns without a blocked cell, or the rows without one, contain
   * such a board.
   */
  boolean allowDraw() {
    return fills(whole(blockedInColumn, openColumns, openRows), bitCount(openRows))
        && fills(whole(blockedInRow, openRows, openColumns), bitCount(openColumns));
  }

  private static int whole(int[] blocked, int lines, int crossing) {
    int count = 0;
    for (int rest = lines; rest != 0; rest &= rest - 1) {
      count += (blocked[Integer.numberOfTrailingZeros(rest)] & crossing) == 0 ? 1 : 0;
    }
    return count;
  }

  private static boolean fills(int width, int height) {
    int narrow = Math.min(width, height);
    return narrow < 3 || (narrow < 5 && Math.max(width, height) < 7);
  }

  /** Writes a move of this colour for each empty cell in first lines, and counts them. */
  int distinctMoves(int colour, int[] moves) {
    int rows = firsts(rows());
    int count = 0;
    for (int rest = firsts(columns()); rest != 0; rest &= rest - 1) {
      int column = numberOfTrailingZeros(rest);
      count = Moves.append(column, rows & engine.emptyRows(column), colour, moves, count);
    }
    return count;
  }

  /** Writes every move that differs from this one only by equal lines, and counts them. */
  int equivalentMoves(int move, int[] moves) {
    int rows = equalTo(rows(), Moves.row(move));
    int columns = equalTo(columns(), Moves.column(move));
    int count = 0;
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      count = Moves.append(numberOfTrailingZeros(rest), rows, Moves.colour(move), moves, count);
    }
    return count;
  }

  private static int firsts(long[] contents) {
    int firsts = 0;
    for (int line = 0; line < contents.length; line++) {
      int rest = firsts;
      while (rest != 0 && contents[numberOfTrailingZeros(rest)] != contents[line]) {
        rest &= rest - 1;
      }
      firsts |= rest == 0 ? 1 << line : 0;
    }
    return firsts;
  }

  private static int equalTo(long[] contents, int line) {
    int equal = 0;
    for (int other = 0; other < contents.length; other++) {
      equal |= contents[other] == contents[line] ? 1 << other : 0;
    }
    return equal;
  }

  /**
   * Returns whether the open columns, or rows, pair off so that each is its partner with the
   * colours swapped. Partners may also run in opposite directions, as under a half turn of the
   * board.
   */
  boolean areMirrored() {
    return (bitCount(openColumns) % 2 == 0 && pairOff(columns(), openColumns, engine.rows()))
        || (bitCount(openRows) % 2 == 0 && pairOff(rows(), openRows, engine.columns()));
  }

  private static boolean pairOff(long[] lines, int open, int length) {
    return pairOff(lines, open, length, false) || pairOff(lines, open, length, true);
  }

  private static boolean pairOff(long[] lines, int open, int length, boolean reversed) {
    for (int single = open; single != 0; ) {
      long line = lines[numberOfTrailingZeros(single)];
      single &= single - 1;
      // Either way the halves, and so the colours, change places.
      long partner =
          reversed
              ? Long.reverse(line) >>> (Integer.SIZE - length)
              : Long.rotateLeft(line, Integer.SIZE);
      int rest = single;
      while (rest != 0 && lines[numberOfTrailingZeros(rest)] != partner) {
        rest &= rest - 1;
      }
      if (rest == 0) {
        return false;
      }
      single ^= Integer.lowestOneBit(rest);
    }
    return true;
  }

  /** Returns each column as a {@link #word}, in an array that is valid until the next call. */
  private long[] columns() {
    for (int i = 0; i < columnWords.length; i++) {
      columnWords[i] =
          word(stones.inColumn(WHITE, i), stones.inColumn(BLACK, i), blockedInColumn[i]);
    }
    return columnWords;
  }

  /** As {@link #columns}, for the rows. */
  private long[] rows() {
    for (int i = 0; i < rowWords.length; i++) {
      rowWords[i] = word(stones.inRow(WHITE, i), stones.inRow(BLACK, i), blockedInRow[i]);
    }
    return rowWords;
  }

  /**
   * Returns all that a line holds, so that lines can be compared. The white stones are in the low
   * half, the black ones in the high half, and a blocked cell is in both.
   */
  private static long word(int white, int black, int both) {
    return ((long) (black | both) << Integer.SIZE) | white | both;
  }
}
