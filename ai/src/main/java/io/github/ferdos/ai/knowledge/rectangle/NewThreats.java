package io.github.ferdos.ai.knowledge.rectangle;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.engine.Bitboards;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.RectangleEngine;

/**
 * Counts the threats that one more stone would make. For a stone at {@code *} they come in three
 * kinds: in its column, in its row, and on the opposite corner.
 *
 * <pre>
 *   t . O      O . O      O . t
 *   . . .      . . .      . . .
 *   * . O      * . t      * . O
 * </pre>
 */
final class NewThreats {
  private final RectangleEngine engine;
  private final Bitboards stones;
  private final int[] blockedInRow;
  private final int[] linkedRows = new int[Moves.LINES];
  private final int[] linkedColumns = new int[Moves.LINES];

  /** The cells that are empty and not yet threats. */
  private final int[] safeByColumn = new int[Moves.LINES];

  private final int[] safeByRow = new int[Moves.LINES];
  private int colour;

  NewThreats(Lines lines) {
    engine = lines.engine;
    blockedInRow = lines.blockedInRow;
    stones = engine.bitboards();
  }

  /** Reads the board, to count for one colour. */
  void prepare(int colour) {
    this.colour = colour;
    for (int column = 0; column < engine.columns(); column++) {
      int rows = stones.inColumn(colour, column);
      int linked = rows == 0 ? 0 : stones.inAnyRow(colour, rows);
      int threats = rows == 0 ? 0 : stones.inAnyColumn(colour, linked);
      linkedColumns[column] = linked;
      safeByColumn[column] = engine.emptyRows(column) & ~threats;
    }
    for (int row = 0; row < engine.rows(); row++) {
      int columns = stones.inRow(colour, row);
      int linked = columns == 0 ? 0 : stones.inAnyColumn(colour, columns);
      int threats = columns == 0 ? 0 : stones.inAnyRow(colour, linked);
      linkedRows[row] = linked;
      safeByRow[row] = ~(threats | stones.inRow(colour ^ 1, row) | blockedInRow[row]);
    }
  }

  /** Returns whether a move's cell is empty and not yet a threat. */
  boolean isSafe(int move) {
    return ((safeByColumn[Moves.column(move)] >> Moves.row(move)) & 1) != 0;
  }

  /** Returns how many new threats a stone on a move's cell would make. The cell must be safe. */
  int madeBy(int move) {
    int column = Moves.column(move);
    int row = Moves.row(move);
    int count =
        bitCount(linkedRows[row] & safeByColumn[column] & ~(1 << row))
            + bitCount(linkedColumns[column] & safeByRow[row] & ~(1 << column));
    int rows = stones.inColumn(colour, column);
    for (int rest = rows == 0 ? 0 : stones.inRow(colour, row); rest != 0; rest &= rest - 1) {
      count += bitCount(rows & safeByColumn[numberOfTrailingZeros(rest)]);
    }
    return count;
  }

  /** Returns how many stones of the colour share a line with a move's cell. */
  int inLine(int move) {
    return bitCount(stones.inColumn(colour, Moves.column(move)))
        + bitCount(stones.inRow(colour, Moves.row(move)));
  }
}
