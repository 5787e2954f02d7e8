package io.github.ferdos.ai.knowledge.rectangle;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.knowledge.making.Making;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.RectangleEngine;
import java.util.SplittableRandom;

/** The game of making a rectangle. */
public final class NormalRectangles extends Making {
  /** Games are short and sharp, and a playout costs several nodes. */
  private static final Tuning TUNING =
      new Tuning(Tuning.Deepening.FIRST, Tuning.Sharing.NONE, false, false);

  // Priorities. A threat forces the reply; stones in a line, either side's, are what threats grow
  // from.
  private static final int DOUBLE_THREAT = 1000;
  private static final int THREAT = 64;
  private static final int OWN_IN_LINE = 40;
  private static final int THEIR_DOUBLE_THREAT = 100;
  private static final int THEIR_THREAT = 40;
  private static final int THEIRS_IN_LINE = 20;

  /** A playout takes the move of most priority after adding up to this much: one threat's worth. */
  private static final int NOISE = THREAT;

  /** A question that ends within this many plies is quicker to search than to put in a key. */
  private static final int TOO_NEAR_TO_STORE = 4;

  private final RectangleEngine engine;
  private final Lines lines;
  private final NewThreats mine;
  private final NewThreats theirs;
  private final int[] scratch;

  /** Creates the knowledge for an engine. */
  public NormalRectangles(Lines lines) {
    super(lines.engine, lines.allowDraw(), TUNING);
    engine = lines.engine;
    this.lines = lines;
    mine = new NewThreats(lines);
    theirs = new NewThreats(lines);
    scratch = engine.newMoveArray();
  }

  @Override
  protected int threats(int colour) {
    return engine.threatCount(colour);
  }

  /** A side that is free to move wins in three plies by a double threat, and in no other way. */
  @Override
  protected Answer testDeeper(int target, boolean forced) {
    if (forced) {
      return Answer.OPEN;
    }
    mine.prepare(engine.side());
    for (int i = 0, count = lines.distinctMoves(engine.side(), scratch); i < count; i++) {
      if (mine.madeBy(scratch[i]) > 1) {
        return Answer.YES;
      }
    }
    return Answer.of(-Scores.LIMIT, atBest(engine.side(), engine.clock() + 5), target);
  }

  @Override
  public int candidates(int[] candidates) {
    int me = engine.side();
    int forced = firstThreat(me);
    forced = forced < 0 ? firstThreat(me ^ 1) : forced;
    if (forced >= 0) {
      candidates[0] = forced | me;
      return 1;
    }
    return freeCandidates(candidates);
  }

  private int freeCandidates(int[] candidates) {
    int me = engine.side();
    mine.prepare(me);
    theirs.prepare(me ^ 1);
    int count = lines.distinctMoves(me, candidates);
    for (int i = 0; i < count; i++) {
      candidates[i] = Candidate.of(candidates[i], priority(candidates[i]));
    }
    return count;
  }

  /** Returns a cell on which this colour has a threat, as a white move, or -1. */
  private int firstThreat(int colour) {
    for (int column = 0; column < engine.columns(); column++) {
      int rows = engine.threatsIn(colour, column);
      if (rows != 0) {
        return Moves.of(column, Integer.numberOfTrailingZeros(rows), 0);
      }
    }
    return -1;
  }

  private int priority(int move) {
    int made = mine.madeBy(move);
    int spoiled = theirs.madeBy(move);
    return THREAT * made
        + (made > 1 ? DOUBLE_THREAT : 0)
        + OWN_IN_LINE * mine.inLine(move)
        + THEIR_THREAT * spoiled
        + (spoiled > 1 ? THEIR_DOUBLE_THREAT : 0)
        + THEIRS_IN_LINE * theirs.inLine(move);
  }

  @Override
  public int equivalentMoves(int move, int[] moves) {
    return lines.equivalentMoves(move, moves);
  }

  @Override
  public int key(int target, long[] key) {
    boolean near = Scores.end(target) <= engine.clock() + TOO_NEAR_TO_STORE;
    return near ? NO_KEY : super.key(target, key);
  }

  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    int depth = engine.depth();
    while (!engine.isOver() && firstThreat(engine.side()) < 0) {
      int block = firstThreat(engine.side() ^ 1);
      scratch[0] = block | engine.side();
      int count = block >= 0 ? 1 : freeCandidates(scratch);
      int best = 0;
      int bestPriority = Integer.MIN_VALUE;
      for (int i = 0; i < count; i++) {
        int priority = Candidate.priority(scratch[i]) + random.nextInt(NOISE);
        if (priority > bestPriority) {
          bestPriority = priority;
          best = scratch[i];
        }
      }
      engine.play(Candidate.move(best));
    }
    int winner = engine.isOver() ? engine.winner() : engine.side();
    engine.undoTo(depth);
    return WON * sign(winner);
  }
}
