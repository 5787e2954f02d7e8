package io.github.ferdos.ai.guide;

import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import java.util.SplittableRandom;

/** Guides a search by the playouts of a user's policy, and checks its moves. */
public final class PolicyGuide extends UserGuide {
  /** The method of a playout policy. */
  public interface Chooser {
    /** Returns one of so many moves. */
    int choose(Cursor cursor, int[] moves, int count, SplittableRandom random);
  }

  private final Chooser policy;
  private final int[] legal = cursor.newMoveArray();
  private final int[] offered = cursor.newMoveArray();

  /** Takes a policy's method. */
  public PolicyGuide(Position root, Chooser policy) {
    super("playout policy", root);
    this.policy = policy;
  }

  @Override
  public double value(SplittableRandom random, MoveSet played) {
    follow();
    Colour side = cursor.toMove();
    while (!cursor.isOver()) {
      int move = choose(random);
      play(move);
      played.add(move);
    }
    return cursor.winner() == null ? 0 : cursor.winner() == side ? 1 : -1;
  }

  private int choose(SplittableRandom random) {
    int count = cursor.legalMoves(legal);
    System.arraycopy(legal, 0, offered, 0, count);
    int move = policy.choose(cursor, offered, count, random);
    checkCursor();
    for (int i = 0; i < count; i++) {
      if (legal[i] == move) {
        return move;
      }
    }
    throw fault("chose " + move + ", which is not the code of a legal move");
  }
}
