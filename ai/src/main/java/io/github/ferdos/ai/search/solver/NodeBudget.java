package io.github.ferdos.ai.search.solver;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;

/** What one query may spend, shared by its threads. Once spent, it stays so. */
public final class NodeBudget {
  private final IntUnaryOperator claim;
  private final BooleanSupplier stopped;
  private volatile boolean refused;

  /**
   * Creates a budget.
   *
   * @param claim is asked for a number of nodes, and returns how many it grants
   * @param stopped says whether the time is up or the query is cancelled
   */
  public NodeBudget(IntUnaryOperator claim, BooleanSupplier stopped) {
    this.claim = claim;
    this.stopped = stopped;
  }

  int claim(int nodes) {
    int granted = claim.applyAsInt(nodes);
    if (granted == 0) {
      refused = true;
    }
    return granted;
  }

  /** Returns a part of this budget, which is spent after about so many nodes. */
  public NodeBudget upTo(long nodes) {
    AtomicLong spent = new AtomicLong();
    return new NodeBudget(wanted -> spent.getAndAdd(wanted) < nodes ? claim(wanted) : 0, stopped);
  }

  /** Returns whether nodes have been refused, or the query is stopped. */
  public boolean isSpent() {
    return refused || stopped.getAsBoolean();
  }
}
