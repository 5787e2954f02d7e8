package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Hashes;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Who plays each game, from where and with what seed. A game's number alone decides, so games can
 * be played in any order. Stored matches are resumed by these numbers: they must never change.
 */
record Schedule(List<String> players, int gamesEach, Position start, int openingPlies, long seed) {
  private static final int OPENING_TRIES = 10_000;

  Schedule {
    checkArgument(players.size() >= 2, "a match needs two players or more, not %s", players.size());
    checkArgument(
        pairings(players) <= Integer.MAX_VALUE / gamesEach,
        "%s games for each of %s pairings make more than %s",
        gamesEach,
        pairings(players),
        Integer.MAX_VALUE);
    checkArgument(
        openingPlies < start.board().emptyCells().size(),
        "an opening of %s plies leaves no move to play",
        openingPlies);
  }

  private static long pairings(List<String> players) {
    return players.size() * (players.size() - 1L) / 2;
  }

  int games() {
    return (int) pairings(players) * gamesEach;
  }

  /** Games run through the first player's opponents in order, then the second's, and so on. */
  Fixture fixture(int number) {
    int round = (number - 1) % gamesEach;
    int first = 0;
    int second = 1 + (number - 1) / gamesEach;
    while (second >= players.size()) {
      first++;
      second += first + 1 - players.size();
    }
    boolean swapped = round % 2 == 1;
    return new Fixture(
        number,
        number - round % 2,
        players.get(swapped ? second : first),
        players.get(swapped ? first : second),
        opening(round / 2),
        derive(seed, number));
  }

  /** Every pairing meets the same openings, none of which ends the game. */
  private Position opening(int index) {
    SplittableRandom random = new SplittableRandom(derive(seed, -index));
    for (int i = 0; i < OPENING_TRIES; i++) {
      Position position = start;
      for (int ply = 0; ply < openingPlies && !position.isOver(); ply++) {
        List<Move> moves = position.legalMoves();
        position = position.play(moves.get((int) ((random.nextLong() >>> 1) % moves.size())));
      }
      if (!position.isOver()) {
        return position;
      }
    }
    throw new IllegalArgumentException(
        "random openings of " + openingPlies + " plies end the game; use shorter ones");
  }

  /** Returns one of many unrelated seeds that stem from one. */
  static long derive(long seed, int index) {
    return Hashes.mix(Hashes.mix(seed) + index);
  }
}
