package io.github.ferdos.ai.knowledge.making;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Score;
import io.github.ferdos.ai.knowledge.Tuning;
import io.github.ferdos.ai.knowledge.Verdict;
import io.github.ferdos.core.engine.PatternEngine;

/**
 * A game in which filling a pattern wins, and the sides alternate. A threat must be blocked, and
 * two cannot be.
 */
public abstract class Making extends Knowledge {
  protected Making(PatternEngine engine, boolean canDraw, Tuning tuning) {
    super(engine, canDraw, tuning);
  }

  /** Returns the number of playable cells on which this colour has a threat. */
  protected abstract int threats(int colour);

  /**
   * Tests a target that the threats leave open: the side to move has none.
   *
   * @param forced whether the other side has one, which must be blocked
   */
  protected abstract Verdict testDeeper(int target, boolean forced);

  /**
   * The side to move wins at once by a threat of its own. Without one, it cannot win before its
   * second move, and it loses next move to two of the other side's.
   */
  @Override
  protected Verdict testInPlay(int target) {
    int side = engine().side();
    int stones = engine().stones();
    if (threats(side) > 0) {
      return Verdict.exactly(Score.win(stones + 1), target);
    }
    int against = threats(side ^ 1);
    if (against > 1) {
      return Verdict.exactly(-Score.win(stones + 2), target);
    }
    Verdict verdict = Verdict.of(-noSoonerThan(stones + 4), noSoonerThan(stones + 3), target);
    return verdict == Verdict.OPEN ? testDeeper(target, against == 1) : verdict;
  }

  @Override
  public int rate(int side) {
    int theirs = threats(side ^ 1);
    return theirs > 0 ? -DECISIVE - theirs : threats(side);
  }
}
