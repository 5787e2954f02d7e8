package io.github.ferdos.ai.search.mcts;

import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.core.internal.Lcg;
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

  /** Ranks the position's moves, those of equal merit at random, and returns their number. */
  int rank(Knowledge knowledge, long seed) {
    int listed = knowledge.candidates(candidates);
    long random = seed;
    for (int i = 0; i < listed; i++) {
      random = Lcg.next(random);
      // From the top: 16 bits of merit, 16 at random, and the candidate.
      long merit = (long) Candidate.merit(candidates[i]) << 48;
      order[i] = merit | ((random >>> 48) << 32) | Integer.toUnsignedLong(candidates[i]);
    }
    Arrays.sort(order, 0, listed);
    int count = 0;
    total = 0;
    for (int i = listed - 1; i >= 0; i--) {
      int candidate = (int) order[i];
      if (!knowledge.isDominated(Candidate.move(candidate), candidates, count)) {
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
