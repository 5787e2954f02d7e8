package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterators;
import com.google.common.util.concurrent.AtomicLongMap;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import java.util.Collections;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays uniformly random games.")
final class SimulateCommand extends BaseCommand {
  /** No board has more cells, and rules that capture may not let a game go on for longer. */
  private static final int MAX_PLIES = 1000;

  private static final int DRAW = 2;
  private static final long MAX_GAMES = 1_000_000_000_000_000L;

  /**
   * A cursor's playouts depend on its earlier ones, so each chunk of games gets a cursor and a seed
   * of its own, and the totals do not depend on which thread plays it.
   */
  private static final int CHUNK = 8192;

  @Option(names = "--games", paramLabel = "N", description = "How many (default: 100000).")
  long games = 100_000;

  @Mixin Source.Moves position = new Source.Moves();

  private final AtomicLong handedOut = new AtomicLong();
  private final AtomicLong played = new AtomicLong();
  private final AtomicLongMap<Colour> wins = AtomicLongMap.create();
  private final AtomicLongMap<Integer> lengths = AtomicLongMap.create();

  @Override
  void run() {
    checkArgument(games >= 1 && games <= MAX_GAMES, "--games \"%s\" is not 1 to 10^15", games);
    int count = threadCount();
    Position start = position.position(this);
    long firstSeed =
        (seed == null ? new SplittableRandom() : new SplittableRandom(seed)).nextLong();
    Callable<Object> work = Executors.callable(() -> playChunks(start, firstSeed));
    try (OrderedResults<Object> workers =
        new OrderedResults<>(Collections.nCopies(count, work).stream(), count)) {
      withStatus(() -> Console.progressBar(played.get(), games), () -> Iterators.size(workers));
    } finally {
      handedOut.set(games);
    }
    print(wins.get(Colour.WHITE), wins.get(Colour.BLACK), new TreeMap<>(lengths.asMap()));
  }

  private void playChunks(Position start, long firstSeed) {
    try {
      for (long first; (first = handedOut.getAndAdd(CHUNK)) < games; ) {
        int count = (int) Math.min(CHUNK, games - first);
        playChunk(start.cursor(), new SplittableRandom(firstSeed + first / CHUNK), count);
        played.addAndGet(count);
      }
    } finally {
      handedOut.set(games); // If the rules threw, the other threads stop too.
    }
  }

  @SuppressWarnings("EnumOrdinal") // An index spares the loop a branch that cannot be predicted.
  private void playChunk(Cursor cursor, SplittableRandom random, int count) {
    long[] byWinner = new long[DRAW + 1];
    long[] byLength = new long[MAX_PLIES + 1];
    for (int i = 0; i < count; i++) {
      Colour winner = cursor.playout(random);
      byWinner[winner == null ? DRAW : winner.ordinal()]++;
      byLength[cursor.playoutLength()]++;
    }
    for (Colour side : Colour.values()) {
      wins.addAndGet(side, byWinner[side.ordinal()]);
    }
    for (int plies = 0; plies < byLength.length; plies++) {
      if (byLength[plies] > 0) {
        lengths.addAndGet(plies, byLength[plies]);
      }
    }
  }

  private void print(long white, long black, Map<Integer, Long> byLength) {
    long draws = games - white - black;
    if (json) {
      Json totals = Json.of("games", games).put("white", white).put("black", black);
      println(totals.put("draws", draws).put("lengths", byLength));
      return;
    }
    printShare("games", games);
    printShare("white wins", white);
    printShare("black wins", black);
    printShare("draws", draws);
    println("");
    byLength.forEach((plies, n) -> printShare(GameText.plies(plies), n));
  }

  private void printShare(String label, long count) {
    String number = "%" + Long.toString(games).length() + "s";
    console().out().printf("%10s  " + number + "  %6.2f%%%n", label, count, 100.0 * count / games);
  }
}
