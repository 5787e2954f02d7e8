package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The whole games of a match file, which may be of any length. What follows the last one must be
 * the beginning of another, which a kill cut short.
 *
 * @param end the number of bytes up to the closing bracket of the last whole game
 */
record StoredGames(FileChannel file, RecordReader reader, long end) {
  private static final int MAX_GAME_BYTES = 1 << 20;
  private static final String BEGINNING = "(;FF[4]CA[UTF-8]AP[Ferdos:";
  private static final String DAMAGED = "it is damaged, or no match wrote it";

  /** A match writes no line break within a value, so only the end of a game looks like this. */
  private static final Pattern UP_TO_LAST_GAME = Pattern.compile("(?s).*\\)(?=[\\r\\n])");

  static StoredGames of(FileChannel file, RecordReader reader) throws IOException {
    long size = file.size();
    long from = Math.max(0, size - MAX_GAME_BYTES);
    byte[] tail = Channels.newInputStream(file.position(from)).readNBytes((int) (size - from));
    Matcher whole = UP_TO_LAST_GAME.matcher(new String(tail, ISO_8859_1));
    int end = whole.lookingAt() ? whole.end() : 0;
    String rest = new String(tail, end, tail.length - end, UTF_8).trim();
    checkArgument(end > 0 || from == 0, DAMAGED);
    checkArgument(
        BEGINNING.startsWith(rest) || (rest.startsWith(BEGINNING) && !rest.contains("\n(")),
        DAMAGED);
    return new StoredGames(file, reader, isWholeGame(rest, reader) ? size : from + end);
  }

  /** The last game may lack only its line break. */
  private static boolean isWholeGame(String text, RecordReader reader) {
    try {
      reader.read(text);
      return true;
    } catch (RecordException cutShort) {
      return false;
    }
  }

  /** Reads the games from the first. An earlier iterator cannot go on after that. */
  Iterator<GameRecord> iterator() throws IOException {
    if (end == 0) {
      return Collections.emptyIterator();
    }
    InputStream in = ByteStreams.limit(Channels.newInputStream(file.position(0)), end);
    return reader.readEach(in).map(StoredGames::sound).iterator();
  }

  private static GameRecord sound(Supplier<GameRecord> game) {
    try {
      return game.get();
    } catch (RecordException e) {
      // Under changed rules a game may fail before its fingerprint can be compared.
      throw new IllegalArgumentException(
          "it is damaged, or the rules under its variant's id have changed: " + e.getMessage(), e);
    }
  }
}
