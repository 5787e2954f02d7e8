package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Where a pairing's pairs of games start: at each position of a book in turn, after some random
 * moves. Stored matches are checked against these, so they must never change.
 *
 * @param swapPlies how many more one player then makes under the pie rule; 0 without that rule
 */
record Openings(List<Position> book, int randomPlies, int swapPlies, long seed) {
  private static final int TRIES = 10_000;

  Openings {
    for (Position position : book) {
      long plies = (long) randomPlies + swapPlies;
      checkArgument(
          plies < position.board().emptyCells().size(),
          "an opening of %s plies leaves no move to play",
          plies);
    }
  }

  /** Returns the opening of a pairing's pair, counted from 0. None ends the game. */
  Position get(int index) {
    SplittableRandom random = new SplittableRandom(Schedule.derive(seed, -index));
    for (int i = 0; i < TRIES; i++) {
      Position position = book.get(index % book.size());
      for (int ply = 0; ply < randomPlies && !position.isOver(); ply++) {
        List<Move> moves = position.legalMoves();
        position = position.play(moves.get((int) ((random.nextLong() >>> 1) % moves.size())));
      }
      if (!position.isOver()) {
        return position;
      }
    }
    throw new IllegalArgumentException(
        "random openings of " + randomPlies + " plies end the game; use shorter ones");
  }
}
