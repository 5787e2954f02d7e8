package io.github.ferdos.examples.neural;

import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Provides the player {@code onnx:model=FILE}. */
public final class Onnx implements StrategyProvider {
  private static final Option<String> MODEL = Option.text("model", "model.onnx");
  private static final Option<Integer> BATCH = Option.integer("batch", 8, 1, 4096);
  private static final Option<Double> EXPLORATION = Option.decimal("exploration", 1.5, 0, 100);
  private static final Option<Integer> THREADS = Option.integer("threads", 1, 1, 256);

  private record Version(File file, long modified) {}

  /** A match makes players for every game, so they share their models, which stay loaded. */
  private final Map<Version, Model> models = new ConcurrentHashMap<>();

  @Override
  public String id() {
    return "onnx";
  }

  @Override
  public String description() {
    return "Tree search guided by a neural network in an ONNX file.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(MODEL, BATCH, EXPLORATION, THREADS);
  }

  @Override
  public void checkPlayable(Options options, Position start) {
    model(options).tryOn(start.board().size());
  }

  @Override
  public Strategy create(Options options) {
    return Mcts.builder()
        .network(model(options), options.get(BATCH))
        .exploration(options.get(EXPLORATION))
        .threads(options.get(THREADS))
        .build();
  }

  private Model model(Options options) {
    File file = new File(options.get(MODEL));
    return models.computeIfAbsent(new Version(file, file.lastModified()), any -> new Model(file));
  }
}
