package io.github.ferdos.ai.knowledge.rectangle;

import static io.github.ferdos.core.engine.Engine.BLACK;
import static io.github.ferdos.core.engine.Engine.WHITE;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.engine.Bitboards;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.RectangleEngine;

/**
 * Columns, or rows, that hold the same. Swapping two changes nothing, so a move in one is the same
 * move as in the other, and a search tries only the first.
 */
final class EqualLines {
  private final RectangleEngine engine;
  private final LineWords lines;

  EqualLines(RectangleEngine engine, BlockedCells blocked) {
    this.engine = engine;
    lines = new LineWords(engine, blocked);
  }

  /** Writes a move of this colour for each empty cell in first lines, and counts them. */
  int distinctMoves(int colour, int[] moves) {
    int rows = firsts(lines.rows());
    int count = 0;
    for (int rest = firsts(lines.columns()); rest != 0; rest &= rest - 1) {
      int column = numberOfTrailingZeros(rest);
      count = Moves.append(column, rows & engine.emptyRows(column), colour, moves, count);
    }
    return count;
  }

  /** Writes every move that differs from this one only by equal lines, and counts them. */
  int equivalentMoves(int move, int[] moves) {
    int rows = equalTo(lines.rows(), Moves.row(move));
    int columns = equalTo(lines.columns(), Moves.column(move));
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
   * Reads all that a column or a row holds as one word, so that lines can be compared. The white
   * stones are in the low half, the black ones in the high half, and a blocked cell is in both.
   */
  static final class LineWords {
    private final Bitboards stones;
    private final BlockedCells blocked;
    private final long[] columns;
    private final long[] rows;

    LineWords(RectangleEngine engine, BlockedCells blocked) {
      this.blocked = blocked;
      stones = engine.bitboards();
      columns = new long[engine.columns()];
      rows = new long[engine.rows()];
    }

    /** Returns the columns, in an array that is valid until the next call. */
    long[] columns() {
      for (int i = 0; i < columns.length; i++) {
        columns[i] =
            word(stones.inColumn(WHITE, i), stones.inColumn(BLACK, i), blocked.inColumn(i));
      }
      return columns;
    }

    /** Returns the rows, in an array that is valid until the next call. */
    long[] rows() {
      for (int i = 0; i < rows.length; i++) {
        rows[i] = word(stones.inRow(WHITE, i), stones.inRow(BLACK, i), blocked.inRow(i));
      }
      return rows;
    }

    private static long word(int white, int black, int both) {
      return ((long) (black | both) << Integer.SIZE) | white | both;
    }
  }
}
