package io.github.ferdos.ai.knowledge.avoiding;

import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Potentials;
import io.github.ferdos.ai.knowledge.Score;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.ShapeEngine;

/** The game of avoiding any shape, on a board of any size. */
public final class ShapeAvoiding extends Avoiding {
  // Merits, in which a pattern that the move would turn into a threat counts once: keep one's own
  // safe cells, and take one that the opponent could have played cheaply.
  private static final int OWN_CELL_LOST = -64;
  private static final int SHARED = 192;
  private static final int THEIR_CELL_SPARED = -24;

  private final ShapeEngine engine;
  private final Potentials mine;
  private final Potentials theirs;
  private final int[] myThreats = new int[32];
  private final int[] theirThreats = new int[32];

  /** Creates the knowledge for an engine. */
  public ShapeAvoiding(ShapeEngine engine) {
    super(engine, true, new ShapeMirror(engine), Potentials.isSlow(engine));
    this.engine = engine;
    mine = new Potentials(engine);
    theirs = new Potentials(engine);
  }

  /**
   * Without gravity, a cell that is dead to the side to move dominates every cell that is safe for
   * that side alone, and all cells if it is dead to both. The side can take it first, and play on
   * as if the two had changed places.
   */
  @Override
  protected int safeCandidates(int[] candidates) {
    int me = engine.side();
    engine.threats(me, myThreats);
    engine.threats(me ^ 1, theirThreats);
    mine.compute(me, Score.LIMIT);
    theirs.compute(me ^ 1, Score.LIMIT);
    int listed = 0;
    for (int column = 0; column < engine.columns(); column++) {
      listed =
          Moves.append(
              column, engine.playableRows(column) & ~myThreats[column], me, candidates, listed);
    }
    int free = -1;
    for (int i = 0; i < listed && !engine.hasGravity(); i++) {
      int move = candidates[i];
      if (mine.of(move) == 0 && theirs.of(move) == 0) {
        candidates[0] = move;
        return 1;
      }
      free = mine.of(move) == 0 && (free < 0 || isShared(move)) ? move : free;
    }
    int count = 0;
    for (int i = 0; i < listed; i++) {
      int move = candidates[i];
      if (free < 0 || move == free || isShared(move)) {
        candidates[count++] = Candidate.of(move, merit(move));
      }
    }
    return count;
  }

  private boolean isShared(int move) {
    return ((theirThreats[Moves.column(move)] >> Moves.row(move)) & 1) == 0;
  }

  private int merit(int move) {
    long merit = (long) OWN_CELL_LOST * mine.of(move);
    merit +=
        isShared(move)
            ? Math.max(
                0, SHARED * Potentials.NEAR_THREAT + (long) THEIR_CELL_SPARED * theirs.of(move))
            : 0;
    return (int) Math.max(-Candidate.MAX_MERIT, merit / Potentials.NEAR_THREAT);
  }
}
