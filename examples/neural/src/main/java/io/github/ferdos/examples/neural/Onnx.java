package io.github.ferdos.examples.neural;

import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import java.io.File;
import java.util.List;

/** Provides the player {@code onnx:model=FILE}. */
public final class Onnx implements StrategyProvider {
  private static final Option<String> MODEL = Option.text("model", "model.onnx");
  private static final Option<Integer> BATCH = Option.integer("batch", 8, 1, 4096);
  private static final Option<Double> EXPLORATION = Option.decimal("exploration", 1.5, 0, 100);
  private static final Option<Integer> THREADS = Option.integer("threads", 1, 1, 256);

  private final Models models = new Models();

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
    try (Models.Loan loan = borrow(options)) {
      loan.checkPlayable(start);
      loan.model.tryOn(start.board().size());
    }
  }

  @Override
  public Strategy create(Options options) {
    Models.Loan loan = borrow(options);
    return Mcts.builder()
        .network(loan, options.get(BATCH))
        .exploration(options.get(EXPLORATION))
        .threads(options.get(THREADS))
        .onClose(loan::close)
        .build();
  }

  private Models.Loan borrow(Options options) {
    return models.borrow(new File(options.get(MODEL)));
  }
}
