package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.io.UserFiles.cannotWrite;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import com.google.common.io.ByteStreams;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An SGF collection that grows by one game at a time, locked while it is open. Nothing in it
 * changes until every game {@linkplain #stored stored} has been read and a new one is added.
 */
public final class MatchFile implements AutoCloseable {
  private final Path path;
  private final FileChannel channel;

  /** The games to go on from, which are none if the file's match is to be replaced. */
  private final StoredGames games;

  private boolean appending;

  private MatchFile(Path path, FileChannel channel, boolean resume, RecordReader reader) {
    this.path = path;
    this.channel = channel;
    this.games =
        resume ? read(() -> StoredGames.of(channel, reader)) : new StoredGames(channel, reader, 0);
  }

  /** Opens or creates a file, which must be empty unless it is to be resumed or replaced. */
  public static MatchFile open(Path path, boolean resume, boolean replace, RecordReader reader) {
    checkArgument(
        UserFiles.extension(path).equals("sgf"), "--output \"%s\" must end in .sgf", path);
    checkArgument(Files.isRegularFile(path) || !Files.exists(path), "\"%s\" is not a file", path);
    try {
      FileChannel channel = FileChannel.open(path, CREATE, READ, WRITE);
      try {
        checkArgument(lock(channel), "\"%s\" is in use by another match", path);
        checkArgument(
            resume || replace || channel.size() == 0,
            "\"%s\" exists; add --resume to go on with its match or --force to replace it, or name another file",
            path);
        return new MatchFile(path, channel, resume, reader);
      } catch (IOException | RuntimeException e) {
        channel.close();
        throw e;
      }
    } catch (IOException e) {
      throw new IllegalArgumentException(cannotWrite(path, e), e);
    }
  }

  private static boolean lock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisJvm) {
      return false;
    }
  }

  /** Returns the seed of the match in the file, if it holds a game. */
  public Optional<Long> seed() {
    return read(() -> Streams.stream(games.iterator()).findFirst().map(MatchSettings::seedOf));
  }

  /** Returns the stored games one by one, and throws at the first that is not of this match. */
  Iterator<GameRecord> stored(MatchSettings settings) {
    Iterator<GameRecord> all = read(games::iterator);
    return new AbstractIterator<>() {
      @Override
      protected @Nullable GameRecord computeNext() {
        return read(all::hasNext) ? read(() -> settings.check(all.next())) : endOfData();
      }
    };
  }

  private interface Reading<T> {
    T get() throws IOException;
  }

  /** Names the file in any refusal. */
  private <T> T read(Reading<T> reading) {
    try {
      return reading.get();
    } catch (IOException e) {
      throw new ExplainedException(UserFiles.cannotRead(path, e), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("cannot resume \"" + path + "\": " + e.getMessage(), e);
    }
  }

  /** Adds a game. The first takes the place of a half-written one, or of a replaced match. */
  void add(GameRecord game) {
    try {
      String text = game.toSgf();
      if (!appending) {
        appending = true;
        channel.truncate(games.end()).position(games.end());
        text = games.end() == 0 ? text : "\n" + text;
      }
      ByteBuffer bytes = UTF_8.encode(text);
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
    } catch (IOException e) {
      throw new ExplainedException(cannotWrite(path, e), e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new ExplainedException(cannotWrite(path, e), e);
    }
  }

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
            "it is damaged, or the rules under its variant's id have changed: " + e.getMessage(),
            e);
      }
    }
  }
}
