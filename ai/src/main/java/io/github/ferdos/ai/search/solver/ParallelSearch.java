package io.github.ferdos.ai.search.solver;

import com.google.common.math.LongMath;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.HelperThreads;
import io.github.ferdos.ai.search.solver.NullWindowSearch.BusyMoves;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about the moves of one position. When a question proves hard, more threads
 * search the same tree, by Weill's ABDADA: they share the table, each puts off the {@link
 * BusyMoves}, and the first to finish answers.
 */
final class ParallelSearch {
  /** The budget is polled once in this many nodes, which take some microseconds. */
  private static final int BATCH = 32;

  /** A question is hard after this many batches, which take about as long as starting a thread. */
  private static final int BATCHES_ALONE = 64;

  private final Supplier<Knowledge> positions;
  private final TranspositionTable table;
  private final int threads;
  private final NodeBudget budget;
  private final @Nullable BusyMoves busy;
  private final Knowledge root;
  private final NullWindowSearch search;
  private final AtomicLong helperNodes = new AtomicLong();
  private final int[] candidates;
  private long lastNode = TargetSearch.NO_LIMIT;
  private int reachedBy;

  // The question in hand.
  private int move;
  private int target;
  private long batches;
  private @Nullable HelperThreads helpers;
  private volatile Answer helperAnswer = Answer.OPEN;

  /** Takes the calling thread's knowledge of the position, and a source for each further one. */
  ParallelSearch(
      Knowledge root,
      Supplier<Knowledge> positions,
      TranspositionTable table,
      int threads,
      NodeBudget budget) {
    this.positions = positions;
    this.table = table;
    this.threads = threads;
    this.budget = budget;
    busy = threads > 1 ? new BusyMoves() : null;
    this.root = root;
    candidates = root.engine().newMoveArray();
    search = new NullWindowSearch(root, table, this::nextBatch, budget::isSpent, busy);
  }

  /** Returns the calling thread's knowledge, which stands at the position between questions. */
  Knowledge root() {
    return root;
  }

  /** Makes the questions from now on give up when the calling thread has taken so many nodes. */
  void allow(long nodes) {
    lastNode = LongMath.saturatedAdd(search.nodes(), nodes);
  }

  /** Says whether the side to move reaches a score; open if the search gave up. */
  Answer reaches(int target) {
    reachedBy = TargetSearch.ANY_MOVE;
    Answer answer = root.test(target);
    if (answer != Answer.OPEN) {
      return answer;
    }
    answer = Answer.NO;
    int count = root.candidates(target, candidates);
    if (root.triesEveryMove()) {
      // Such a root is as costly as any node, and has no order but from the look-ahead.
      batches = 0;
      helpers = null;
      if (!search.takeNode()) {
        return Answer.OPEN;
      }
      count =
          root.isWorthLookingAhead(target) ? search.lookAhead(candidates, count, target, 0) : count;
    }
    if (count == NullWindowSearch.REACHED) {
      reachedBy = Candidate.move(candidates[0]);
      return Answer.YES;
    }
    for (int i = 0; i < count && answer == Answer.NO; i++) {
      reachedBy = Candidate.bringBest(candidates, i, count);
      answer = after(reachedBy, target);
    }
    return answer;
  }

  /** Returns the move by which {@link #reaches} last said yes, if it took one. */
  int reachedBy() {
    return reachedBy;
  }

  /** Says whether the side to move reaches a score by this move; open if the search gave up. */
  Answer after(int move, int target) {
    this.move = move;
    this.target = target;
    batches = 0;
    helpers = null;
    helperAnswer = Answer.OPEN;
    Answer answer;
    try {
      answer = search.after(move, target);
    } finally {
      stopHelpers();
    }
    return answer == Answer.OPEN ? helperAnswer : answer;
  }

  long nodes() {
    return search.nodes() + helperNodes.get();
  }

  private int nextBatch() {
    if (++batches == BATCHES_ALONE && threads > 1) {
      HelperThreads started = new HelperThreads();
      helpers = started;
      for (int i = 1; i < threads; i++) {
        started.start(() -> help(started));
      }
    }
    boolean done = search.nodes() >= lastNode || (helpers != null && helpers.isDone());
    return done ? 0 : budget.claim(BATCH);
  }

  private void help(HelperThreads group) {
    NullWindowSearch helper =
        new NullWindowSearch(
            positions.get(),
            table,
            () -> group.isDone() ? 0 : budget.claim(BATCH),
            budget::isSpent,
            busy);
    Answer answer = helper.after(move, target);
    helperNodes.addAndGet(helper.nodes());
    if (answer != Answer.OPEN) {
      helperAnswer = answer;
    }
  }

  private void stopHelpers() {
    if (helpers != null) {
      helpers.close();
    }
  }
}
