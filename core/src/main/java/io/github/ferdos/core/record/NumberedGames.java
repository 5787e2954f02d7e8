package io.github.ferdos.core.record;

import com.google.common.collect.AbstractIterator;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Turns any fault into a {@link RecordException}, which numbers the game if there are several. */
final class NumberedGames extends AbstractIterator<GameRecord> {
  private final Iterator<GameRecord> games;

  /** Whether the input is not text, in which case quoting it would help nobody. */
  private final boolean binary;

  private int count;

  NumberedGames(Iterator<GameRecord> games, boolean binary) {
    this.games = games;
    this.binary = binary;
  }

  @Override
  protected @Nullable GameRecord computeNext() {
    boolean more;
    try {
      more = games.hasNext();
    } catch (IllegalArgumentException e) {
      throw fault("", e);
    }
    if (!more) {
      if (count == 0) {
        throw new RecordException("the record holds no game");
      }
      return endOfData();
    }
    count++;
    try {
      return games.next();
    } catch (IllegalArgumentException e) {
      throw fault(count > 1 || anotherFollows() ? "game " + count + ": " : "", e);
    }
  }

  private boolean anotherFollows() {
    try {
      return games.hasNext();
    } catch (IllegalArgumentException notAGame) {
      return false;
    }
  }

  private RecordException fault(String place, IllegalArgumentException cause) {
    return binary && count <= 1
        ? new RecordException(
            "not a game record: it is not text, or is UTF-16 with no byte-order mark")
        : new RecordException(place + cause.getMessage(), cause);
  }
}
