package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.learn.Example;
import io.github.ferdos.ai.learn.NpzWriter;
import io.github.ferdos.ai.learn.SelfPlay;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.plugins.Plugins;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "selfplay",
    description = {
      "Plays a player against itself, and saves training data for a network.",
      "A move gets 200 steps, unless --time or --steps is given."
    })
final class SelfPlayCommand extends BaseCommand {
  private static final int USUAL_STEPS = 200;

  @Option(names = "--games", paramLabel = "N", description = "How many (default: 100).")
  int games = 100;

  @Option(names = "--output", paramLabel = "FILE", description = "The .npz file to write.")
  @Nullable Path output;

  @Option(names = "--player", paramLabel = "P", description = "Who plays (default: mcts).")
  String player = "mcts";

  @Option(
      names = "--noise",
      paramLabel = "X",
      description = "The share of the root's priors that is random (default: 0.25).")
  @Nullable Double noise;

  @Option(
      names = "--temperature",
      paramLabel = "X",
      description = "How freely the first moves are drawn; 0 plays the best (default: 1).")
  @Nullable Double temperature;

  @Option(
      names = "--opening",
      paramLabel = "N",
      description = "Starts each game after up to N random plies, which are not saved.")
  int opening;

  @Option(
      names = "--symmetries",
      paramLabel = "N",
      arity = "0..1",
      fallbackValue = "8",
      description = "Saves each position in up to N symmetric forms, or 8 if N is left out.")
  int symmetries = 1;

  @Mixin Source.Moves position = new Source.Moves();

  @Override
  void run() {
    checkArgument(games >= 1, "--games \"%s\" is not 1 or more", games);
    if (output == null) {
      throw new IllegalArgumentException("name the file to write with --output FILE.npz");
    }
    Position start = position.position(this);
    SelfPlay selfPlay = selfPlay(start);
    Budget budget = time == null && steps == null ? budget().withSteps(USUAL_STEPS) : budget();
    OutputFile file = OutputFile.claim(output, force);
    // Beside the output, since the usual folder for scratch files may be held in memory.
    Path folder = requireNonNull(file.path().toAbsolutePath().getParent());
    try (NpzWriter data = NpzWriter.open(start.board().size(), folder)) {
      AtomicInteger done = new AtomicInteger();
      Consumer<Example> count = example -> done.set(example.game() + 1);
      int played =
          withStatus(
              () -> Console.progressBar(done.get(), games),
              () -> selfPlay.play(games, budget, count.andThen(data::add)));
      file.write(data::writeTo);
      printResult(
          Json.of("games", played)
              .put("positions", data.positions())
              .put("anyOrder", start.allowsAnyOrderOfLines())
              .put("fingerprint", start.ruleset().fingerprint(start.board().size())),
          "games: %s%npositions: %s".formatted(played, data.positions()));
    } catch (IOException e) {
      throw new ExplainedException(UserFiles.cannotWrite(file.path(), e), e);
    } catch (UncheckedIOException e) {
      throw new ExplainedException(
          UserFiles.cannotWrite(file.path(), requireNonNull(e.getCause())), e);
    }
  }

  private SelfPlay selfPlay(Position start) {
    SelfPlay.Builder builder =
        SelfPlay.builder(start, () -> Plugins.revealSearch(strategy(player)))
            .openingPlies(opening)
            .symmetries(symmetries)
            .threads(threadCount());
    Optional.ofNullable(noise).ifPresent(builder::noise);
    Optional.ofNullable(temperature).ifPresent(builder::temperature);
    return builder.build();
  }
}
