package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import io.github.ferdos.core.internal.Hashes;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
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
}
