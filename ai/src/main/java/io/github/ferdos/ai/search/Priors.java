package io.github.ferdos.ai.search;

import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.core.internal.Lcg;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A position's moves that are worth trying, best first, each with its chance of being best. */
public final class Priors {
  /** A move this much below the best in priority gets two fifths of its prior. */
  private static final float PRIORITY_SCALE = 64;

  /**
   * A guide may be wrong, so this share of its weight is spread evenly: no move is out of reach.
   */
  private static final float DOUBT = 0.05f;

  /** However many moves there are, about this many get most of the noise. */
  private static final double CONCENTRATION = 10;

  private final Guide guide;
  private final Knowledge knowledge;
  private final int[] candidates;
  private final long[] order;
  private final float[] weights;
  private float total;

  /** Creates a ranking for whichever position the guide's knowledge stands at. */
  public Priors(Guide guide) {
    this.guide = guide;
    knowledge = guide.knowledge();
    candidates = knowledge.engine().newMoveArray();
    order = new long[candidates.length];
    weights = new float[candidates.length];
  }

  /** Ranks the position's moves, those of equal priority at random, and returns their number. */
  public int rank(long seed) {
    int count = rankByPriority(seed);
    for (int i = 0; i < count; i++) {
      candidates[i] = Candidate.move(candidates[i]);
    }
    if (count > 1 && guide.weigh(candidates, count, weights)) {
      rankByWeight(count);
    }
    return count;
  }

  private int rankByPriority(long seed) {
    int listed = knowledge.candidates(candidates);
    long random = seed;
    for (int i = 0; i < listed; i++) {
      random = Lcg.next(random);
      // From the top: 16 bits of priority, 16 at random, and the candidate.
      long priority = (long) Candidate.priority(candidates[i]) << 48;
      order[i] = priority | ((random >>> 48) << 32) | Integer.toUnsignedLong(candidates[i]);
    }
    Arrays.sort(order, 0, listed);
    int count = 0;
    total = 0;
    for (int i = listed - 1; i >= 0; i--) {
      int candidate = (int) order[i];
      if (!knowledge.isDominated(Candidate.move(candidate), candidates, count)) {
        candidates[count] = candidate;
        // Like exp(-x) at first, but with a long tail, so that no move is ever out of reach.
        float x =
            (Candidate.priority(candidates[0]) - Candidate.priority(candidate)) / PRIORITY_SCALE;
        weights[count] = 1 / (1 + x + x * x / 2);
        total += weights[count++];
      }
    }
    return count;
  }

  /** Gives a share of the weight of so many ranked moves to chance, and ranks them again. */
  public void addNoise(int count, double share, SplittableRandom random) {
    double[] noise = dirichlet(count, random);
    for (int i = 0; i < count; i++) {
      weights[i] = (float) ((1 - share) * prior(i) + share * noise[i]);
    }
    rankByWeight(count);
  }

  private void rankByWeight(int count) {
    for (int i = 0; i < count; i++) {
      // From the top: the weight, whose bits sort as it does, the rank by priority, and the move.
      long weight = (long) Float.floatToRawIntBits(weights[i]) << 32;
      order[i] = weight + Candidate.of(candidates[i], count - i);
    }
    Arrays.sort(order, 0, count);
    total = 0;
    for (int i = 0; i < count; i++) {
      long entry = order[count - 1 - i];
      candidates[i] = Candidate.move((int) entry);
      weights[i] = Float.intBitsToFloat((int) (entry >> 32));
      total += weights[i];
    }
    float floor = total * DOUBT / count;
    for (int i = 0; i < count; i++) {
      weights[i] += floor;
    }
    total += floor * count;
  }

  /** Returns the move of a rank, from 0. */
  public int move(int rank) {
    return candidates[rank];
  }

  /** Returns the chance that the move of a rank is best. */
  public float prior(int rank) {
    return weights[rank] / total;
  }

  /**
   * Draws so many shares, which add up to 1, from a symmetric Dirichlet distribution. It uses
   * {@link StrictMath}, so that a seed repeats on any machine.
   */
  private static double[] dirichlet(int count, SplittableRandom random) {
    double[] shares = new double[count];
    Arrays.setAll(shares, any -> gamma(Math.min(1, CONCENTRATION / count), random));
    double total = Arrays.stream(shares).sum();
    Arrays.setAll(shares, i -> shares[i] / total);
    return shares;
  }

  /** Jöhnk's method, for a shape of at most 1. */
  private static double gamma(double shape, SplittableRandom random) {
    while (true) {
      double x = StrictMath.pow(random.nextDouble(), 1 / shape);
      double y = StrictMath.pow(random.nextDouble(), 1 / (1 - shape));
      if (x + y <= 1 && x + y > 0) {
        return -StrictMath.log(1 - random.nextDouble()) * x / (x + y);
      }
    }
  }
}
