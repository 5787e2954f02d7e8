package io.github.ferdos.ai.guide;

import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.Arrays;

/**
 * A guide that asks a user's code. That code gets a cursor of its own, which follows the search's
 * engine, so nothing that it does can spoil a proof.
 */
abstract class UserGuide extends Guide {
  final Cursor cursor;

  private final String name;
  private final Position root;

  /** The moves that the cursor should have played. */
  private final int[] line;

  private int depth;

  UserGuide(String name, Position root) {
    super(Games.knowledge(root));
    this.name = name;
    this.root = root;
    cursor = root.cursor();
    line = new int[root.board().size().area()];
  }

  /** Brings the cursor to the search's position, by way of the last that they shared. */
  final void follow() {
    Engine engine = knowledge().engine();
    int shared = engine.sharedDepth(line, depth);
    for (; depth > shared; depth--) {
      cursor.undo();
    }
    while (depth < engine.depth()) {
      play(engine.moveAt(depth));
    }
  }

  final void play(int move) {
    cursor.play(move);
    line[depth++] = move;
  }

  /** Checks that the user's code has left the cursor where it was. */
  final void checkCursor() {
    if (cursor.depth() != depth) {
      throw fault("must take back the moves that it plays on the cursor, and no others");
    }
  }

  final IllegalStateException fault(String what) {
    Position position = root.play(Arrays.stream(line, 0, depth).mapToObj(Cursor::decode).toList());
    return new IllegalStateException("the " + name + " " + what + ", in: " + position);
  }
}
