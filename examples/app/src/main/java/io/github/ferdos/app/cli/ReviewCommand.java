package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.plugins.Plugins;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Judgement;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "review", description = "Finds a game's mistakes, and better moves.")
final class ReviewCommand extends BaseCommand {
  private record Reviewed(GameRecord game, Review review) {}

  @Mixin Source.Games source = new Source.Games();

  @Option(names = "--output", paramLabel = "FILE.sgf", description = "Saves the annotated record.")
  @Nullable Path output;

  private final LongAdder movesDone = new LongAdder();
  private boolean first = true;

  @Override
  void run() throws IOException {
    checkArgument(
        source.input != null || source.diagram != null || !source.moves.isEmpty(),
        "there is no game to review; give --input FILE, or the moves");
    Supplier<Stream<GameRecord>> games = source.games(this);
    if (output == null) {
      review(games, OutputStream.nullOutputStream());
    } else {
      checkArgument(
          UserFiles.extension(output).equals("sgf"),
          "--output \"%s\" cannot hold notes; end the name with .sgf",
          output);
      OutputFile.claim(output, force).write(out -> review(games, out));
    }
  }

  private void review(Supplier<Stream<GameRecord>> games, OutputStream annotated)
      throws IOException {
    long moves = countMoves(games);
    Supplier<String> status = () -> movesDone + " of " + moves + " moves";
    Budget budget = playerBudget();
    try (Stream<GameRecord> all = games.get();
        OrderedResults<Reviewed> results =
            new OrderedResults<>(all.map(game -> task(game, budget)), threadsOr(1))) {
      while (results.hasNext()) {
        Reviewed next = withStatus(status, results::next);
        print(next.game, next.review);
        annotated.write(next.review.annotate(next.game).toSgf().getBytes(UTF_8));
      }
    }
  }

  private static long countMoves(Supplier<Stream<GameRecord>> games) {
    try (Stream<GameRecord> all = games.get()) {
      return all.mapToLong(game -> game.position().ply()).sum();
    }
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
      review.moves().forEach(move -> println(Json.verdict(move, move.before()::notation)));
      return;
    }
    if (!first) {
      println("");
    }
    first = false;
    println(GameText.heading(game));
    review.moves().forEach(move -> println(line(move)));
    println(GameText.status(game));
  }

  /** Returns the move, what perfect play leads to after it or else a score, and any comment. */
  private static String line(ReviewedMove move) {
    String mark = move.note().judgement().map(Judgement::symbol).orElse("");
    String side = move.before().toMove().displayName();
    String outlook =
        move.valueAfter().isKnown()
            ? move.valueAfter().toString()
            : String.format(Locale.ROOT, "%+.2f", move.scoreAfter());
    String played = move.before().notation(move.move()) + mark;
    String comment =
        move.longerDefence()
            .map(longer -> move.before().notation(longer) + " holds out much longer.")
            .orElse(move.note().comment());
    return "%3s. %s %-7s %-10s  %s"
        .formatted(move.ply(), side, played, outlook, comment)
        .stripTrailing();
  }
}
