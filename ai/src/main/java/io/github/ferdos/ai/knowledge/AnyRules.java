package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import java.util.SplittableRandom;

/**
 * Any rules, of which it assumes only the symmetry that they claim. It sees wins in one, and for a
 * tree search also the threats that must be blocked, and those that cannot be.
 */
public final class AnyRules extends Knowledge {
  private final Engine engine;
  private final Refutations refutations;

  private final int[] scratch;

  /**
   * Whether each side has moves of its own. If both have the same, RAVE cannot tell whose move was
   * good, and a threat is a win for whoever moves next, so there is none to block.
   */
  private final boolean partisan;

  /** Creates the knowledge for an engine. */
  public AnyRules(Engine engine) {
    this(engine, playsOwnColour(engine));
  }

  private AnyRules(Engine engine, boolean partisan) {
    // Slow, since a test asks the rules about every legal move.
    super(engine, true, new Tuning(Tuning.Deepening.FIRST, partisan, false, true));
    this.partisan = partisan;
    this.engine = engine;
    refutations = new Refutations(engine);

    scratch = engine.newMoveArray();
  }

  private static boolean playsOwnColour(Engine engine) {
    int[] moves = engine.newMoveArray();
    for (int i = engine.legalMoves(moves) - 1; i >= 0; i--) {
      if (Moves.colour(moves[i]) != engine.side()) {
        return false;
      }
    }
    return true;
  }

  @Override
  protected Answer testInPlay(int target) {
    int soonest = Scores.win(engine.stones() + 1);
    Answer answer = Answer.of(-soonest, soonest, target);
    if (answer != Answer.OPEN) {
      return answer;
    }
    return engine.movesWonBy(engine.side(), scratch) > 0
        ? Answer.YES
        : Answer.of(-soonest, noSoonerThan(engine.stones() + 2), target);
  }

  @Override
  public int proof() {
    int proof = super.proof();
    boolean lost =
        proof == Proof.OPEN
            && partisan
            && refutations.refutesAll(scratch, engine.legalMoves(scratch));
    return lost ? Proof.LOSS : proof;
  }

  /** A bare move is a candidate of no merit. */
  @Override
  public int candidates(int[] candidates) {
    if (engine.depth() == 0 && engine.movesWonBy(engine.side(), candidates) > 0) {
      return 1; // Deeper down, a search has the proof before it asks for moves.
    }
    int count = engine.legalMoves(candidates);
    return partisan ? refutations.removeRefuted(candidates, count) : count;
  }

  @Override
  public int candidates(int target, int[] candidates) {
    return engine.legalMoves(candidates);
  }

  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    long seed = random.nextLong();
    return WON * sign(engine.playout(seed, played::add));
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
