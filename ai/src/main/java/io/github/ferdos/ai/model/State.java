package io.github.ferdos.ai.model;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import java.util.SplittableRandom;

/**
 * A mutable position with what is known about its game, for the solver and the tree search alike.
 * Sides are 0 (white) and 1, moves are cursor codes, and results are {@link Score}s.
 */
public interface State {
  /** The result of a playout that is clearly won. */
  int WON = 8;

  /** Returns the state that knows most about an unfinished position. */
  static State of(Position position) {
    Board board = position.board();
    boolean blocked = board.stoneCount() + board.emptyCells().size() < board.size().area();
    if (blocked || !(position.ruleset().rules() instanceof RectangleRules rules)) {
      return new GeneralState(position);
    }
    if (!rules.isMisere()) {
      return new NormalState(position, rules);
    }
    boolean small = board.size().columns() <= 8 && board.size().rows() <= 8;
    return small && board.stoneCount() >= 2 * rules.setUpStones()
        ? new SmallMisereState(position)
        : new MisereState(position, rules);
  }

  /** Returns the side to move. */
  int side();

  /** Returns the number of stones on the board. */
  int stones();

  /** Plays any legal move. */
  void play(int move);

  /** Takes back the last move. */
  void undo();

  /** Says, without search, whether the side to move can reach a score. Never open once over. */
  Verdict test(int target);

  /**
   * Writes the {@link Candidate}s and returns their number. Every legal move left out is no better
   * than one written. Valid only when some {@link #test} is open.
   */
  int candidates(int[] candidates);

  /** Returns true only if a move is no better than one of the first {@code count} candidates. */
  default boolean isDominated(int move, int[] candidates, int count) {
    return false;
  }

  /** Returns the most candidates that a position can have. */
  int maxMoves();

  /** Returns the length of a key. */
  int keyWords();

  /**
   * Writes a key that only equivalent positions share, and returns true; or returns false if
   * testing this target is quicker than looking it up.
   */
  boolean key(int target, long[] key);

  /**
   * Plays quickly to the end, and returns from {@code -WON} to {@code WON} for the side to move.
   * The state stays as it is. A game of attrition adds the moves to the set.
   */
  int playout(SplittableRandom random, MoveSet played);

  /**
   * Returns whether the game is a long one of using up cells, in which a move that is good now is
   * good later too. Otherwise short wins are worth seeking first.
   */
  boolean isAttrition();

  /** Returns false if it is known that no game ends in a draw. */
  boolean canDraw();
}
