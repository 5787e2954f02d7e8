package io.github.ferdos.app.web;

import static com.google.common.base.Throwables.throwIfInstanceOf;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.app.io.Patience;
import io.github.ferdos.app.web.Reply.Refusal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * Runs a bounded number of searches at once, each for a bounded time. One search too many makes the
 * oldest answer with what it has: the server cannot see that a page has stopped waiting, and the
 * oldest search is the likeliest to have been abandoned. Thread-safe.
 */
final class Searches implements AutoCloseable {
  private final int slots;
  private final Duration grace;
  private final ExecutorService workers;

  /** The stop flags of the searches that may go on, oldest first. */
  private final Queue<AtomicBoolean> admitted = new ArrayDeque<>();

  /** The names of the searches that hold a thread, by their stop flags. */
  private final Map<AtomicBoolean, String> running = new ConcurrentHashMap<>();

  Searches(int slots) {
    this(slots, Duration.ofSeconds(10));
  }

  /** The grace is how long past its time limit a search is waited for. */
  Searches(int slots, Duration grace) {
    this.slots = slots;
    this.grace = grace;
    this.workers =
        Executors.newFixedThreadPool(
            slots,
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ferdos-search-%d").build());
  }

  /**
   * Runs a search under a budget that has a time limit, and returns its result.
   *
   * @param name what to blame if it does not stop, such as {@code the solver on normal}
   */
  <T> T run(String name, Budget budget, Function<Budget, T> search) {
    AtomicBoolean stop = admit();
    Future<T> task =
        workers.submit(
            () -> {
              running.put(stop, name);
              try {
                return search.apply(budget.withCancellation(stop::get));
              } finally {
                running.remove(stop);
              }
            });
    try {
      return Patience.await(task, budget.timeLimit().orElseThrow().plus(grace), () -> {});
    } catch (ExecutionException e) {
      throwIfInstanceOf(requireNonNull(e.getCause()), IllegalArgumentException.class);
      throwIfInstanceOf(e.getCause(), Refusal.class);
      throw new Refusal(500, "the search failed: " + e.getCause());
    } catch (TimeoutException e) {
      throw new Refusal(503, "no answer in time: " + whyLate(stop));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Refusal(503, "the server is stopping");
    } finally {
      task.cancel(true);
      release(stop);
    }
  }

  /** A late search either does not stop, or waits behind others that were told to. */
  private String whyLate(AtomicBoolean stop) {
    Map<AtomicBoolean, String> now = Map.copyOf(running);
    String stuck =
        now.entrySet().stream()
            .filter(
                search -> now.containsKey(stop) ? search.getKey() == stop : search.getKey().get())
            .map(Map.Entry::getValue)
            .distinct()
            .sorted()
            .collect(joining(" and "));
    return stuck.isEmpty()
        ? "the server is busy; try again"
        : stuck + " ran past the time limit and will not stop; restart ferdos serve to end that";
  }

  private synchronized AtomicBoolean admit() {
    if (admitted.size() == slots) {
      admitted.remove().set(true);
    }
    AtomicBoolean stop = new AtomicBoolean();
    admitted.add(stop);
    return stop;
  }

  private synchronized void release(AtomicBoolean stop) {
    stop.set(true);
    admitted.remove(stop);
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}
