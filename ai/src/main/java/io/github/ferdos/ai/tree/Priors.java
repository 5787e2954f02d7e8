package io.github.ferdos.ai.tree;

import io.github.ferdos.ai.model.Candidate;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.core.internal.Dice;
import java.util.Arrays;

/** A position's moves that are worth trying, best first, each with its chance of being best. */
final class Priors {
  /** A move this much below the best in merit gets two fifths of its prior. */
  private static final float MERIT_SCALE = 64;

  private final int[] candidates;
  private final long[] order;
  private final float[] weights;
  private float total;

  Priors(int maxMoves) {
    candidates = new int[maxMoves];
    order = new long[maxMoves];
    weights = new float[maxMoves];
  }

  /** Ranks the state's moves, those of equal merit at random, and returns their number. */
  int rank(State state, long seed) {
    int listed = state.candidates(candidates);
    long dice = seed;
    for (int i = 0; i < listed; i++) {
      dice = Dice.next(dice);
      long tieBreak = dice >>> 48 << 32;
      order[i] =
          (long) Candidate.merit(candidates[i]) << 48 | tieBreak | candidates[i] & 0xFFFFFFFFL;
    }
    Arrays.sort(order, 0, listed);
    int count = 0;
    total = 0;
    for (int i = listed - 1; i >= 0; i--) {
      int candidate = (int) order[i];
      if (!state.isDominated(Candidate.move(candidate), candidates, count)) {
        candidates[count] = candidate;
        // Like exp(-x) at first, but with a long tail, so that no move is ever out of reach.
        float x = (Candidate.merit(candidates[0]) - Candidate.merit(candidate)) / MERIT_SCALE;
        weights[count] = 1 / (1 + x + x * x / 2);
        total += weights[count++];
      }
    }
    return count;
  }

  int move(int rank) {
    return Candidate.move(candidates[rank]);
  }

  float prior(int rank) {
    return weights[rank] / total;
  }
}
