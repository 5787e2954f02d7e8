package io.github.ferdos.ai.knowledge.making;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;

/**
 * The game of making a shape with several stones a turn. Double threats, forcing sequences and
 * weights prove nothing here, so it replaces all the tests that it inherits. What counts is a
 * pattern that a side can fill within one turn.
 */
public final class LongTurnMaking extends ShapeMaking {
  /** Creates the knowledge for an engine. */
  public LongTurnMaking(ShapeEngine engine) {
    super(engine);
  }

  @Override
  protected Answer testInPlay(int target) {
    int me = engine.side();
    int stones = engine.clock();
    int needed = fewestMissing(me, reach(me));
    if (needed > 0) {
      return Answer.exactly(Scores.win(stones + needed), target);
    }
    return orOutOfReach(
        Answer.of(-atBest(me ^ 1, stones + 2), atBest(me, stones + 2), target), target);
  }

  /**
   * A side that can fill a pattern in its coming turn must do so, or be stopped. The order of the
   * stones in a turn does not matter, so the first may as well go into the most urgent pattern.
   */
  @Override
  boolean narrowToThreats(int colour) {
    if (engine.hasGravity()) {
      return colour == engine.side() && super.narrowToThreats(colour);
    }
    int needed = fewestMissing(colour, reach(colour));
    for (int word = 0; needed > 0 && word < engine.patterns().words(); word++) {
      long flags = engine.live(colour, word, needed);
      if (flags != 0) {
        Arrays.fill(worthTrying, 0);
        engine.addEmptyCells(word, Long.lowestOneBit(flags), worthTrying);
        return true;
      }
    }
    return false;
  }

  @Override
  void narrowToDefences(int theirMoves) {
    Arrays.fill(worthTrying, -1);
  }

  /** Returns the number of stones that a side has left in this turn, or has in its next. */
  private int reach(int side) {
    int first = engine.turns().afterMoves(engine.clock(), side, 1) - 1;
    int end = first;
    while (end < engine.capacity() && engine.turns().mover(end) == side) {
      end++;
    }
    return end - first;
  }

  /**
   * Returns the fewest stones, up to a bound, that would surely fill a pattern, or 0. Under gravity
   * only one is sure, since the cells of a second may be out of reach.
   */
  private int fewestMissing(int colour, int most) {
    if (engine.hasGravity()) {
      return Math.min(1, threats(colour));
    }
    for (int missing = 1; missing <= most; missing++) {
      if (canFill(colour, missing)) {
        return missing;
      }
    }
    return 0;
  }
}
