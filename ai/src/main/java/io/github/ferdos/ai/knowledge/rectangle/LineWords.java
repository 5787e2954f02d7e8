package io.github.ferdos.ai.knowledge.rectangle;

import static io.github.ferdos.core.engine.Engine.BLACK;
import static io.github.ferdos.core.engine.Engine.WHITE;

import io.github.ferdos.core.engine.Bitboards;
import io.github.ferdos.core.engine.RectangleEngine;

/**
 * Reads all that a column or a row holds as one word, so that lines can be compared. The white
 * stones are in the low half, the black ones in the high half, and a blocked cell is in both.
 */
final class LineWords {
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
      columns[i] = word(stones.inColumn(WHITE, i), stones.inColumn(BLACK, i), blocked.inColumn(i));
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
