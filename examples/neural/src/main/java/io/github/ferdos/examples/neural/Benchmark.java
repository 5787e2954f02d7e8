package io.github.ferdos.examples.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtException;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Network;
import io.github.ferdos.classics.Classics;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Measures how many positions a second a search evaluates over whole games, beside ONNX Runtime
 * alone on the same batches. The two take turns, move by move, and are timed in CPU time.
 */
public final class Benchmark {
  private static final int STEPS = 800;
  private static final double SECONDS = 3;

  private record Input(float[] planes, int count) {}

  private final Model model;
  private final Size size;
  private final List<Input> inputs = new ArrayList<>();
  private long positions;
  private long calls;
  private double searching;
  private double alone;

  private Benchmark(Model model, Position start, int batch) throws OrtException {
    this.model = model;
    size = start.board().size();
    Mcts player = Mcts.builder().network(this::evaluate, batch).build();
    for (Position at = start; searching < SECONDS || !at.isOver(); ) {
      at = at.isOver() ? start : at;
      double started = cpuSeconds();
      at = at.play(player.choose(at, Budget.steps(STEPS).withSeed(calls)));
      searching += cpuSeconds() - started;
      runAlone();
    }
  }

  /** Takes a model's file and a position, such as {@code hex 7x7}. */
  public static void main(String[] args) throws OrtException {
    if (args.length != 2) {
      System.err.println("give a model's file and a position, such as: model.onnx 'hex 7x7'");
      System.exit(2);
    }
    Model model = new Model(new File(args[0]));
    Position start = Position.parse(args[1], Classics.addTo(Variants.load()));
    new Benchmark(model, start, 8); // For the compiler.
    System.out.println("batch  mean batch  in a search  runtime alone  our share");
    for (int batch : List.of(1, 8, 32)) {
      Benchmark run = new Benchmark(model, start, batch);
      System.out.printf(
          "%5d  %10.1f  %9.0f/s  %11.0f/s  %8.0f%%%n",
          batch,
          run.positions / (double) run.calls,
          run.positions / run.searching,
          run.positions / run.alone,
          100 * (1 - run.alone / run.searching));
    }
  }

  private Network.Output evaluate(float[] planes, int count, Size board) {
    inputs.add(new Input(planes.clone(), count));
    return model.evaluate(planes, count, board);
  }

  private void runAlone() throws OrtException {
    for (Input input : inputs) {
      try (OnnxTensor tensor = model.tensor(input.planes, input.count, size)) {
        double started = cpuSeconds();
        model.session.run(Map.of(Model.INPUT, tensor)).close();
        alone += cpuSeconds() - started;
      }
      positions += input.count;
      calls++;
    }
    inputs.clear();
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
