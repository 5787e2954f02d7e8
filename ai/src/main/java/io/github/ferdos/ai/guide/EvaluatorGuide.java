package io.github.ferdos.ai.guide;

import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Guides a search by a user's evaluator, and checks its answers. */
public final class EvaluatorGuide extends UserGuide {
  /** The method of an evaluator that weighs moves. */
  public interface Weigher {
    /** Writes a prior for each of so many moves, or none. */
    void priors(Cursor cursor, int[] moves, int count, double[] priors);
  }

  private final ToDoubleFunction<Cursor> values;
  private final Weigher weigher;
  private final int[] scratch = cursor.newMoveArray();
  private final double[] priors = new double[scratch.length];
  private final double[] priorsByMove = new double[1 << Moves.BITS];

  /** Takes an evaluator's two methods. */
  public EvaluatorGuide(Position root, ToDoubleFunction<Cursor> values, Weigher weigher) {
    super("evaluator", root);
    this.values = values;
    this.weigher = weigher;
  }

  @Override
  public boolean playsOut() {
    return false;
  }

  @Override
  public double value(SplittableRandom random, MoveSet played) {
    follow();
    double value = values.applyAsDouble(cursor);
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
    weigher.priors(cursor, scratch, legal, priors);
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
