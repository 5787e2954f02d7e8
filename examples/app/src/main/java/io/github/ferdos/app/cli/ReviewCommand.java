package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.app.io.FileNames;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.GameGuard;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.parallel.OrderedResults;
import io.github.ferdos.app.plugins.Plugins;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.app.text.ReviewText;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "review", description = "Finds a game's mistakes, and better moves.")
final class ReviewCommand extends BaseCommand {
  private record Answer(
      int ply, String move, boolean mistake, boolean proved, @Nullable String better) {}

  private record Reviewed(GameRecord game, Review review) {}

  @Mixin GameOptions source = new GameOptions();

  @Option(names = "--output", paramLabel = "FILE.sgf", description = "Saves the annotated record.")
  @Nullable Path output;

  private final LongAdder movesDone = new LongAdder();
  private boolean first = true;

  @Override
  public Integer call() {
    checkArgument(
        source.input != null || source.diagram != null || !source.moves.isEmpty(),
        "there is no game to review; give --input FILE, or the moves");
    Supplier<Stream<GameRecord>> games = source.games(this);
    OutputFile file = output == null ? null : claimRecord(output, games);
    long moves = games.get().mapToLong(game -> game.position().ply()).sum();
    Supplier<String> status = () -> movesDone + " of " + moves + " moves";
    Budget budget = playerBudget();
    List<GameRecord> annotated = new ArrayList<>();
    try (OrderedResults<Reviewed> results =
        new OrderedResults<>(games.get().map(game -> task(game, budget)), threadsOr(1))) {
      while (results.hasNext()) {
        Reviewed next = Progress.during(console(), status, results::next);
        print(next.game, next.review);
        if (file != null) {
          annotated.add(next.review.annotate(next.game));
        }
      }
    }
    if (file != null) {
      GameFiles.save(file, annotated.stream());
    }
    return 0;
  }

  private OutputFile claimRecord(Path file, Supplier<Stream<GameRecord>> games) {
    checkArgument(
        FileNames.extension(file).equals("sgf"),
        "--output \"%s\" cannot hold notes; end the name with .sgf",
        file);
    // Any review takes out an earlier one's notes, and one with no search costs next to nothing.
    Budget noSearch = Budget.steps(0).withSeed(0);
    UnaryOperator<GameRecord> revision =
        game -> Review.of(game.position(), noSearch).annotate(game);
    return claim(file, new GameGuard(source.reader(this), games, null, revision));
  }

  private Callable<Reviewed> task(GameRecord game, Budget budget) {
    Position end = game.position();
    return () -> {
      Plugins.preferContextOf(end.ruleset().variant());
      return new Reviewed(game, Review.of(end, budget, move -> movesDone.increment()));
    };
  }

  private void print(GameRecord game, Review review) {
    if (json) {
      review.moves().forEach(move -> console().printJson(toJson(move)));
      return;
    }
    if (!first) {
      console().out().println();
    }
    first = false;
    console().out().println(GameText.heading(game));
    review.moves().forEach(move -> console().out().println(ReviewText.line(move)));
    console().out().println(GameText.status(game));
  }

  private static Answer toJson(ReviewedMove move) {
    Position before = move.before();
    return new Answer(
        move.ply(),
        before.notation(move.move()),
        move.isMistake(),
        move.isProved(),
        move.better().map(hint -> before.notation(hint.move())).orElse(null));
  }
}
