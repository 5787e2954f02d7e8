package io.github.ferdos.ai.knowledge.rectangle;

import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.avoiding.Avoiding;

/** The game of avoiding a rectangle, on a board of any size. */
public final class MisereRectangles extends Avoiding {
  // Priorities: keep one's own safe cells, and take one that the opponent could have played
  // cheaply.
  private static final int OWN_CELL_LOST = -64;
  private static final int SHARED = 48;
  private static final int THEIR_CELL_SPARED = -4;
  private static final int THEIRS_IN_LINE = 4;

  private final Lines lines;
  private final NewThreats mine;
  private final NewThreats theirs;

  /** Creates the knowledge for an engine. */
  public MisereRectangles(Lines lines) {
    super(lines.engine, lines.allowDraw(), false);
    this.lines = lines;
    mine = new NewThreats(lines);
    theirs = new NewThreats(lines);
  }

  @Override
  protected boolean pairsOff() {
    return lines.areMirrored();
  }

  @Override
  protected int safeCandidates(int[] candidates) {
    int me = engine().side();
    mine.prepare(me);
    theirs.prepare(me ^ 1);
    int count = 0;
    for (int i = 0, listed = lines.distinctMoves(me, candidates); i < listed; i++) {
      int move = candidates[i];
      if (mine.isSafe(move)) {
        int priority = OWN_CELL_LOST * mine.madeBy(move) + THEIRS_IN_LINE * theirs.inLine(move);
        priority += theirs.isSafe(move) ? SHARED + THEIR_CELL_SPARED * theirs.madeBy(move) : 0;
        candidates[count++] = Candidate.of(move, priority);
      }
    }
    return count;
  }

  @Override
  public int equivalentMoves(int move, int[] moves) {
    return lines.equivalentMoves(move, moves);
  }
}
