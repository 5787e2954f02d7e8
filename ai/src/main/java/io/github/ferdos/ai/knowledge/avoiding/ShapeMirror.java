package io.github.ferdos.ai.knowledge.avoiding;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.stream.IntStream;

/**
 * The mirrors of any shape: its symmetries that pair cells off, and leave only blocked ones
 * unpaired. Under gravity a symmetry keeps each cell in its row, so the answer is always playable.
 * There are none if the sides avoid different shapes.
 */
final class ShapeMirror implements Mirror {
  /** For what a cell holds, what its partner must hold. */
  private static final byte[] SWAPPED = {
    Engine.EMPTY, 1 + Engine.BLACK, 1 + Engine.WHITE, Engine.BLOCKED
  };

  private final ShapeEngine engine;
  private final int[][] mirrors;

  ShapeMirror(ShapeEngine engine) {
    this.engine = engine;
    boolean alike = !engine.patterns().blackHasItsOwn();
    mirrors =
        engine.symmetries().stream().filter(map -> alike && pairsOff(map)).toArray(int[][]::new);
  }

  private boolean pairsOff(int[] map) {
    return IntStream.range(0, map.length)
        .allMatch(cell -> map[map[cell]] == cell && (map[cell] != cell || engine.isBlocked(cell)));
  }

  @Override
  public boolean holds() {
    if (mirrors.length > 0
        && engine.stones() % 2 == 0
        && engine.turns().alternate(engine.stones())) {
      byte[] cells = engine.cells();
      for (int[] mirror : mirrors) {
        if (holds(mirror, cells)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean holds(int[] mirror, byte[] cells) {
    int cell = 0;
    while (cell < cells.length && cells[mirror[cell]] == SWAPPED[cells[cell]]) {
      cell++;
    }
    return cell == cells.length;
  }
}
