package io.github.ferdos.ai.search.solver;

import com.google.common.math.LongMath;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.HelperThreads;
import io.github.ferdos.ai.search.solver.NullWindowSearch.BusyMoves;
import io.github.ferdos.core.Position;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a position reaches a target, by one move or by any. Where the question is only
 * whether a side can win, and the knowledge has a {@linkplain Knowledge#relaxed relaxed} game, that
 * game may say no far sooner. It may also be far harder, so the two searches take turns, each turn
 * twice as long as the last. The table keeps what a turn has proved for the next.
 */
final class TargetSearch {
  /** In place of a move: whichever is best. */
  static final int ANY_MOVE = -1;

  /** In place of a number of nodes: as many as the budget has. */
  static final long NO_LIMIT = Long.MAX_VALUE;

  /** The nodes in the first turn, which take about a millisecond. */
  static final long FIRST_TURN = 1024;

  /**
   * When it settles a question the relaxed game is much the quicker, so it has the longer turns.
   */
  private static final int RELAXED_SHARE = 4;

  private final Query.Context context;
  private final ParallelSearch search;

  /** For each side, the search of the game that is easier for it to win, if there is one. */
  private final @Nullable ParallelSearch[] relaxed = new ParallelSearch[2];

  private int reachedBy = ANY_MOVE;

  TargetSearch(Position position, Query.Context context) {
    this.context = context;
    search = new ParallelSearch(Games.knowledge(position), () -> Games.knowledge(position));
    for (int side : new int[] {0, 1}) {
      Supplier<Knowledge> copies = () -> Games.knowledge(position).relaxed(side).orElseThrow();
      relaxed[side] =
          root().relaxed(side).map(game -> new ParallelSearch(game, copies)).orElse(null);
    }
  }

  /** Returns the calling thread's knowledge, which stands at the position between questions. */
  Knowledge root() {
    return search.root;
  }

  /** Returns an answer, which is open if the budget or about so many nodes did not suffice. */
  Answer reaches(int move, int target, long nodes) {
    int mover = root().engine().side();
    ParallelSearch easier =
        target == Scores.ANY_WIN
            ? relaxed[mover]
            : target == Scores.DRAW ? relaxed[mover ^ 1] : null;
    Answer cannotWin = target == Scores.ANY_WIN ? Answer.NO : Answer.YES;
    long turn = Math.min(nodes, FIRST_TURN);
    for (; easier != null; turn *= 2) {
      Answer answer = easier.ask(move, Scores.ANY_WIN, turn);
      if (answer == cannotWin) {
        return answer;
      }
      easier = answer == Answer.OPEN ? easier : null;
      answer = easier == null ? Answer.OPEN : search.ask(move, target, turn / RELAXED_SHARE);
      if (answer != Answer.OPEN
          || (easier != null && (turn >= nodes || context.budget().isSpent()))) {
        return answer;
      }
    }
    return search.ask(move, target, nodes);
  }

  /**
   * Returns the move by which the last target was reached, or {@link #ANY_MOVE} if none is known.
   */
  int reachedBy() {
    return reachedBy;
  }

  long nodes() {
    long nodes = search.nodes();
    for (ParallelSearch other : relaxed) {
      nodes += other == null ? 0 : other.nodes();
    }
    return nodes;
  }

  /**
   * Answers questions about the moves of one position. When a question proves hard, more threads
   * search the same tree, by Weill's ABDADA: they share the table, each puts off the {@link
   * BusyMoves}, and the first to finish answers.
   */
  private final class ParallelSearch {
    /** The budget is polled once in this many nodes, which take some microseconds. */
    private static final int BATCH = 32;

    /**
     * A question is hard after this many batches, which take about as long as starting a thread.
     */
    private static final int BATCHES_ALONE = 64;

    private final Supplier<Knowledge> positions;
    private final @Nullable BusyMoves busy = context.threads() > 1 ? new BusyMoves() : null;
    private final Knowledge root;
    private final NullWindowSearch search;
    private final AtomicLong helperNodes = new AtomicLong();
    private final int[] candidates;

    // The question in hand.
    private int move;
    private int target;
    private long lastNode;
    private long batches;
    private @Nullable HelperThreads helpers;
    private volatile Answer helperAnswer = Answer.OPEN;

    /** Takes the calling thread's knowledge of the position, and a source for each further one. */
    ParallelSearch(Knowledge root, Supplier<Knowledge> positions) {
      this.root = root;
      this.positions = positions;
      candidates = root.engine().newMoveArray();
      search = newSearch(root, this::nextBatch);
    }

    private NullWindowSearch newSearch(Knowledge knowledge, IntSupplier nextBatch) {
      return new NullWindowSearch(
          knowledge, context.table(), nextBatch, context.budget()::isSpent, busy);
    }

    /** Gives up, with an open answer, when the calling thread has taken so many nodes. */
    Answer ask(int move, int target, long nodes) {
      lastNode = LongMath.saturatedAdd(search.nodes(), nodes);
      reachedBy = move;
      return move == ANY_MOVE ? byAnyMove(target) : after(move, target);
    }

    private Answer byAnyMove(int target) {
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
            root.isWorthLookingAhead(target)
                ? search.lookAhead(candidates, count, target, 0)
                : count;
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

    private Answer after(int move, int target) {
      this.move = move;
      this.target = target;
      batches = 0;
      helpers = null;
      helperAnswer = Answer.OPEN;
      Answer answer;
      try {
        answer = search.after(move, target);
      } finally {
        if (helpers != null) {
          helpers.close();
        }
      }
      return answer == Answer.OPEN ? helperAnswer : answer;
    }

    long nodes() {
      return search.nodes() + helperNodes.get();
    }

    private int nextBatch() {
      if (++batches == BATCHES_ALONE && context.threads() > 1) {
        HelperThreads started = new HelperThreads();
        helpers = started;
        for (int i = 1; i < context.threads(); i++) {
          started.start(() -> help(started));
        }
      }
      boolean done = search.nodes() >= lastNode || (helpers != null && helpers.isDone());
      return done ? 0 : context.budget().claim(BATCH);
    }

    private void help(HelperThreads group) {
      NullWindowSearch helper =
          newSearch(positions.get(), () -> group.isDone() ? 0 : context.budget().claim(BATCH));
      Answer answer = helper.after(move, target);
      helperNodes.addAndGet(helper.nodes());
      if (answer != Answer.OPEN) {
        helperAnswer = answer;
      }
    }
  }
}
