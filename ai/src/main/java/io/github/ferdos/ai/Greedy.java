package io.github.ferdos.ai;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import java.util.ArrayList;
import java.util.List;

/** Scores the position after each move, and picks at random among the best. */
final class Greedy implements Strategy {
  /** More than any count of cells, so that it outweighs one. */
  private static final int DECISIVE = 10_000;

  @Override
  public Move choose(Position position, Budget budget) {
    Meter meter = budget.start(position);
    meter.step();
    boolean builtIn = position.ruleset().rules() instanceof RectangleRules;
    List<Move> best = new ArrayList<>();
    int bestScore = Integer.MIN_VALUE;
    for (Move move : position.legalMoves()) {
      Position after = position.play(move);
      int score;
      if (after.isOver()) {
        score = after.winner().map(w -> w == position.toMove() ? 2 : -2).orElse(0) * DECISIVE;
      } else if (builtIn) {
        score = byThreats(after, position.toMove());
      } else {
        // Looking ahead through unknown rules can be slow; a move not looked at ranks below a safe
        // one.
        score = meter.isStopped() ? -1 : byReplies(after, position.toMove());
      }
      if (score > bestScore) {
        best.clear();
        bestScore = score;
      }
      if (score == bestScore) {
        best.add(move);
      }
    }
    return meter.pick(best);
  }

  private static int byThreats(Position after, Colour me) {
    Board board = after.board();
    int mine = board.threats(me).size();
    int theirs = board.threats(me.opposite()).size();
    if (after.ruleset().rules() instanceof RectangleRules rules && rules.isMisere()) {
      return theirs - mine; // In misère a threat is a cell that its owner can no longer play.
    }
    return theirs > 0 ? -DECISIVE - theirs : mine;
  }

  /** Counts the next moves that would end the game in my favour, unless a reply wins. */
  private static int byReplies(Position after, Colour me) {
    Cursor cursor = after.cursor();
    int[] moves = cursor.newMoveArray();
    int wins = cursor.winningMoves(moves);
    if (after.toMove() == me) {
      return wins > 0 ? DECISIVE : 0;
    }
    return wins > 0 ? -DECISIVE - wins : cursor.losingMoves(moves);
  }
}
