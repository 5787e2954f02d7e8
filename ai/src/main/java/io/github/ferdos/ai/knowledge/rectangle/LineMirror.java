package io.github.ferdos.ai.knowledge.rectangle;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.avoiding.Avoiding.Mirror;
import io.github.ferdos.ai.knowledge.rectangle.EqualLines.LineWords;
import io.github.ferdos.core.engine.RectangleEngine;

/**
 * The mirrors of the rectangle game. The open columns, or rows, pair off so that each is its
 * partner with the colours swapped. Partners may also run in opposite directions, as under a half
 * turn of the board.
 */
final class LineMirror implements Mirror {
  private final RectangleEngine engine;
  private final BlockedCells blocked;
  private final LineWords lines;
  private final boolean evenColumns;
  private final boolean evenRows;

  LineMirror(RectangleEngine engine, BlockedCells blocked) {
    this.engine = engine;
    this.blocked = blocked;
    lines = new LineWords(engine, blocked);
    evenColumns = bitCount(blocked.openColumns()) % 2 == 0;
    evenRows = bitCount(blocked.openRows()) % 2 == 0;
  }

  @Override
  public boolean holds() {
    return (evenColumns || evenRows)
        && engine.clock() % 2 == 0
        && engine.turns().alternate(engine.clock())
        && ((evenColumns && pairOff(lines.columns(), blocked.openColumns(), engine.rows()))
            || (evenRows && pairOff(lines.rows(), blocked.openRows(), engine.columns())));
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
}
