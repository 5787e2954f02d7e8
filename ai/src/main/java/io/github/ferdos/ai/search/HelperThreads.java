package io.github.ferdos.ai.search;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;

/**
 * The extra threads of one search. When any task ends, for whatever reason, the search is done. No
 * task outlives it, and a failure in one reaches the caller.
 */
public final class HelperThreads implements AutoCloseable {
  /** Makes the threads of any search, which keep no JVM alive. */
  static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ferdos-search").build();

  private final ExecutorService executor = Executors.newCachedThreadPool(DAEMONS);
  private final List<Future<?>> tasks = new ArrayList<>();
  private volatile boolean done;

  /** Starts a task, which must end soon after the search {@link #isDone}. */
  public void start(Runnable task) {
    tasks.add(
        executor.submit(
            () -> {
              try {
                task.run();
              } finally {
                done = true;
              }
            }));
  }

  /** Returns whether every thread should stop. */
  public boolean isDone() {
    return done;
  }

  /** Stops the tasks, waits for them, and throws what one of them threw. */
  @Override
  public void close() {
    done = true;
    executor.shutdown();
    Uninterruptibles.awaitTerminationUninterruptibly(executor);
    tasks.forEach(HelperThreads::join);
  }

  /** Does some work on each of a few items at once, the first on this thread, and waits for all. */
  public <T> void runAll(List<T> items, Consumer<T> work) {
    List<? extends Future<?>> others =
        items.stream().skip(1).map(item -> executor.submit(() -> work.accept(item))).toList();
    items.stream().limit(1).forEach(work);
    others.forEach(HelperThreads::join);
  }

  private static void join(Future<?> task) {
    try {
      Uninterruptibles.getUninterruptibly(task);
    } catch (ExecutionException e) {
      throw rethrown(e);
    }
  }

  /** Throws what a task threw on another thread, or returns it wrapped if it is checked. */
  static RuntimeException rethrown(ExecutionException wrapper) {
    Throwables.throwIfUnchecked(requireNonNullElse(wrapper.getCause(), wrapper));
    return new IllegalStateException(wrapper);
  }
}
