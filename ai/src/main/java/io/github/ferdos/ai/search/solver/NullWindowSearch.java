package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's alpha-beta search with a null window: a depth-first proof that the side to move can,
 * or cannot, reach one score.
 */
final class NullWindowSearch {
  /** Scratch space for one ply. */
  private record Frame(int[] candidates, long[] key) {}

  static final int REACHED = -1;

  private final Knowledge knowledge;
  private final Engine engine;
  private final boolean slow;
  private final boolean triesEveryMove;
  private final TranspositionTable table;
  private final IntSupplier nextBatch;
  private final BooleanSupplier spent;
  private final @Nullable BusyMoves busy;
  private final List<Frame> frames = new ArrayList<>();
  private int credit;
  private long nodes;

  /**
   * Whether the latest answer is known to rest on no draw: a yes is a win, and a no is a loss. The
   * table is told so, and a side that cannot win is then not searched again for a draw.
   */
  private boolean decisive;

  /** What the knowledge thought of the latest move that a look-ahead left open, for its mover. */
  private int priority;

  /**
   * Creates a search.
   *
   * @param nextBatch grants some more nodes, or none to stop the search
   * @param spent says whether to stop at once; only slow knowledge asks
   * @param busy shared with the other threads, if there are any
   */
  NullWindowSearch(
      Knowledge knowledge,
      TranspositionTable table,
      IntSupplier nextBatch,
      BooleanSupplier spent,
      @Nullable BusyMoves busy) {
    this.knowledge = knowledge;
    this.table = table;
    this.nextBatch = nextBatch;
    this.spent = spent;
    this.busy = busy;
    engine = knowledge.engine();
    slow = knowledge.tuning().slow();
    triesEveryMove = knowledge.triesEveryMove();
  }

  long nodes() {
    return nodes;
  }

  /** Returns the answer for the side that plays this move; open only if the search was stopped. */
  Answer after(int move, int target) {
    return after(move, target, 0, true);
  }

  /** Unless {@code deep}, it asks only the knowledge and the table. */
  private Answer after(int move, int target, int depth, boolean deep) {
    int side = engine.side();
    knowledge.play(move);
    boolean again = engine.side() == side;
    int next = again ? target : Scores.denial(target);
    // Where no game is drawn, "not lost" is "won"; asking it one way lets the table answer both.
    next = next == Scores.DRAW && !knowledge.canDraw() ? Scores.ANY_WIN : next;
    Answer answer = prove(next, depth, deep);
    knowledge.undo();
    priority = again ? priority : -priority;
    return again ? answer : answer.flip();
  }

