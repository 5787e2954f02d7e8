package io.github.ferdos.ai.guide;

import io.github.ferdos.ai.knowledge.AnyRules;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Rules written as code that resemble a game of data. That game's knowledge gives the merits of
 * moves and the values of leaves. Every proof, and every move left out, is still {@link AnyRules}'.
 */
final class Resembling extends AnyRules {
  /**
   * The least merit, where the other game's best move has 0. One that it would not try gets this.
   */
  private static final int LEFT_OUT = -512;

  private final Likeness likeness;
  private final int[] theirs;
  private final int[] same;

  /** At a move's code halved, since the other game may play a cell in another colour. */
  private final int[] merits = new int[1 << (Moves.BITS - 1)];

  private Resembling(Engine engine, Likeness likeness, boolean rave) {
    super(engine, rave);
    this.likeness = likeness;
    theirs = engine.newMoveArray();
    same = engine.newMoveArray();
  }

  /** Returns the knowledge for an engine, which is the plain one if the data refuse its board. */
  static Knowledge of(Engine engine, Ruleset data) {
    Likeness likeness = new Likeness(engine, data);
    Knowledge game = likeness.here();
    return game == null
        ? new AnyRules(engine)
        : new Resembling(engine, likeness, game.tuning().rave());
  }

  @Override
  public int candidates(int[] candidates) {
    return addMerits(candidates, super.candidates(candidates));
  }

  @Override
  public int candidates(int target, int[] candidates) {
    return addMerits(candidates, super.candidates(target, candidates));
  }

  private int addMerits(int[] candidates, int count) {
    Knowledge game = count > 1 ? likeness.here() : null;
    if (game != null) {
      findMerits(game);
      for (int i = 0; i < count; i++) {
        candidates[i] = Candidate.plus(candidates[i], merits[Candidate.move(candidates[i]) >> 1]);
      }
    }
    return count;
  }

  private void findMerits(Knowledge game) {
    Arrays.fill(merits, 0, Moves.of(engine().columns(), 0, 0) >> 1, LEFT_OUT);
    int count = game.candidates(theirs);
    int best = -Candidate.MAX_MERIT;
    for (int i = 0; i < count; i++) {
      best = Math.max(best, Candidate.merit(theirs[i]));
    }
    for (int i = 0; i < count; i++) {
      int merit = Math.max(LEFT_OUT, Candidate.merit(theirs[i]) - best);
      for (int j = game.equivalentMoves(Candidate.move(theirs[i]), same) - 1; j >= 0; j--) {
        merits[same[j] >> 1] = merit;
      }
    }
  }

  /** What the other game proves is only a guess here. */
  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    Knowledge game = likeness.here();
    if (game == null) {
      return super.estimate(random, played);
    }
    int proof = game.proof();
    return proof == Proved.OPEN ? game.estimate(random, played) : WON * proof;
  }
}
