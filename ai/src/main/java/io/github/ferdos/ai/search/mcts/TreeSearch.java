package io.github.ferdos.ai.search.mcts;

import com.google.common.collect.Lists;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.ai.search.HelperThreads;
import io.github.ferdos.ai.search.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * One Monte Carlo tree search of an unfinished position, with root parallelisation: each thread
 * grows a {@link Tree} of its own, and their {@link Findings} are added up.
 */
public final class TreeSearch implements Search {
  /** Lower suits a few hundred steps; this gains the most from a longer search. */
  public static final double DEFAULT_EXPLORATION = 3.5;

  private final Knowledge root;
  private final List<Tree> trees = new ArrayList<>();

  /**
   * Sets a search up.
   *
   * @param guides one for each thread, the caller's first
   * @param exploration the weight of PUCT's bonus for little-tried moves
   * @param noise the share of the root's priors that is left to chance
   */
  public TreeSearch(
      List<Guide> guides,
      double exploration,
      double noise,
      Resources resources,
      SplittableRandom random) {
    root = guides.get(0).knowledge();
    for (Guide guide : guides) {
      NodePool pool = new NodePool(resources.maxBytes() / resources.threads());
      trees.add(new Tree(guide, pool, (float) exploration, noise, random.split()));
    }
  }

  @Override
  public Findings decide(BooleanSupplier step) {
    return grow(step, thread -> {}, trees.get(0).hasChoice());
  }

  @Override
  public Findings analyse(
      BooleanSupplier step, BooleanSupplier stopped, Consumer<Findings> watcher) {
    AllMoves all = new AllMoves(root, stopped);
    all.provePruned(trees.get(0).findings());
    List<LatestFindings> progress = trees.stream().map(tree -> new LatestFindings()).toList();
    IntConsumer report =
        thread -> {
          if (progress.get(thread).update(trees.get(thread)::findings) && thread == 0) {
            watcher.accept(
                all.extend(Findings.sum(Lists.transform(progress, LatestFindings::latest))));
          }
        };
    return all.extend(grow(step, report, true));
  }

  /** As {@link #analyse}, with no watcher, and no slow test of the moves that it did not try. */
  public Findings explore(BooleanSupplier step) {
    return new AllMoves(root, () -> true).extend(grow(step, thread -> {}, true));
  }

  private Findings grow(BooleanSupplier step, IntConsumer afterStep, boolean pastFirstStep) {
    try (HelperThreads helpers = new HelperThreads()) {
      IntConsumer grow =
          thread -> {
            Tree tree = trees.get(thread);
            while (!helpers.isDone() && step.getAsBoolean() && tree.step() && pastFirstStep) {
              afterStep.accept(thread);
            }
          };
      for (int i = 1; i < trees.size(); i++) {
        int thread = i;
        helpers.start(() -> grow.accept(thread));
      }
      grow.accept(0);
    }
    List<Findings> parts = new ArrayList<>();
    for (Tree tree : trees) {
      parts.add(tree.findings());
    }
    return Findings.sum(parts);
  }
}
