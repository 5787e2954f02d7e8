package io.github.ferdos.ai;

import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Guides a search by an {@link Evaluator}, and checks its answers. */
final class EvaluatorGuide extends UserGuide {
  private final Evaluator evaluator;
  private final int[] scratch = cursor.newMoveArray();
  private final double[] priors = new double[scratch.length];
  private final double[] priorsByMove = new double[1 << Moves.BITS];

  EvaluatorGuide(Position root, Evaluator evaluator) {
    super("evaluator", root);
    this.evaluator = evaluator;
  }

  @Override
  public boolean playsOut() {
    return false;
  }

  @Override
  public double value(SplittableRandom random, MoveSet played) {
    follow();
    double value = evaluator.value(cursor);
    checkCursor();
    if (!(Math.abs(value) <= 1)) {
      throw fault("gave the value " + value + ", which is not from -1 to 1");
    }
    return value;
  }

  /** A move stands for all that are the same by symmetry, so it takes the best of their priors. */
  @Override
  public boolean weigh(int[] moves, int count, float[] weights) {
    if (!askForPriors()) {
      return false;
    }
    double most = 0;
    for (int i = 0; i < count; i++) {
      priors[i] = 0;
      for (int same = knowledge().equivalentMoves(moves[i], scratch) - 1; same >= 0; same--) {
        priors[i] = Math.max(priors[i], priorsByMove[scratch[same]]);
      }
      most = Math.max(most, priors[i]);
    }
    for (int i = 0; i < count && most > 0; i++) {
      weights[i] = (float) (priors[i] / most);
    }
    return most > 0;
  }

  /** Returns whether the evaluator gave any. */
  private boolean askForPriors() {
    follow();
    int legal = cursor.legalMoves(scratch);
    Arrays.fill(priors, 0, legal, 0);
    evaluator.priors(cursor, scratch, legal, priors);
    checkCursor();
    boolean any = false;
    for (int i = 0; i < legal; i++) {
      if (!(priors[i] >= 0 && Double.isFinite(priors[i]))) {
        String given = "gave " + Cursor.decode(scratch[i]) + " the prior " + priors[i];
        throw fault(given + ", which is not a finite number of 0 or more");
      }
      priorsByMove[scratch[i]] = priors[i];
      any |= priors[i] > 0;
    }
    return any;
  }
}
