package io.github.ferdos.app.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/**
 * The results of tasks that run on several threads, in the order of the tasks. With n threads, a
 * task starts only after the result n places before it has been taken. Whatever a task throws takes
 * the place of its result. Not thread-safe.
 */
final class OrderedResults<T> implements Iterator<T>, AutoCloseable {
  private final Iterator<? extends Callable<T>> tasks;
  private final int threads;
  private final ExecutorService pool;
  private final Queue<Future<T>> started = new ArrayDeque<>();

  OrderedResults(Stream<? extends Callable<T>> tasks, int threads) {
    this.tasks = tasks.iterator();
    this.threads = threads;
    this.pool = Executors.newFixedThreadPool(threads);
  }

  @Override
  public boolean hasNext() {
    return !started.isEmpty() || tasks.hasNext();
  }

  /** Waits for the next result. */
  @Override
  public T next() {
    while (started.size() < threads && tasks.hasNext()) {
      started.add(pool.submit(tasks.next()));
    }
    try {
      return started.remove().get();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the work was interrupted");
    }
  }

  /** Interrupts the tasks under way. */
  @Override
  public void close() {
    pool.shutdownNow();
  }
}
