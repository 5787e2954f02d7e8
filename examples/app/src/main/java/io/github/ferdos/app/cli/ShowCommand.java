package io.github.ferdos.app.cli;

import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.record.GameRecord;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "show", description = "Prints a game, or saves it as a record or a picture.")
final class ShowCommand extends BaseCommand {
  @Mixin Source.Games source = new Source.Games();

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Saves as .sgf, .txt, .svg, .png or an animated .gif.")
  @Nullable Path output;

  private boolean first = true;

  @Override
  void run() {
    Supplier<Stream<GameRecord>> games = source.games(this);
    if (output == null) {
      print(games);
      return;
    }
    OutputFile.Content content = GameFiles.content(output, games);
    OutputFile file =
        !force && OutputFile.holds(output, content) ? null : OutputFile.claim(output, force);
    if (json) {
      print(games); // Before the writing, which may replace the input.
    }
    if (file != null) {
      file.write(content);
    }
  }

  private void print(Supplier<Stream<GameRecord>> games) {
    try (Stream<GameRecord> all = games.get()) {
      all.forEachOrdered(this::print);
    }
  }

  private void print(GameRecord game) {
    if (json) {
      println(Json.game(game));
      return;
    }
    if (!first) {
      println("");
    }
    first = false;
    println(GameText.heading(game));
    game.comment().lines().forEach(line -> println(("# " + line).strip()));
    println("");
    BoardText.lines(game.position(), console().coloured()).forEach(this::println);
    println("");
    println(GameText.status(game));
    println("Game: " + game.position());
  }
}
