package io.github.ferdos.ai.search.mcts;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.HelperThreads;
import io.github.ferdos.ai.search.Resources;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Monte Carlo tree search with root parallelisation: each thread grows a {@link Tree} of its own,
 * and their {@link RootMove}s are added up at the end.
 *
 * @param exploration the weight of PUCT's bonus for little-tried moves
 */
public record TreeSearch(double exploration, Resources resources) {
  /** Lower suits a few hundred steps; this gains the most from a longer search. */
  public static final double DEFAULT_EXPLORATION = 3.5;

  /**
   * Searches an unfinished position for as long as {@code step} allows, or until it is proved.
   *
   * @param root the knowledge for the calling thread
   * @param copies gives the knowledge for each further thread
   * @return the best move, or nothing if every move loses at once
   */
  public OptionalInt bestMove(
      Knowledge root, Supplier<Knowledge> copies, SplittableRandom random, BooleanSupplier step) {
    List<Tree> trees = new ArrayList<>();
    for (int i = 0; i < resources.threads(); i++) {
      NodePool pool = new NodePool(resources.maxBytes() / resources.threads());
      trees.add(new Tree(i == 0 ? root : copies.get(), pool, (float) exploration, random.split()));
    }
    try (HelperThreads helpers = new HelperThreads()) {
      BooleanSupplier goOn = () -> !helpers.isDone() && step.getAsBoolean();
      for (Tree tree : trees.subList(1, trees.size())) {
        helpers.start(() -> tree.grow(goOn));
      }
      trees.get(0).grow(goOn);
    }
    Map<Integer, RootMove> moves = new LinkedHashMap<>();
    for (Tree tree : trees) {
      tree.rootMoves().forEach(move -> moves.merge(move.move(), move, RootMove::plus));
    }
    return moves.isEmpty() ? OptionalInt.empty() : OptionalInt.of(RootMove.best(moves.values()));
  }
}
