package io.github.ferdos.ai.search.mcts;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.ai.search.Planes;

/**
 * A network's answers, kept in a tree's pool until their leaves get nodes. Most never do, and so
 * the knowledge is never asked for their moves. A block holds the result and then the logits. As a
 * guide, it weighs moves by the answer that was last recalled.
 */
final class Predictions extends Guide {
  private final NodePool pool;
  private final Planes planes;
  private final int logits;
  private final int[] same;
  private int recalled = NodePool.NONE;

  Predictions(Knowledge knowledge, NodePool pool, Planes planes) {
    super(knowledge);
    this.pool = pool;
    this.planes = planes;
    logits = 2 * knowledge.engine().area();
    same = knowledge.engine().newMoveArray();
  }

  /** Returns the address of a stored answer, or {@link NodePool#NONE} if the pool is full. */
  int store(int result, float[] policy, int from) {
    int address = pool.allocate(1 + logits);
    if (address != NodePool.NONE) {
      int[] page = pool.page(address);
      int start = NodePool.offset(address);
      page[start] = result;
      for (int i = 0; i < logits; i++) {
        page[start + 1 + i] = Float.floatToRawIntBits(policy[from + i]);
      }
    }
    return address;
  }

  /** Turns to the answer for the position at which the knowledge stands, and returns its result. */
  int recall(int address) {
    recalled = address;
    return pool.page(address)[NodePool.offset(address)];
  }

  /** A softmax, in which a move takes the weight of all that are the same as it by symmetry. */
  @Override
  public boolean weigh(int[] moves, int count, float[] weights) {
    if (recalled == NodePool.NONE) {
      return false;
    }
    float most = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      for (int j = knowledge().equivalentMoves(moves[i], same) - 1; j >= 0; j--) {
        most = Math.max(most, logit(same[j]));
      }
    }
    if (most == Float.NEGATIVE_INFINITY) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      weights[i] = 0;
      for (int j = knowledge().equivalentMoves(moves[i], same) - 1; j >= 0; j--) {
        weights[i] += (float) (Math.exp(logit(same[j]) - most) / logits);
      }
    }
    return true;
  }

  private float logit(int move) {
    int start = NodePool.offset(recalled);
    return Float.intBitsToFloat(pool.page(recalled)[start + 1 + planes.index(move)]);
  }
}
