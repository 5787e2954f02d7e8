package io.github.ferdos.ai.search;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * The extra threads of one search. When any task ends, for whatever reason, the search is done. No
 * task outlives it, and a failure in one reaches the caller.
 */
public final class HelperThreads implements AutoCloseable {
  private final ExecutorService executor = Executors.newCachedThreadPool(HelperThreads::newThread);
  private final List<Future<?>> tasks = new ArrayList<>();
  private volatile boolean done;

  /** Returns a thread for any search, which keeps no JVM alive. */
  public static Thread newThread(Runnable worker) {
    Thread thread = new Thread(worker, "ferdos-search");
    thread.setDaemon(true);
    return thread;
  }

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
    try {
      for (Future<?> task : tasks) {
        Futures.getDone(task);
      }
    } catch (ExecutionException e) {
      throw rethrown(e);
    }
  }

  /** Throws what a task threw on another thread, or returns it wrapped if it is checked. */
  public static RuntimeException rethrown(Exception wrapper) {
    Throwables.throwIfUnchecked(requireNonNullElse(wrapper.getCause(), wrapper));
    return new IllegalStateException(wrapper);
  }
}
