package io.github.ferdos.ai.knowledge.making;

import com.google.common.primitives.Ints;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;

/** Which moves look good to {@link MakingAndAvoiding}, by the patterns through their cells. */
final class CautiousPolicy {
  // Merits for a live pattern through the cell, by the stones that it lacks. The rows are for the
  // mover's winning patterns, the other side's, the mover's losing ones and the other side's.

  /** Threats come first, and a cell that the other side cannot play will wait. */
  private static final int[][] ATTACK = {
    {0, 0, 96, 32, 8}, {0, 0, 16, 4, 1}, {0, 0, -16, -2, 0}, {0, -96, -8, 0}
  };

  /** Under gravity few threats are in reach, and the game is a race for safe moves. */
  private static final int[][] RACE = {
    {0, 0, 16, 4, 0}, {0}, {0, 0, -64, -8, 0}, {0, -192, -16, 0}
  };

  private final int[][] merits;
  private final ShapeEngine engine;
  private final Patterns patterns;

  CautiousPolicy(ShapeEngine engine) {
    this.engine = engine;
    patterns = engine.patterns();
    merits = engine.hasGravity() ? RACE : ATTACK;
  }

  /** Writes the playable moves in these rows as candidates, and counts them. */
  int candidates(int[] rowsByColumn, int[] candidates) {
    int me = engine.side();
    int count = 0;
    for (int column = 0; column < engine.columns(); column++) {
      count =
          Moves.append(
              column, rowsByColumn[column] & engine.playableRows(column), me, candidates, count);
    }
    for (int i = 0; count > 1 && i < count; i++) {
      candidates[i] = Candidate.of(candidates[i], merit(candidates[i]));
    }
    return count;
  }

  private int merit(int move) {
    int me = engine.side();
    int merit = 0;
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      int word = patterns.word(entry);
      long through = patterns.through(entry);
      merit +=
          sum(merits[0], me, word, through & engine.live(me, word))
              + sum(merits[1], me ^ 1, word, through & engine.live(me ^ 1, word))
              + sum(merits[2], me, word, through & engine.liveLosing(me, word, Scores.LIMIT))
              + sum(
                  merits[3], me ^ 1, word, through & engine.liveLosing(me ^ 1, word, Scores.LIMIT));
    }
    return Ints.constrainToRange(merit, -Candidate.MAX_MERIT, Candidate.MAX_MERIT);
  }

  private int sum(int[] weights, int colour, int word, long flags) {
    int sum = 0;
    for (long rest = flags; rest != 0; rest &= rest - 1) {
      sum += weights[Math.min(engine.missing(colour, word, rest), weights.length - 1)];
    }
    return sum;
  }
}
