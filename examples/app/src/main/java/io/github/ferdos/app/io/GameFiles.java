package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.Closeables;
import io.github.ferdos.app.io.OutputFile.Content;
import io.github.ferdos.app.view.Pictures;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Opens files of games, and saves games in the format that a file's extension names. */
public final class GameFiles {
  /** SGF that begins later in a file than this is not looked for. */
  private static final int BEGINNING_BYTES = 1 << 20;

  private GameFiles() {}

  /** Returns whether a file's games are SGF, of which there may be any amount. */
  public static boolean isSgf(Path file, ByteSource content) {
    return RecordReader.isSgf(UserFiles.read(file, content.slice(0, BEGINNING_BYTES)));
  }

  /**
   * Reads {@linkplain RecordReader#readEach(InputStream) each game} of a file's {@linkplain
   * UserFiles#open content}. The stream must be closed.
   */
  public static Stream<Supplier<GameRecord>> read(
      Path file, ByteSource content, RecordReader reader) {
    if (!isSgf(file, content)) {
      return reader.readEach(UserFiles.read(file, content));
    }
    try {
      InputStream in = content.openStream();
      return reader.readEach(in).onClose(() -> Closeables.closeQuietly(in));
    } catch (IOException e) {
      throw new IllegalArgumentException(UserFiles.cannotRead(file, e), e);
    }
  }

  /**
   * Returns what a file of this name holds of some games, which are read anew for each writing.
   *
   * @throws IllegalArgumentException if the format is unknown or cannot hold the games
   */
  public static Content content(Path file, Supplier<Stream<GameRecord>> games) {
    return switch (UserFiles.extension(file)) {
      case "sgf" -> text(games, GameRecord::toSgf);
      case "txt" -> text(games, game -> game.position() + "\n");
      case "svg" -> bytes(Pictures.svg(only(games)));
      case "png" -> bytes(Pictures.png(only(games)));
      case "gif" -> bytes(Pictures.gif(only(games)));
      default ->
          throw new IllegalArgumentException(
              "cannot write \"%s\": end the name with .sgf, .txt, .svg, .png or .gif"
                  .formatted(file));
    };
  }

  private static Content bytes(byte[] picture) {
    return out -> out.write(picture);
  }

  private static Content text(
      Supplier<Stream<GameRecord>> games, Function<GameRecord, String> format) {
    return out -> {
      try (Stream<GameRecord> all = games.get()) {
        for (Iterator<GameRecord> each = all.iterator(); each.hasNext(); ) {
          out.write(format.apply(each.next()).getBytes(UTF_8));
        }
      }
    };
  }

  /** Returns the only game, or asks the user to choose one. */
  public static GameRecord only(Supplier<Stream<GameRecord>> games) {
    try (Stream<GameRecord> all = games.get()) {
      List<GameRecord> first = all.limit(2).toList();
      checkArgument(first.size() == 1, "the input holds several games; choose one with --game N");
      return first.get(0);
    }
  }
}
