package io.github.ferdos.ai.proof;

import io.github.ferdos.ai.model.Candidate;
import io.github.ferdos.ai.model.ExactKey;
import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.ai.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One thread's depth-first proof that the side to move can or cannot reach a score. */
final class Search {
  /** Scratch space for one ply. */
  private record Frame(int[] candidates, long[] key) {}

  private final State state;
  private final Table table;
  private final IntSupplier refill;
  private final @Nullable Claims claims;
  private final List<Frame> frames = new ArrayList<>();
  private int credit;
  private long nodes;

  /**
   * Creates a search.
   *
   * @param refill grants some more nodes, or none to stop the search
   * @param claims shared with the other threads, if there are any
   */
  Search(State state, Table table, IntSupplier refill, @Nullable Claims claims) {
    this.state = state;
    this.table = table;
    this.refill = refill;
    this.claims = claims;
  }

  long nodes() {
    return nodes;
  }

  /** Returns the verdict for the side that plays this move; open only if the search was stopped. */
  Verdict after(int move, int target) {
    return after(move, target, 0);
  }

  private Verdict after(int move, int target, int depth) {
    int side = state.side();
    state.play(move);
    boolean again = state.side() == side;
    int next = again ? target : Score.denial(target);
    // Where no game is drawn, "not lost" is "won"; asking it one way lets the table answer both.
    Verdict verdict = prove(next == Score.DRAW && !state.canDraw() ? Score.ANY_WIN : next, depth);
    state.undo();
    return again ? verdict : verdict.flip();
  }

  /**
   * Tries the moves best first; after the first, one that another thread is on is left to last. It
   * is one long method so that the JIT compiler does not inline the recursion, which takes seconds.
   */
  private Verdict prove(int target, int depth) {
    Verdict verdict = state.test(target);
    if (verdict != Verdict.OPEN || !takeNode()) {
      return verdict;
    }
    if (depth == frames.size()) {
      frames.add(new Frame(new int[state.maxMoves()], new long[state.keyWords()]));
    }
    long[] key = frames.get(depth).key;
    boolean keyed = state.key(target, key);
    long hash = keyed ? ExactKey.hash(key) : 0;
    verdict = keyed ? table.test(key, hash, target) : Verdict.OPEN;
    if (verdict != Verdict.OPEN) {
      return verdict;
    }
    long before = nodes;
    int[] moves = frames.get(depth).candidates;
    int count = state.candidates(moves);
    int deferred = 0;
    verdict = Verdict.NO;
    for (int i = 0; i < count + deferred && verdict == Verdict.NO; i++) {
      int move = i < count ? Candidate.bringBest(moves, i, count) : moves[i - count];
      boolean optional = i > 0 && i < count;
      if (optional && state.isDominated(move, moves, i)) {
        continue;
      }
      Claims shared = optional && keyed && depth < Claims.MAX_DEPTH ? claims : null;
      if (shared != null && !shared.claim(hash, move)) {
        moves[deferred++] = move;
        continue;
      }
      verdict = after(move, target, depth + 1);
      if (shared != null) {
        shared.release(hash, move);
      }
    }
    if (keyed && verdict != Verdict.OPEN) {
      table.store(key, hash, target, verdict == Verdict.YES, nodes - before);
    }
    return verdict;
  }

  private boolean takeNode() {
    if (credit == 0 && (credit = refill.getAsInt()) == 0) {
      return false;
    }
    credit--;
    nodes++;
    return true;
  }
}
