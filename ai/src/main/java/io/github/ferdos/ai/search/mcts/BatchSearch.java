package io.github.ferdos.ai.search.mcts;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.HelperThreads;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.core.engine.Engine;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * A search that a network guides. The caller's thread grows one {@link BatchTree}, and fills a
 * {@link Batch} for each thread, so threads never repeat each other's work.
 */
public final class BatchSearch implements Search {
  /** A network's values are steadier than playouts, so it need explore less. */
  public static final double DEFAULT_EXPLORATION = 1.5;

  private final Knowledge root;
  private final BatchTree tree;
  private final List<Batch> batches;

  /**
   * Sets a search up.
   *
   * @param noise the share of the root's priors that is left to chance
   */
  public BatchSearch(
      Knowledge root,
      Batch.Model model,
      int batchSize,
      double exploration,
      double noise,
      Resources resources,
      SplittableRandom random) {
    this.root = root;
    NodePool pool = new NodePool(resources.maxBytes());
    tree = new BatchTree(root, pool, (float) exploration, noise, random.split());
    batches =
        Stream.generate(() -> new Batch(model, root.engine().area(), batchSize))
            .limit(resources.threads())
            .toList();
  }

  /**
   * Runs searches by one network side by side, with a leaf of each in every batch. It makes no slow
   * test of the moves that they did not try.
   *
   * @param step says whether the search at an index may take a step
   * @return every legal move of each
   */
  public static List<Findings> explore(List<BatchSearch> searches, IntPredicate step) {
    if (searches.isEmpty()) {
      return List.of();
    }
    Engine first = searches.get(0).root.engine();
    for (BatchSearch search : searches) {
      Engine engine = search.root.engine();
      checkArgument(
          engine.columns() == first.columns() && engine.rows() == first.rows(),
          "positions that share a batch must have one size");
    }
    Batch batch = searches.get(0).batches.get(0);
    for (boolean stepped = true; stepped; ) {
      stepped = false;
      for (int i = 0; i < searches.size(); i++) {
        int index = i;
        BatchTree tree = searches.get(i).tree;
        while (!tree.isWaiting() && tree.step(batch, () -> step.test(index))) {
          stepped = true;
        }
        if (batch.isFull() || i == searches.size() - 1) {
          batch.evaluate();
          batch.deliver();
        }
      }
    }
    return searches.stream()
        .map(search -> new AllMoves(search.root, () -> true).extend(search.tree.findings()))
        .toList();
  }

  @Override
  public Findings decide(BooleanSupplier step) {
    return grow(() -> tree.hasChoice() && step.getAsBoolean(), () -> {});
  }

  @Override
  public Findings analyse(
      BooleanSupplier step, BooleanSupplier stopped, Consumer<Findings> watcher) {
    AllMoves all = new AllMoves(root, stopped);
    all.provePruned(tree.findings());
    LatestFindings progress = new LatestFindings();
    Runnable report =
        () -> {
          if (progress.update(tree::findings)) {
            watcher.accept(all.extend(progress.latest()));
          }
        };
    return all.extend(grow(step, report));
  }

  /** Runs {@code afterStep} for each step, but only while no leaf is waiting. */
  private Findings grow(BooleanSupplier step, Runnable afterStep) {
    ExecutorService helpers = Executors.newCachedThreadPool(HelperThreads::newThread);
    try {
      for (int steps = fill(step); steps > 0; steps = fill(step)) {
        evaluate(helpers);
        batches.forEach(Batch::deliver);
        for (int i = 0; i < steps; i++) {
          afterStep.run();
        }
      }
    } finally {
      helpers.shutdown();
      Uninterruptibles.awaitTerminationUninterruptibly(helpers);
    }
    return tree.findings();
  }

  private int fill(BooleanSupplier step) {
    int steps = 0;
    for (Batch batch : batches) {
      while (!batch.isFull() && tree.step(batch, step)) {
        steps++;
      }
    }
    return steps;
  }

  private void evaluate(Executor helpers) {
    List<CompletableFuture<Void>> others =
        batches.stream()
            .skip(1)
            .filter(batch -> !batch.isEmpty())
            .map(batch -> CompletableFuture.runAsync(batch::evaluate, helpers))
            .toList();
    batches.get(0).evaluate();
    try {
      others.forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      throw HelperThreads.rethrown(e);
    }
  }
}
