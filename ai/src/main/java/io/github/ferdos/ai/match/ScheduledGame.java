package io.github.ferdos.ai.match;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;

/**
 * One game of a match, before it is played.
 *
 * @param number its place in the match, from 1
 * @param pair the place, from 0, of the two games that share its players and its opening
 * @param pairing the place, from 0, of all the games between its players
 * @param white the player that holds White, until any swap
 * @param swapPlies how many plies come before the pie rule's choice; 0 without that rule
 */
record ScheduledGame(
    int number,
    int pair,
    int pairing,
    String white,
    String black,
    Position opening,
    int swapPlies,
    long seed) {
  String player(Colour side) {
    return side == Colour.WHITE ? white : black;
  }

  /** Returns this game with the players on each other's sides. */
  ScheduledGame swapped() {
    return new ScheduledGame(number, pair, pairing, black, white, opening, swapPlies, seed);
  }

  /** Returns whether a record of this game shows that the players swapped. */
  boolean isSwappedIn(GameRecord game) {
    return swapPlies > 0 && game.player(Colour.WHITE).equals(black);
  }

  GameRecord record(Position position) {
    return GameRecord.of(position)
        .withName(Integer.toString(number))
        .withPlayer(Colour.WHITE, white)
        .withPlayer(Colour.BLACK, black);
  }

  /** Returns whether a record shows this game, played to its end. */
  boolean ledTo(GameRecord game) {
    Position position = game.position();
    while (position.ply() > opening.ply()) {
      position = position.undo();
    }
    ScheduledGame seated = isSwappedIn(game) ? swapped() : this;
    return game.isOver()
        && position.equals(opening)
        && game.player(Colour.WHITE).equals(seated.white)
        && game.player(Colour.BLACK).equals(seated.black);
  }
}
