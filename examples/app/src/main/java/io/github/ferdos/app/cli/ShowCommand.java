package io.github.ferdos.app.cli;

import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.record.GameRecord;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "show", description = "Prints a game, or saves it as a record or a picture.")
final class ShowCommand extends BaseCommand {
  @Mixin GameOptions source = new GameOptions();

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Saves as .sgf, .txt, .svg, .png or an animated .gif.")
  @Nullable Path output;

  private boolean first = true;

  @Override
  public Integer call() {
    Supplier<Stream<GameRecord>> games = source.games(this);
    if (output == null) {
      print(games);
      return 0;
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
    return 0;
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
    PrintWriter out = console().out();
    if (!first) {
      out.println();
    }
    first = false;
    out.println(GameText.heading(game));
    game.comment().lines().forEach(line -> out.println(("# " + line).strip()));
    out.println();
    BoardText.lines(game.position(), console().coloured()).forEach(out::println);
    out.println();
    out.println(GameText.status(game));
    out.println("Game: " + game.position());
  }
}
