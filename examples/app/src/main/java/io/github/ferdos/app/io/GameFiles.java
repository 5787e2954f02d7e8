package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.ferdos.app.picture.Pictures;
import io.github.ferdos.core.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Saves games in the format that a file's extension names. */
public final class GameFiles {
  private GameFiles() {}

  /**
   * Saves one game or more, and leaves the file as it was if that fails.
   *
   * @throws IllegalArgumentException if the format is unknown or cannot hold the games, or the file
   *     cannot be written
   */
  public static void save(OutputFile output, Stream<GameRecord> games) {
    Path file = output.path();
    output.write(
        switch (FileNames.extension(file)) {
          case "sgf" -> text(games, GameRecord::toSgf);
          case "txt" -> text(games, game -> game.position() + "\n");
          case "svg" -> Pictures.svg(only(games));
          case "png" -> Pictures.png(only(games));
          case "gif" -> Pictures.gif(only(games));
          default ->
              throw new IllegalArgumentException(
                  "cannot write \"%s\": end the name with .sgf, .txt, .svg, .png or .gif"
                      .formatted(file));
        });
  }

  private static byte[] text(Stream<GameRecord> games, Function<GameRecord, String> format) {
    return games.map(format).collect(joining()).getBytes(UTF_8);
  }

  /** Returns the only game, or asks the user to choose one. */
  public static GameRecord only(Stream<GameRecord> games) {
    List<GameRecord> first = games.limit(2).toList();
    checkArgument(first.size() == 1, "the input holds several games; choose one with --game N");
    return first.get(0);
  }
}
