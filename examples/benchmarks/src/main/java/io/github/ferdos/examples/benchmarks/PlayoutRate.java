package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Cursor;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.SplittableRandom;

/**
 * Prints random games per CPU second, as the C++ yardstick does, once warm. The arguments are a
 * position on one line and a number of games.
 */
public final class PlayoutRate {
  private PlayoutRate() {}

  public static void main(String[] arguments) {
    Cursor cursor = NamedPositions.parse(arguments[0]).cursor();
    int games = Integer.parseInt(arguments[1]);
    rate(cursor, games);
    rate(cursor, games);
    System.out.println(Math.round(rate(cursor, games)));
  }

  private static double rate(Cursor cursor, int games) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    SplittableRandom random = new SplittableRandom(1);
    long start = threads.getCurrentThreadCpuTime();
    for (int game = 0; game < games; game++) {
      cursor.playout(random);
    }
    return games * 1e9 / (threads.getCurrentThreadCpuTime() - start);
  }
}
