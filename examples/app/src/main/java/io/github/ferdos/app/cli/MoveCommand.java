package io.github.ferdos.app.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.gtp.GtpPlayer;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.Patience;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "move", description = "Prints a player's move.")
final class MoveCommand extends BaseCommand {
  /** Beyond twice its time, since a first move may have to load classes and models. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private static final Duration TO_START_OR_CLOSE = Duration.ofSeconds(10);

  @Option(names = "--player", paramLabel = "P", description = "Who moves (default: mcts).")
  String player = "mcts";

  @Mixin Source.Batch batch = new Source.Batch();

  /** The player has a thread of its own, so that a call which never returns can be given up. */
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(new ThreadFactoryBuilder().setDaemon(true).build());

  @Override
  void run() {
    LongAdder counter = new LongAdder();
    Budget budget = playerBudget().withStepCounter(counter);
    String spec = playerWithThreads();
    Iterable<Entry> entries = batch.positions(this, budget::start);
    // Steps take no known time, and an outside program is timed by its own client.
    Duration toMove =
        budget
            .timeLimit()
            .filter(any -> !GtpPlayer.isNamedBy(spec))
            .map(limit -> limit.multipliedBy(2).plus(GRACE))
            .orElse(Patience.FOREVER);
    Duration otherwise = Comparators.max(toMove, TO_START_OR_CLOSE);
    Strategy strategy = timed("to start", otherwise, () -> strategy(spec));
    try {
      for (Entry entry : entries) {
        Move move = timed("to move", toMove, () -> strategy.choose(entry.position(), budget));
        print(entry, move, counter.sumThenReset());
      }
    } finally {
      if (!thread.isShutdown()) {
        timed("to close", otherwise, Executors.callable(strategy::close));
        thread.shutdown();
      }
    }
  }

  /**
   * Returns or throws what a call to the player does. After one that is late, there is no other.
   */
  private <T> T timed(String what, Duration limit, Callable<T> call) {
    try {
      return Patience.await(thread.submit(call), limit, () -> {});
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      Throwables.throwIfUnchecked(cause);
      throw new ExplainedException(player + " failed " + what + ": " + cause, cause);
    } catch (TimeoutException e) {
      thread.shutdownNow();
      throw new ExplainedException(
          "%s took more than %s ms %s".formatted(player, limit.toMillis(), what), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      thread.shutdownNow();
      throw new ExplainedException("interrupted while waiting for " + player + " " + what, e);
    }
  }

  private void print(Entry entry, Move move, long steps) {
    Position position = entry.position();
    if (!position.legalMoves().contains(move)) {
      throw new IllegalStateException(player + " chose " + move + ", which is not legal");
    }
    String notation = position.notation(move);
    printResult(batch.row(entry).put("move", notation).put("steps", steps), notation);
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
