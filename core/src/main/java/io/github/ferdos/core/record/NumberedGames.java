package io.github.ferdos.core.record;

import com.google.common.collect.AbstractIterator;
import java.util.Iterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each game, or in its place a {@link RecordException}, which numbers the game if there are
 * several. The games' own iterator goes on after a fault.
 */
final class NumberedGames extends AbstractIterator<Supplier<GameRecord>> {
  private final Iterator<GameRecord> games;

  /** Whether the input is not text, in which case quoting it would help nobody. */
  private final boolean binary;

  private int count;

  NumberedGames(Iterator<GameRecord> games, boolean binary) {
    this.games = games;
    this.binary = binary;
  }

  @Override
  protected @Nullable Supplier<GameRecord> computeNext() {
    if (!games.hasNext()) {
      if (count == 0) {
        throw new RecordException("the record holds no game");
      }
      return endOfData();
    }
    count++;
    try {
      GameRecord game = games.next();
      return () -> game;
    } catch (IllegalArgumentException e) {
      if (binary && count == 1) {
        throw new RecordException(
            "not a game record: it is not text, or is UTF-16 with no byte-order mark", e);
      }
      String place = count > 1 || games.hasNext() ? "game " + count + ": " : "";
      return () -> {
        throw new RecordException(place + e.getMessage(), e);
      };
    }
  }
}
