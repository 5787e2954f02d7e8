package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.io.FileErrors.cannotWrite;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.collect.AbstractIterator;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.FileNames;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An SGF collection that grows by one game at a time, locked while it is open. Nothing in it
 * changes until every game {@linkplain #stored stored} has been read and a new one is added.
 */
public final class MatchFile implements AutoCloseable {
  private final Path path;
  private final FileChannel channel;
  private final RecordReader reader;
  private long endOfLastGame;
  private boolean appending;

  private MatchFile(Path path, FileChannel channel, RecordReader reader) {
    this.path = path;
    this.channel = channel;
    this.reader = reader;
  }

  /** Opens or creates a file, which must be empty unless it is to be resumed. */
  public static MatchFile open(Path path, boolean resume, RecordReader reader) {
    checkArgument(
        FileNames.extension(path).equals("sgf"), "--output \"%s\" must end in .sgf", path);
    checkArgument(Files.isRegularFile(path) || !Files.exists(path), "\"%s\" is not a file", path);
    try {
      FileChannel channel = FileChannel.open(path, CREATE, READ, WRITE);
      try {
        checkArgument(lock(channel), "\"%s\" is in use by another match", path);
        checkArgument(
            resume || channel.size() == 0,
            "\"%s\" exists; add --resume to go on with its match, or name another file",
            path);
        return new MatchFile(path, channel, reader);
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
    return readNext(games(), MatchSettings::seedOf);
  }

  /** Returns the stored games one by one, and throws at the first that is not of this match. */
  Iterator<GameRecord> stored(MatchSettings settings) {
    StoredGames games = games();
    return new AbstractIterator<>() {
      @Override
      protected @Nullable GameRecord computeNext() {
        Optional<GameRecord> game = readNext(games, settings::check);
        endOfLastGame = games.end();
        return game.isPresent() ? game.get() : endOfData();
      }
    };
  }

  private StoredGames games() {
    try {
      return new StoredGames(Channels.newInputStream(channel.position(0)), reader);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads something from the next game, if there is one, and names the file in any refusal. */
  private <T> Optional<T> readNext(StoredGames games, Function<GameRecord, @Nullable T> read) {
    try {
      return games.hasNext() ? Optional.ofNullable(read.apply(games.next())) : Optional.empty();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("cannot resume \"" + path + "\": " + e.getMessage(), e);
    }
  }

  /** Adds a game, in place of a half-written one if there is one. */
  void add(GameRecord game) {
    try {
      String text = game.toSgf();
      if (!appending) {
        appending = true;
        channel.truncate(endOfLastGame).position(endOfLastGame);
        text = endOfLastGame == 0 ? text : "\n" + text;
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
}
