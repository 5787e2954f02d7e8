package io.github.ferdos.app.simulate;

import io.github.ferdos.app.parallel.OrderedResults;
import io.github.ferdos.core.Position;
import java.util.Collections;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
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
    try (OrderedResults<Totals> parts =
        new OrderedResults<>(
            Collections.<Callable<Totals>>nCopies(threads, this::work).stream(), threads)) {
      Totals totals = new Totals(start.board().size().area());
      parts.forEachRemaining(totals::add);
      return totals;
    } finally {
      handedOut.set(games);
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
