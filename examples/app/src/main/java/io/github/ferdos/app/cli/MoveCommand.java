package io.github.ferdos.app.cli;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.concurrent.atomic.LongAdder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "move", description = "Prints a player's move.")
final class MoveCommand extends BaseCommand {
  private record Answer(String move, long steps) {}

  @Option(names = "--player", paramLabel = "P", description = "Who moves (default: mcts).")
  String player = "mcts";

  @Mixin BatchOptions batch = new BatchOptions();

  @Override
  public Integer call() {
    LongAdder counter = new LongAdder();
    Budget budget = playerBudget().withStepCounter(counter);
    try (Strategy strategy = strategy(playerWithThreads())) {
      for (Position position : batch.positions(this, budget::start)) {
        Move move = strategy.choose(position, budget);
        if (!position.legalMoves().contains(move)) {
          throw new IllegalStateException(player + " chose " + move + ", which is not legal");
        }
        Answer answer = new Answer(position.notation(move), counter.sumThenReset());
        if (json) {
          console().printJson(answer);
        } else {
          console().out().println(answer.move);
        }
      }
    }
    return 0;
  }

  /** Hands {@code --threads} to a player that has such an option and was not given it. */
  private String playerWithThreads() {
    int count = threadsOr(1);
    String id = player.split(":", 2)[0];
    boolean takesThreads =
        plugins().strategies().all().stream()
            .filter(provider -> provider.id().equalsIgnoreCase(id))
            .flatMap(provider -> provider.options().stream())
            .anyMatch(option -> option.name().equals("threads"));
    if (threads == null || !takesThreads || player.contains("threads=")) {
      return player;
    }
    return player + (player.contains(":") ? "," : ":") + "threads=" + count;
  }
}
