package io.github.ferdos.app.simulate;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import io.github.ferdos.core.Position;
import java.util.Collections;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One run of random games. A cursor's playouts depend on its earlier ones, so each chunk of games
 * gets a cursor and a seed of its own, and the totals do not depend on which thread plays it.
 */
public final class Simulation {
  private static final int CHUNK = 8192;

  private final Position start;
  private final long games;
  private final long firstSeed;
  private final AtomicLong handedOut = new AtomicLong();
  private final AtomicLong played = new AtomicLong();

  public Simulation(Position start, long games, long seed) {
    this.start = start;
    this.games = games;
    this.firstSeed = new SplittableRandom(seed).nextLong();
  }

  /** Plays the games on this many threads. */
  public Totals run(int threads) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      Totals totals = new Totals(start.board().size().area());
      for (Future<Totals> part :
          pool.invokeAll(Collections.<Callable<Totals>>nCopies(threads, this::work))) {
        totals.add(part.get());
      }
      return totals;
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the simulation was interrupted");
    } finally {
      handedOut.set(games);
      pool.shutdown();
    }
  }

  /** Returns the number of games played so far. Any thread may ask. */
  public long played() {
    return played.get();
  }

  private Totals work() {
    Totals totals = new Totals(start.board().size().area());
    try {
      for (long first; (first = handedOut.getAndAdd(CHUNK)) < games; ) {
        int count = (int) Math.min(CHUNK, games - first);
        totals.play(start.cursor(), new SplittableRandom(firstSeed + first / CHUNK), count);
        played.addAndGet(count);
      }
      return totals;
    } finally {
      handedOut.set(games); // If the rules threw, the other threads stop too.
    }
  }
}
