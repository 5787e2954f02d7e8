package io.github.ferdos.core.engine;

import io.github.ferdos.core.internal.Lcg;

/**
 * The cells that were empty when an engine started, each as its column times 32 plus its row. A
 * playout deals them by Fisher and Yates's shuffle, and skips those that have been played since.
 * The deck is shuffled only as far as it is dealt, and never put back in order: a shuffle is
 * uniform from any start.
 */
public final class Deck {
  /** The cells, which a hot loop holds in a local variable and passes to {@link #deal}. */
  public final short[] cells;

  /** Collects an engine's empty cells; or all of its cells, if its rules may empty some. */
  public Deck(Engine engine) {
    boolean all = engine.isLimited();
    cells = new short[all ? engine.area() : engine.pliesLeft()];
    byte[] contents = engine.cells();
    int count = 0;
    for (int cell = 0; count < cells.length; cell++) {
      if (all || contents[cell] == Engine.EMPTY) {
        cells[count++] = (short) (engine.move(cell, Engine.WHITE) >> 1);
      }
    }
  }

  /** Returns, as a white move, a random cell that is not among the first {@code dealt}. */
  public static int deal(short[] cells, int dealt, long random) {
    return dealCell(cells, dealt, random) << 1;
  }

  /** Returns such a cell as the deck holds it, which spares the tightest loops a shift. */
  static int dealCell(short[] cells, int dealt, long random) {
    int pick = dealt + Lcg.below(cells.length - dealt, random);
    short cell = cells[pick];
    cells[pick] = cells[dealt];
    cells[dealt] = cell;
    return cell;
  }

  /** Returns whether a cell, as the deck holds it, is among its column's empty rows. */
  static boolean isEmpty(int[] emptyRows, int cell) {
    return ((emptyRows[(cell >> 5) & (emptyRows.length - 1)] >> (cell & 31)) & 1) != 0;
  }

  /** Returns a random empty cell, of which there must be one. */
  int anyEmptyCell(PatternEngine engine, long seed) {
    long random = seed;
    for (int dealt = 0; ; dealt++) {
      random = Lcg.next(random);
      int cell = deal(cells, dealt, random);
      if (engine.isEmpty(cell)) {
        return cell;
      }
    }
  }
}
