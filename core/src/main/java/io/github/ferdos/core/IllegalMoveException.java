package io.github.ferdos.core;

import io.github.ferdos.core.internal.Text;

/**
 * A well-formed move that cannot be played in the position at hand. The message gives the move's
 * number, the move and the cause. Like any exception, it belongs to the thread that catches it.
 */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Why a move is illegal. The list is complete: every other cause is {@link #REFUSED}. */
  public enum Reason {
    /** The game has ended. */
    GAME_OVER,
    /** The cell lies outside the board. */
    OFF_BOARD,
    /** The cell holds a stone. */
    TAKEN,
    /** The cell may be played, but the stone's colour is the wrong one or had to be named. */
    WRONG_COLOUR,
    /** The variant does not allow the move. */
    REFUSED
  }

  private final Reason reason;

  IllegalMoveException(int number, String move, Reason reason, String cause) {
    super("move " + number + ", " + Text.quote(move) + ": " + cause);
    this.reason = reason;
  }

  /** Returns why the move is illegal. */
  public Reason reason() {
    return reason;
  }
}
