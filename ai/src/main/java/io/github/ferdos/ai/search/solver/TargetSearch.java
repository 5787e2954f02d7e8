package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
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

  private final ParallelSearch search;
  private final NodeBudget budget;

  /** For each side, the search of the game that is easier for it to win, if there is one. */
  private final @Nullable ParallelSearch[] relaxed = new ParallelSearch[2];

  private int reachedBy = ANY_MOVE;

  TargetSearch(
      Supplier<Knowledge> positions, TranspositionTable table, int threads, NodeBudget budget) {
    this.budget = budget;
    search = new ParallelSearch(positions.get(), positions, table, threads, budget);
    for (int side : new int[] {0, 1}) {
      Supplier<Knowledge> copies = () -> positions.get().relaxed(side).orElseThrow();
      relaxed[side] =
          root()
              .relaxed(side)
              .map(game -> new ParallelSearch(game, copies, table, threads, budget))
              .orElse(null);
    }
  }

  /** Returns the calling thread's knowledge, which stands at the position between questions. */
  Knowledge root() {
    return search.root();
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
      Answer answer = ask(easier, move, Scores.ANY_WIN, turn);
      if (answer == cannotWin) {
        return answer;
      }
      easier = answer == Answer.OPEN ? easier : null;
      answer = easier == null ? Answer.OPEN : ask(search, move, target, turn / RELAXED_SHARE);
      if (answer != Answer.OPEN || (easier != null && (turn >= nodes || isSpent()))) {
        return answer;
      }
    }
    return ask(search, move, target, nodes);
  }

  /**
   * Returns the move by which the last target was reached, or {@link #ANY_MOVE} if none is known.
   */
  int reachedBy() {
    return reachedBy;
  }

  boolean isSpent() {
    return budget.isSpent();
  }

  long nodes() {
    long nodes = search.nodes();
    for (ParallelSearch other : relaxed) {
      nodes += other == null ? 0 : other.nodes();
    }
    return nodes;
  }

  private Answer ask(ParallelSearch asked, int move, int target, long nodes) {
    asked.allow(nodes);
    Answer answer = move == ANY_MOVE ? asked.reaches(target) : asked.after(move, target);
    reachedBy = move == ANY_MOVE ? asked.reachedBy() : move;
    return answer;
  }
}
