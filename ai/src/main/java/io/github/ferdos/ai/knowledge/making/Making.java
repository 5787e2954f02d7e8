package io.github.ferdos.ai.knowledge.making;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.PatternEngine;

/**
 * A game in which filling a pattern wins. Where the sides alternate, a threat must be blocked, and
 * two cannot be.
 */
public abstract class Making extends Knowledge {
  private final PatternEngine engine;

  protected Making(PatternEngine engine, boolean canDraw, Tuning tuning) {
    super(engine, canDraw, tuning);
    this.engine = engine;
  }

  /** Returns the number of playable cells on which this colour has a threat. */
  protected abstract int threats(int colour);

  /**
   * Tests a target that the threats leave open: the side to move has none.
   *
   * @param forced whether the other side has one, which must be blocked
   */
  protected abstract Answer testDeeper(int target, boolean forced);

  /**
   * The side to move wins at once by a threat of its own. Without one, it cannot win before its
   * second move, and it loses next move to two of the other side's. Otherwise it can last a move
   * longer, unless gravity makes its stone a step up to a threat.
   */
  @Override
  protected Answer testInPlay(int target) {
    int me = engine.side();
    int stones = engine.clock();
    if (threats(me) > 0) {
      return Answer.exactly(Scores.win(stones + 1), target);
    }
    int against = threats(me ^ 1);
    if (against > 1) {
      return Answer.exactly(-Scores.win(stones + 2), target);
    }
    int low = -atBest(me ^ 1, stones + (engine.hasGravity() ? 2 : 4));
    Answer answer = Answer.of(low, atBest(me, stones + 3), target);
    return answer == Answer.OPEN ? testDeeper(target, against == 1) : answer;
  }

  /** Returns the most that a side scores if it cannot fill a pattern before this many stones. */
  protected final int atBest(int side, int stones) {
    return stones <= engine.capacity() && engine.goal().counts(side)
        ? Scores.win(stones)
        : fullBoardScore(side);
  }

  /** Returns what a side scores if the board fills without a pattern. */
  protected final int fullBoardScore(int side) {
    int winner = engine.goal().winnerByFullBoard();
    return sign(winner) * sign(side) * Scores.win(engine.capacity());
  }

  @Override
  public int rate(int side) {
    int theirs = threats(side ^ 1);
    return theirs > 0 ? -DECISIVE - theirs : threats(side);
  }
}
