package io.github.ferdos.ai.search.mcts;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** One Monte Carlo tree search of an unfinished position. */
public interface Search {
  /**
   * Searches for as long as {@code step} allows and more steps can change the move.
   *
   * @return the moves that were worth trying, which may be none if every move loses
   */
  Findings decide(BooleanSupplier step);

  /**
   * Searches for as long as {@code step} allows and the position is not proved.
   *
   * @param stopped whether there is no time left even for work that takes no step
   * @param watcher is told the findings now and then, on this thread
   * @return every legal move
   */
  Findings analyse(BooleanSupplier step, BooleanSupplier stopped, Consumer<Findings> watcher);
}
