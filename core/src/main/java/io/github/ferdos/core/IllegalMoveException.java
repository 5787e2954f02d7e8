package io.github.ferdos.core;

import com.google.common.base.Ascii;
import io.github.ferdos.core.internal.Text;

/**
 * A well-formed move that cannot be played in the position at hand. The message gives the move's
 * number, the move and the cause; {@link #explanation} gives the cause alone. Like any exception,
 * it belongs to the thread that catches it.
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
  private final String code;
  private final String explanation;

  IllegalMoveException(int number, String move, Reason reason, String code, String why) {
    this(
        number, move, reason, code, why, Ascii.toUpperCase(why.charAt(0)) + why.substring(1) + ".");
  }

  private IllegalMoveException(
      int number, String move, Reason reason, String code, String why, String explanation) {
    super("move " + number + ", " + Text.quote(move) + ": " + why);
    this.reason = reason;
    this.code = code;
    this.explanation = explanation;
  }

  /** Returns a refusal in the rules' own words, which may be of any language. */
  static IllegalMoveException refused(int number, String move, String sentence) {
    return new IllegalMoveException(number, move, Reason.REFUSED, "refused", sentence, sentence);
  }

  /** Returns the refusal of a move in a game that has ended off the board, as by resignation. */
  public static IllegalMoveException gameOver(Position game, Move move) {
    return new IllegalMoveException(
        game.ply() + 1, move.toString(), Reason.GAME_OVER, "game-over", "the game is over");
  }

  /** Returns why the move is illegal. */
  public Reason reason() {
    return reason;
  }

  /**
   * Returns a code by which to translate the {@link #explanation}: {@code game-over}, {@code
   * off-board}, {@code taken}, {@code column-full}, {@code blocked}, {@code not-lowest}, {@code
   * wrong-colour}, {@code colour-needed}, or {@code refused} for any other rule. A later release
   * may add more.
   */
  public String code() {
    return code;
  }

  /**
   * Returns the cause as an English sentence for the player, such as {@code The column is full.} It
   * is the rules' own {@linkplain Rules#refusal sentence}, if they gave one.
   */
  public String explanation() {
    return explanation;
  }
}
