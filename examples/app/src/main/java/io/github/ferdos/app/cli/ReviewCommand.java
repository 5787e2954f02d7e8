package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.io.MoreFiles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.OutputFiles;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.plugins.Plugins;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.app.text.ReviewText;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "review", description = "Finds a game's mistakes, and better moves.")
final class ReviewCommand extends BaseCommand {
  private record Answer(
      int ply, String move, boolean mistake, boolean proved, @Nullable String better) {}

  @Mixin GameOptions source = new GameOptions();

  @Option(names = "--output", paramLabel = "FILE.sgf", description = "Saves the annotated record.")
  @Nullable Path output;

  private boolean first = true;

  @Override
  public Integer call() throws IOException {
    checkArgument(
        source.input != null || source.diagram != null || !source.moves.isEmpty(),
        "there is no game to review; give --input FILE, or the moves");
    Budget budget = playerBudget();
    Stream<GameRecord> games = source.games(this).get();
    if (output == null) {
      games.forEachOrdered(game -> review(game, budget));
      return 0;
    }
    checkArgument(
        MoreFiles.getFileExtension(output).equalsIgnoreCase("sgf"),
        "--output \"%s\" cannot hold notes; end the name with .sgf",
        output);
    source.checkNotTheInput(output);
    OutputFiles.checkWritable(output);
    GameFiles.save(output, games.map(game -> review(game, budget).annotate(game)));
    return 0;
  }

  private Review review(GameRecord game, Budget budget) {
    Position end = game.position();
    Plugins.preferContextOf(end.ruleset().variant());
    AtomicInteger done = new AtomicInteger();
    Review review =
        Progress.during(
            console(),
            () -> done + " of " + end.ply() + " moves",
            () -> Review.of(end, budget, move -> done.incrementAndGet()));
    if (json) {
      review.moves().forEach(move -> console().printJson(toJson(move)));
    } else {
      print(game, review);
    }
    return review;
  }

  private void print(GameRecord game, Review review) {
    if (!first) {
      console().out().println();
    }
    first = false;
    console().out().println(GameText.heading(game));
    review.moves().forEach(move -> console().out().println(ReviewText.line(move)));
    console().out().println(GameText.status(game));
  }

  private static Answer toJson(ReviewedMove move) {
    Position before = move.position();
    return new Answer(
        move.ply(),
        before.notation(move.move()),
        move.isMistake(),
        move.isProved(),
        move.better().map(hint -> before.notation(hint.move())).orElse(null));
  }
}
