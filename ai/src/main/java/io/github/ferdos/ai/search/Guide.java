package io.github.ferdos.ai.search;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import java.util.SplittableRandom;

/**
 * The source of a search's guesses: the value of a leaf, and the weights of moves. By default they
 * are the knowledge's own, and a subclass asks a user's code. Proofs always come from the
 * knowledge. Each guess is about the unfinished position at which the knowledge stands. Not
 * thread-safe.
 */
public class Guide {
  private final Knowledge knowledge;

  /** Creates a guide that guesses as the knowledge does. */
  public Guide(Knowledge knowledge) {
    this.knowledge = knowledge;
  }

  /** Returns the knowledge, on which the search plays. */
  public final Knowledge knowledge() {
    return knowledge;
  }

  /** Returns whether a value is the result of a playout, which differs from call to call. */
  public boolean playsOut() {
    return true;
  }

  /** Returns from -1 to 1 for the side to move. A playout adds its moves to the set. */
  public double value(SplittableRandom random, MoveSet played) {
    return knowledge.estimate(random, played) / (double) Knowledge.WON;
  }

  /**
   * Writes a weight from 0 to 1 for each of so many moves, or returns false to leave them to the
   * knowledge's priorities. Only the weights' ratios mean anything, and one at least is above 0.
   */
  public boolean weigh(int[] moves, int count, float[] weights) {
    return false;
  }
}
