package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.List;
import java.util.Optional;

/** Which positions GTP can express, and how it reaches them. */
final class GtpPositions {
  private GtpPositions() {}

  /** Returns the position, or throws if GTP cannot express it. */
  static Position checked(Position position) {
    checkArgument(
        GameText.stones(position).size() <= 1,
        "GTP cannot play %s, in which the mover chooses the stone's colour",
        position.ruleset());
    return position;
  }

  /**
   * Returns the position, or throws if an outside engine cannot be told of it. One that knows only
   * the standard may take the first number of {@code boardsize 7 6} for both sides.
   */
  static Position checkedForEngine(Position position) {
    Size size = position.board().size();
    checkArgument(size.columns() == size.rows(), "GTP needs a square board, not %s", size);
    return checked(position);
  }

  /** Returns the colour of the next stone of a game that is not over. */
  static Colour nextColour(Position position) {
    return GameText.stones(checked(position)).get(0);
  }

  /**
   * Returns an empty board's game with the other side to open, if that is what lets this colour
   * play the first stone, or else the position as it is. Go programs always begin with Black.
   */
  static Position openedBy(Colour colour, Position position) {
    return position.board().stoneCount() > 0 ? position : withNextStone(colour, position);
  }

  /** Returns a start with the other side to move, if that makes the next stone this colour. */
  static Position withNextStone(Colour colour, Position position) {
    if (GameText.stones(position).contains(colour)) {
      return position;
    }
    Position other = position.ruleset().start(position.board(), position.toMove().opposite());
    return GameText.stones(other).equals(List.of(colour)) ? other : position;
  }

  /**
   * Returns a game that reaches a position from the variant's own start, with either colour
   * opening. Standard GTP has no other way to set up a diagram.
   */
  static Position fromUsualStart(Position position) {
    Position goal = checkedForEngine(position).start();
    Position usual = goal.ruleset().start(goal.board().size());
    for (Colour opener : Colour.values()) {
      Position at = playTowards(goal, openedBy(opener, usual));
      if (at.board().equals(goal.board()) && at.toMove() == goal.toMove()) {
        return at.play(position.moves());
      }
    }
    throw new IllegalArgumentException(
        "GTP cannot set up the board \"%s\" with %s to move: the stones must be playable in turn"
            .formatted(goal.board().toDiagram(), goal.toMove()));
  }

  private static Position playTowards(Position goal, Position from) {
    return from.legalMoves().stream()
        .filter(move -> goal.board().stoneAt(move.cell()).equals(Optional.of(move.colour())))
        .findFirst()
        .map(move -> playTowards(goal, from.play(move)))
        .orElse(from);
  }
}
