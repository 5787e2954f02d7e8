package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Random games, and single moves on a cursor and on a position. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class EngineBenchmark {
  @Param({"normal 5", "normal 9", "normal 19", "own 5"})
  public String game;

  private final SplittableRandom random = new SplittableRandom(1);
  private Position start;
  private Cursor cursor;
  private Move[] moves;
  private int next;

  @Setup
  public void prepare() {
    start = Games.parse(game);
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
