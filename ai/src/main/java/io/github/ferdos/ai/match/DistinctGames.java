package io.github.ferdos.ai.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.HashSet;
import java.util.Set;

/**
 * Counts the different games of one pairing by their 64-bit hashes, in bounded memory. Past its
 * capacity it keeps only the hashes that end in one zero bit, then two, and so on, and scales their
 * number up (Wegman's adaptive sampling). The count does not depend on the order of the games.
 */
final class DistinctGames {
  private final int capacity;
  private final Set<Long> sample = new HashSet<>();
  private int zeroBits;
  private long games;

  DistinctGames(int capacity) {
    this.capacity = capacity;
  }

  void add(GameRecord game) {
    games++;
    long hash = hash(game);
    if (isSampled(hash)) {
      sample.add(hash);
    }
    while (sample.size() > capacity) {
      zeroBits++;
      sample.removeIf(kept -> !isSampled(kept));
    }
  }

  long games() {
    return games;
  }

  long count() {
    return Math.min(games, (long) sample.size() << zeroBits);
  }

  private boolean isSampled(long hash) {
    return Long.numberOfTrailingZeros(hash) >= zeroBits;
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
