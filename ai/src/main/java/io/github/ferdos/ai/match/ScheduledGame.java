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
 */
record ScheduledGame(
    int number, int pair, int pairing, String white, String black, Position opening, long seed) {
  String player(Colour side) {
    return side == Colour.WHITE ? white : black;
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
    return game.isOver()
        && position.equals(opening)
        && game.player(Colour.WHITE).equals(white)
        && game.player(Colour.BLACK).equals(black);
  }
}
