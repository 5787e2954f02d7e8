package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.concurrent.atomic.LongAdder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Steps of the tree search and nodes of the solver, in positions that neither can finish. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class SearchBenchmark extends ShortRuns {
  private static final int STEPS = 10_000;
  private static final int NODES = 100_000;

  @Param({"misere 7 a1", "misere 9 a1", "own 7 a1"})
  public String game;

  private final Strategy mcts = Strategies.mcts();
  private Position position;

  @Setup
  public void prepare() {
    position = NamedPositions.parse(game);
    LongAdder spent = new LongAdder();
    mcts.choose(position, Budget.steps(STEPS).withSeed(1).withStepCounter(spent));
    if (spent.sum() + solverNode() != STEPS + NODES) {
      throw new IllegalStateException(game + " is settled early, which would inflate the rates");
    }
  }

  @Benchmark
  @OperationsPerInvocation(STEPS)
  public Move mctsStep() {
    return mcts.choose(position, Budget.steps(STEPS).withSeed(1));
  }

  @Benchmark
  @OperationsPerInvocation(NODES)
  public long solverNode() {
    return Solver.create().solveWinner(position, Budget.steps(NODES)).nodes();
  }
}