  /**
   * Tries the moves best first; after the first, one that another thread is on is left to last. It
   * is one long method so that the JIT compiler does not inline the recursion, which takes seconds.
   */
  private Answer prove(int target, int depth, boolean deep) {
    if (slow && !engine.isOver() && spent.getAsBoolean()) {
      return Answer.OPEN;
    }
    boolean aboutDraw = triesEveryMove && (target == Scores.ANY_WIN || target == Scores.DRAW);
    Answer answer = knowledge.test(target);
    if (answer != Answer.OPEN || (deep && !takeNode())) {
      decisive =
          aboutDraw
              && (target == decisiveTarget(answer)
                  || knowledge.test(decisiveTarget(answer)) == answer);
      return answer;
    }
    if (depth == frames.size()) {
      frames.add(new Frame(engine.newMoveArray(), new long[knowledge.keyWords()]));
    }
    long[] key = frames.get(depth).key;
    int tag = knowledge.key(target, key);
    boolean keyed = tag != Knowledge.NO_KEY;
    long hash = keyed ? TranspositionTable.hash(key, tag) : 0;
    answer = keyed ? table.test(key, tag, hash, knowledge.storedTarget(target)) : Answer.OPEN;
    if (answer != Answer.OPEN || !deep) {
      decisive =
          aboutDraw
              && keyed
              && table.test(key, tag, hash, knowledge.storedTarget(decisiveTarget(answer)))
                  == answer;
      priority = answer == Answer.OPEN ? knowledge.standing() : 0;
      return answer;
    }
    long before = nodes;
    int[] moves = frames.get(depth).candidates;
    int count = knowledge.candidates(target, moves);
    decisive = true;
    if (count > 1 && knowledge.isWorthLookingAhead(target)) {
      count = lookAhead(moves, count, target, depth + 1);
    }
    boolean allDecisive = decisive;
    int deferred = 0;
    answer = count == REACHED ? Answer.YES : Answer.NO;
    for (int i = 0; i < count + deferred && answer == Answer.NO; i++) {
      int move = i < count ? Candidate.bringBest(moves, i, count) : moves[i - count];
      boolean optional = i > 0 && i < count;
      if (optional && knowledge.isDominated(move, moves, i)) {
        continue;
      }
      BusyMoves shared = optional && keyed && depth < BusyMoves.MAX_DEPTH ? busy : null;
      if (shared != null && !shared.claim(hash, move)) {
        moves[deferred++] = move;
        continue;
      }
      answer = after(move, target, depth + 1, true);
      if (shared != null) {
        shared.release(hash, move);
      }
      if (answer == Answer.YES) {
        knowledge.learn(move, target);
      }
      allDecisive &= decisive;
    }
    decisive = aboutDraw && (answer == Answer.YES ? decisive : allDecisive);
    if (keyed && answer != Answer.OPEN) {
      int proved = knowledge.storedTarget(decisive ? decisiveTarget(answer) : target);
      table.store(key, tag, hash, proved, answer == Answer.YES, nodes - before);
    }
    return answer;
  }

  /** Returns the target on which this answer rules a draw out. */
  private static int decisiveTarget(Answer answer) {
    return answer == Answer.YES ? Scores.ANY_WIN : Scores.DRAW;
  }

  /**
   * Looks at every move without searching any, as in an enhanced transposition cutoff. Returns
   * {@link #REACHED} if one reaches the target, and puts it first; or else keeps the open ones,
   * each with its {@linkplain Knowledge#standing standing} added to its priority, and counts them.
   */
  int lookAhead(int[] moves, int count, int target, int depth) {
    int open = 0;
    boolean allDecisive = true;
    for (int i = 0; i < count; i++) {
      Answer answer = after(Candidate.bringBest(moves, i, count), target, depth, false);
      if (answer == Answer.YES) {
        moves[0] = moves[i];
        return REACHED;
      }
      moves[open] = Candidate.plus(moves[i], priority);
      open += answer == Answer.OPEN ? 1 : 0;
      allDecisive &= decisive || answer == Answer.OPEN;
    }
    decisive = allDecisive;
    return open;
  }

  /** Counts a node, unless the search must stop. */
  boolean takeNode() {
    if (credit == 0 && (credit = nextBatch.getAsInt()) == 0) {
      return false;
    }
    credit--;
    nodes++;
    return true;
  }

  /**
   * The moves that some thread is searching now, so that the others take different ones first. It
   * changes only the order of moves, so hashes will do.
   */
  static final class BusyMoves {
    /** Deeper subtrees are too small to be worth sharing out. */
    static final int MAX_DEPTH = 14;

    /** Far more than the moves that a few threads hold, so that they seldom share a slot. */
    private final AtomicLongArray slots = new AtomicLongArray(1 << 12);

    /** Returns false if another thread has the move. */
    boolean claim(long position, int move) {
      long mark = position + move;
      return slots.getAndSet(slot(mark), mark) != mark;
    }

    void release(long position, int move) {
      long mark = position + move;
      slots.compareAndSet(slot(mark), mark, 0);
    }

    private int slot(long mark) {
      return (int) mark & (slots.length() - 1);
    }
  }
}
