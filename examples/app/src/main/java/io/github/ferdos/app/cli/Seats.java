package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.util.Map;
import java.util.Optional;

/**
 * Who holds which side, and whose decision is next. Under the pie rule one player makes the first
 * plies for both sides, and the other may then swap.
 *
 * @param computers by the sides that they start with; any other side is a person's
 * @param swapPlies how many plies come before the choice; 0 without the pie rule
 */
record Seats(Map<Colour, Strategy> computers, int swapPlies, Choice choice) {
  enum Choice {
    TO_COME,
    STAYED,
    SWAPPED
  }

  /** Refuses a pie rule that this game has passed, or cannot reach. */
  static Seats of(Map<Colour, Strategy> computers, int swapPlies, Position game) {
    checkArgument(swapPlies >= 0, "--swap \"%s\" is negative", swapPlies);
    if (swapPlies > 0) {
      checkArgument(
          swapPlies < game.start().pliesLeft(), "--swap \"%s\" leaves no move to play", swapPlies);
      checkArgument(
          game.ply() <= swapPlies,
          "--swap \"%s\" comes too late, as %s plies have been played",
          swapPlies,
          game.ply());
    }
    return new Seats(
        Map.copyOf(computers), swapPlies, swapPlies > 0 ? Choice.TO_COME : Choice.STAYED);
  }

  Seats with(Choice next) {
    return new Seats(computers, swapPlies, next);
  }

  boolean hasPerson() {
    return computers.size() < 2;
  }

  boolean isOpening(Position position) {
    return position.ply() < swapPlies && !position.isOver();
  }

  boolean isChoosing(Position position) {
    return choice == Choice.TO_COME && !isOpening(position);
  }

  /** Returns whether the last decision was the choice of a side. */
  boolean hasJustChosen(Position position) {
    return choice != Choice.TO_COME && swapPlies > 0 && position.ply() <= swapPlies;
  }

  /** Returns the side that the player who decides next now holds. */
  Colour decider(Position position) {
    Colour first = position.start().toMove();
    return isOpening(position)
        ? first
        : isChoosing(position) ? first.opposite() : position.toMove();
  }

  /** Returns the computer that decides next, or nothing if a person does. */
  Optional<Strategy> computer(Position position) {
    Colour side = decider(position);
    return Optional.ofNullable(computers.get(choice == Choice.SWAPPED ? side.opposite() : side));
  }
}
