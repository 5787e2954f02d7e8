package io.github.ferdos.ai.search;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Runs searches side by side, and takes their results in the order of the inputs. So where to stop
 * does not depend on the threads, and quick searches do not crowd out slow ones.
 */
public final class InOrder {
  /** How many inputs each thread may run ahead of a slow one. */
  private static final int AHEAD = 4;

  private InOrder() {}

  /**
   * Works until the inputs end, the taker returns false or the stop comes. No thread outlives it.
   *
   * @param search is given an input and a signal on which to give up; its result is then dropped
   * @param taker runs on this thread
   */
  public static <I, R> void run(
      Iterator<I> inputs,
      int threads,
      BooleanSupplier stop,
      BiFunction<I, BooleanSupplier, R> search,
      Predicate<R> taker) {
    if (threads == 1) {
      while (!stop.getAsBoolean() && inputs.hasNext()) {
        R result = search.apply(inputs.next(), stop);
        if (stop.getAsBoolean() || !taker.test(result)) {
          return;
        }
      }
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads, HelperThreads.DAEMONS);
    BooleanSupplier giveUp = () -> pool.isShutdown() || stop.getAsBoolean();
    Function<I, Optional<R>> whole =
        input -> Optional.of(search.apply(input, giveUp)).filter(any -> !giveUp.getAsBoolean());
    try {
      Queue<Future<Optional<R>>> started = new ArrayDeque<>();
      do {
        while (started.size() < AHEAD * threads && !stop.getAsBoolean() && inputs.hasNext()) {
          I input = inputs.next();
          started.add(pool.submit(() -> whole.apply(input)));
        }
      } while (!started.isEmpty() && started.remove().get().filter(taker).isPresent());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      throw HelperThreads.rethrown(e);
    } finally {
      pool.shutdownNow();
      Uninterruptibles.awaitTerminationUninterruptibly(pool);
    }
  }
}
