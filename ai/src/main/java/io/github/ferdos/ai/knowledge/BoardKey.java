package io.github.ferdos.ai.knowledge;

import com.google.common.primitives.ImmutableLongArray;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.internal.Canonizer;

/**
 * Writes an engine's position out in full, in its canonical form under the game's symmetry. Rules
 * may look at the last move, but only to choose the legal moves; so the key marks those on the
 * board instead, and more positions merge. Each word holds up to 21 cells:
 *
 * <pre>
 *   bit    63     62 . 60    59 . 57    . . .    2 . 0
 *         side    cell 0     cell 1              cell 20
 * </pre>
 */
public final class BoardKey {
  private static final int CELL_BITS = 3;
  private static final int CELLS_PER_WORD = (Long.SIZE - 1) / CELL_BITS;

  // Cells keep the engine's values, and an empty one stays so if it takes just the mover's colour.
  private static final byte TAKES_NONE = 4;
  private static final byte TAKES_OTHER = 5;
  private static final byte TAKES_BOTH = 6;

  private final Engine engine;
  private final Canonizer canonizer;
  private final byte[] marked;
  private final int[] moves;

  /** Follows this engine. */
  public BoardKey(Engine engine) {
    this.engine = engine;
    canonizer = engine.newCanonizer();
    marked = new byte[engine.area()];
    moves = engine.newMoveArray();
  }

  /** Returns the number of words that the cells take. */
  public int words() {
    return (marked.length + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
  }

  /** Writes the cells, and then the memory if the array has a word to spare. */
  public void write(long[] key) {
    byte[] image = canonizer.canonical(cells());
    int words = words();
    for (int word = 0; word < words; word++) {
      long bits = engine.side();
      int end = Math.min(image.length, (word + 1) * CELLS_PER_WORD);
      for (int i = word * CELLS_PER_WORD; i < end; i++) {
        bits = (bits << CELL_BITS) | image[i];
      }
      key[word] = bits;
    }
    if (key.length > words) {
      key[words] = engine.memory();
    }
  }

  /**
   * Returns a value that is equal for positions that are the same by symmetry. Under a limit that
   * takes as many plies left.
   */
  public ImmutableLongArray value() {
    return value(engine.isLimited());
  }

  /** Returns a value that is equal for positions that look the same, at whatever ply. */
  public ImmutableLongArray valueAtAnyPly() {
    return value(false);
  }

  private ImmutableLongArray value(boolean withPlies) {
    long[] key = new long[words() + (withPlies ? 2 : engine.memory() == 0 ? 0 : 1)];
    write(key);
    if (withPlies) {
      key[key.length - 1] = engine.pliesLeft();
    }
    return ImmutableLongArray.copyOf(key);
  }

  /**
   * Returns, for each cell of the key, the cell of the board that it comes from. Do not change it.
   */
  public int[] sources() {
    return canonizer.sources(cells());
  }

  private byte[] cells() {
    return engine.freeColour() == engine.side() ? engine.cells() : withLegalMoves();
  }

  private byte[] withLegalMoves() {
    byte[] cells = engine.cells();
    for (int i = 0; i < cells.length; i++) {
      marked[i] = cells[i] == Engine.EMPTY ? TAKES_NONE : cells[i];
    }
    for (int i = engine.legalMoves(moves) - 1; i >= 0; i--) {
      int cell = engine.cell(moves[i]);
      byte alone = Moves.colour(moves[i]) == engine.side() ? Engine.EMPTY : TAKES_OTHER;
      marked[cell] = marked[cell] == TAKES_NONE ? alone : TAKES_BOTH;
    }
    return marked;
  }
}
