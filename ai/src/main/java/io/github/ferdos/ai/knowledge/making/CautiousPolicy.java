package io.github.ferdos.ai.knowledge.making;

import com.google.common.primitives.Ints;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;

/** Which moves look good to {@link MakingAndAvoiding}, by the patterns through their cells. */
final class CautiousPolicy {
  // Merits for a live pattern through the cell, by the stones that it lacks. Threats come first, a
  // side keeps its safe cells, and a cell that the other side cannot play will wait.
  private static final int[] OWN = {0, 0, 96, 32, 8};
  private static final int[] THEIRS = {0, 0, 16, 4, 1};
  private static final int[] OWN_LOSING = {0, 0, -16, -2, 0};
  private static final int[] THEIR_LOSING = {0, -96, -8, 0};

  private final ShapeEngine engine;
  private final Patterns patterns;

  CautiousPolicy(ShapeEngine engine) {
    this.engine = engine;
    patterns = engine.patterns();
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
          sum(OWN, me, word, through & engine.live(me, word))
              + sum(THEIRS, me ^ 1, word, through & engine.live(me ^ 1, word))
              + sum(OWN_LOSING, me, word, through & engine.liveLosing(me, word, Scores.LIMIT))
              + sum(
                  THEIR_LOSING,
                  me ^ 1,
                  word,
                  through & engine.liveLosing(me ^ 1, word, Scores.LIMIT));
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
