package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Random games, and single moves on a cursor and on a position. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class EngineBenchmark extends ShortRuns {
  @Param({"normal 5", "normal 9", "normal 19", "own 5", "shapes 15"})
  public String game;

  private final SplittableRandom random = new SplittableRandom(1);
  private Position start;
  private Cursor cursor;
  private Move[] moves;
  private int next;

  @Setup
  public void prepare() {
    start = NamedPositions.parse(game);
    cursor = start.cursor();
    moves = start.legalMoves().subList(0, 16).toArray(Move[]::new);
  }

  @Benchmark
  public @Nullable Colour playout() {
    return cursor.playout(random);
  }

  @Benchmark
  public boolean playAndUndo() {
    cursor.play(Cursor.encode(moves[next++ & 15]));
    boolean over = cursor.isOver();
    cursor.undo();
    return over;
  }

  @Benchmark
  public Position positionPlay() {
    return start.play(moves[next++ & 15]);
  }
}
