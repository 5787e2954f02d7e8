package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;

/**
 * Finds the moves that lose at once or to the next move, under any rules. Trying every reply to
 * every move would cost the square of their number. But a threat wins against nearly every move, so
 * the replies that have won so far are tried first, and a search of all replies is rationed.
 */
final class Refutations {
  /** Enough to find two threats and to confirm a block, within a few calls of the rules a cell. */
  private static final int MAX_SEARCHES = 3;

  private final Engine engine;
  private final int[] scratch;
  private final int[] threats = new int[MAX_SEARCHES];
  private int threatCount;
  private int searches;

  /** The latest move against which no threat that was already known would do. */
  private int bestDefence;

  Refutations(Engine engine) {
    this.engine = engine;
    scratch = engine.newMoveArray();
  }

  /** Returns true only if each of so many legal moves loses. */
  boolean refutesAll(int[] moves, int count) {
    return countRefuted(moves, count) == count;
  }

  /**
   * Removes legal moves that lose, though perhaps not all of them, and counts the rest. If all of
   * them lose, it keeps one that blocks a threat, since the opponent may overlook the other.
   */
  int removeRefuted(int[] moves, int count) {
    int first = countRefuted(moves, count);
    if (first == count && searches > 0) {
      moves[0] = bestDefence;
      return 1;
    }
    int kept = 0;
    for (int i = first; i < count; i++) {
      // Once a move has stood up to every reply, only the known threats are worth trying. But that
      // move may have been a block by chance, which the root cannot afford to miss.
      boolean maySearch = engine.depth() == 0 && threatCount == 0 && searches < MAX_SEARCHES;
      if (i == first || (threatCount == 0 && !maySearch) || !loses(moves[i], maySearch)) {
        moves[kept++] = moves[i];
      }
    }
    return kept;
  }

  /** Counts the moves before the first that is not shown to lose. */
  private int countRefuted(int[] moves, int count) {
    threatCount = 0;
    searches = 0;
    int refuted = 0;
    while (refuted < count && loses(moves[refuted], searches < MAX_SEARCHES)) {
      refuted++;
    }
    return refuted;
  }

  private boolean loses(int move, boolean maySearch) {
    int opponent = engine.side() ^ 1;
    engine.play(move);
    boolean loses =
        engine.isOver()
            ? engine.winner() == opponent
            : engine.side() == opponent && (winsByKnownThreat() || (maySearch && findsThreat()));
    engine.undo();
    return loses;
  }

  /** Where any empty cell may be played, this need not list the moves. */
  private boolean winsByKnownThreat() {
    int free = engine.freeColour();
    int listed = threatCount > 0 && free == Engine.NOBODY ? engine.legalMoves(scratch) : 0;
    for (int i = 0; i < threatCount; i++) {
      int move = threats[i];
      boolean legal =
          free == Moves.colour(move)
              ? engine.content(Moves.column(move), Moves.row(move)) == Engine.EMPTY
              : Arrays.binarySearch(scratch, 0, listed, move) >= 0;
      if (legal && engine.winnerAfter(move, engine.side()) == engine.side()) {
        return true;
      }
    }
    return false;
  }

  private boolean findsThreat() {
    searches++;
    bestDefence = engine.moveAt(engine.depth() - 1);
    if (engine.movesWonBy(engine.side(), scratch) == 0) {
      return false;
    }
    threats[threatCount++] = scratch[0];
    return true;
  }
}
