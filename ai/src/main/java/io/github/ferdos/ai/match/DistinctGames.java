package io.github.ferdos.ai.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Counts the different games of one pairing by their hashes, in bounded memory. It keeps only the
 * smallest hashes: if the largest of those is a tenth of the greatest possible, there are about ten
 * times as many games. The count does not depend on the order of the games.
 */
final class DistinctGames {
  private final int capacity;
  private final NavigableSet<Long> smallest = new TreeSet<>();
  private long games;

  DistinctGames(int capacity) {
    this.capacity = capacity;
  }

  void add(GameRecord game) {
    games++;
    smallest.add(hash(game) >>> 1);
    if (smallest.size() > capacity + 1) {
      smallest.pollLast();
    }
  }

  long games() {
    return games;
  }

  long count() {
    return smallest.size() <= capacity
        ? smallest.size()
        : Math.min(games, Math.round(capacity * (0x1p63 / smallest.last())));
  }

  private static long hash(GameRecord game) {
    Position start = game.position().start();
    Hasher hasher = Hashing.murmur3_128().newHasher();
    hasher.putString(game.player(Colour.WHITE) + '\n' + start.board().toDiagram(), UTF_8);
    hasher.putBoolean(start.toMove() == Colour.WHITE);
    game.position().moves().forEach(move -> hasher.putInt(move.hashCode()));
    return hasher.hash().asLong();
  }
}
