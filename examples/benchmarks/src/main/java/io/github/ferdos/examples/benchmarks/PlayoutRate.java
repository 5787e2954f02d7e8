package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Cursor;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Prints random games per CPU second, as the C++ yardstick does, once warm. The arguments are a
 * position on one line, and a number of games or 0 for half a second's worth. With a third, the JVM
 * first plays several other kinds of rules, as a server's has.
 */
public final class PlayoutRate {
  private static final List<String> CROWD =
      List.of("hex 11", "hex 19", "othello", "wild", "tally", "nogo", "own-five");

  private PlayoutRate() {}

  public static void main(String[] arguments) {
    for (String other : arguments.length > 2 ? CROWD : List.<String>of()) {
      rate(NamedPositions.parse(other).cursor(), 3000);
    }
    Cursor cursor = NamedPositions.parse(arguments[0]).cursor();
    int games = Integer.parseInt(arguments[1]);
    double rate = 1000;
    for (int round = games > 0 ? 3 : 6; round > 0; round--) {
      rate = rate(cursor, games > 0 ? games : (int) (rate / 2));
    }
    System.out.println(Math.round(rate));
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
