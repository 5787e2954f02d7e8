package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Hashes;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Who plays each game, from where and with what seed. A game's number alone decides, so games can
 * be played in any order. Stored matches are resumed by these numbers: they must never change.
 *
 * <p>Pairs of games are dealt to the shards like cards, so each shard gets a like mix of players.
 *
 * @param shard the part to play, from 0
 * @param shards the number of parts, which is 1 for a whole match
 */
record Schedule(
    List<String> players, int gamesEach, Openings openings, long seed, int shard, int shards) {
  Schedule {
    checkArgument(players.size() >= 2, "a match needs two players or more, not %s", players.size());
    checkArgument(
        pairings(players) <= Integer.MAX_VALUE / gamesEach,
        "%s games for each of %s pairings make more than %s",
        gamesEach,
        pairings(players),
        Integer.MAX_VALUE);
    long pairs = pairings(players) * pairsIn(gamesEach);
    checkArgument(shards <= pairs, "%s pairs of games are too few for %s shards", pairs, shards);
  }

  private static long pairings(List<String> players) {
    return players.size() * (players.size() - 1L) / 2;
  }

  /** An odd last game counts as a pair. */
  private static int pairsIn(int games) {
    return (games / 2) + (games % 2);
  }

  /** Returns the number of games in this shard. */
  int games() {
    return IntStream.range(0, (int) pairings(players)).map(this::gamesOf).sum();
  }

  /** Returns the number of a pairing's games in this shard. */
  int gamesOf(int pairing) {
    long first = (long) pairing * pairsIn(gamesEach);
    long end = first + pairsIn(gamesEach);
    long pairs = pairsBefore(end) - pairsBefore(first);
    boolean hasOddGame = gamesEach % 2 == 1 && (end - 1) % shards == shard;
    return (int) ((2 * pairs) - (hasOddGame ? 1 : 0));
  }

  private long pairsBefore(long pair) {
    return (pair + shards - 1 - shard) / shards;
  }

  /** Returns the numbers of this shard's games, in order. */
  IntStream numbers() {
    return IntStream.rangeClosed(1, (int) pairings(players) * gamesEach).filter(this::has);
  }

  private boolean has(int number) {
    return number >= 1 && number <= pairings(players) * gamesEach && pair(number) % shards == shard;
  }

  private int pair(int number) {
    return ((number - 1) / gamesEach * pairsIn(gamesEach)) + ((number - 1) % gamesEach / 2);
  }

  /** Games run through the first player's opponents in order, then the second's, and so on. */
  ScheduledGame game(int number) {
    checkArgument(has(number), "the match has no game %s", number);
    int pairing = (number - 1) / gamesEach;
    int round = (number - 1) % gamesEach;
    int first = 0;
    int second = 1 + pairing;
    while (second >= players.size()) {
      first++;
      second += first + 1 - players.size();
    }
    boolean swapped = round % 2 == 1;
    return new ScheduledGame(
        number,
        pair(number),
        pairing,
        players.get(swapped ? second : first),
        players.get(swapped ? first : second),
        openings.get(round / 2),
        openings.swapPlies(),
        derive(seed, number));
  }

  /** Returns the game that a record shows, or throws unless it is a finished one of this shard. */
  ScheduledGame gameOf(GameRecord record) {
    Integer number = Ints.tryParse(record.name());
    if (number != null && has(number)) {
      ScheduledGame game = game(number);
      if (game.ledTo(record)) {
        return game;
      }
    }
    throw new IllegalArgumentException(
        "game %s is not a finished game of this %s"
            .formatted(Text.quote(record.name()), shards == 1 ? "match" : "shard"));
  }

  /** Returns one of many unrelated seeds that stem from one. */
  static long derive(long seed, int index) {
    return Hashes.mix(Hashes.mix(seed) + index);
  }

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
            plies < position.pliesLeft(), "an opening of %s plies leaves no move to play", plies);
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
}
