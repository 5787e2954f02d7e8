package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Engine;
import java.util.SplittableRandom;

/** Any rules, of which it assumes only the symmetry that they claim. It sees wins in one. */
public final class AnyRules extends Knowledge {
  /** Slow, since a test asks the rules about every legal move. */
  private static final Tuning TUNING = new Tuning(Tuning.Deepening.FIRST, false, false, true);

  private final Engine engine;
  private final int[] scratch;

  /** Creates the knowledge for an engine. */
  public AnyRules(Engine engine) {
    super(engine, true, TUNING);
    this.engine = engine;
    scratch = engine.newMoveArray();
  }

  @Override
  protected Verdict testInPlay(int target) {
    int soonest = Score.win(engine.stones() + 1);
    Verdict verdict = Verdict.of(-soonest, soonest, target);
    if (verdict != Verdict.OPEN) {
      return verdict;
    }
    return engine.movesWonBy(engine.side(), scratch) > 0
        ? Verdict.YES
        : Verdict.of(-soonest, noSoonerThan(engine.stones() + 2), target);
  }

  @Override
  public int candidates(int[] candidates) {
    return engine.legalMoves(candidates); // A bare move is a candidate of no merit.
  }

  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    return WON * sign(engine.playout(random.nextLong()));
  }

  /** Counts the next moves that would end the game in the side's favour, unless a reply wins. */
  @Override
  public int rate(int side) {
    int wins = engine.movesWonBy(engine.side(), scratch);
    if (engine.side() == side) {
      return wins > 0 ? DECISIVE : 0;
    }
    return wins > 0 ? -DECISIVE - wins : engine.movesWonBy(side, scratch);
  }
}
