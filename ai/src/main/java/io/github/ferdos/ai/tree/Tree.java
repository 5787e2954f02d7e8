package io.github.ferdos.ai.tree;

import io.github.ferdos.ai.model.Candidate;
import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.ai.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One thread's search: PUCT with the state's merits as priors, and proofs passed up the tree.
 *
 * <p>A node is a block in the pool: a header, then its edges, best prior first. Results run from -1
 * to 1, and an edge's are for the side that plays it, who may also play the next.
 */
final class Tree {
  static final int[] W = io.github.ferdos.ai.model.Tune.of("t", 1, 20, 64);
  private static final int COUNT = 0;
  private static final int NODE_VISITS = 1;
  private static final int NODE_TOTAL = 2;
  private static final int HEADER = 3;

  private static final int MOVE = 0;
  private static final int PRIOR = 1;
  private static final int VISITS = 2;
  private static final int TOTAL = 3;
  private static final int CHILD = 4;
  private static final int PROOF = 5;
  private static final int EDGE = 6;

  /** In place of a result: nothing is proved. */
  private static final int OPEN = 2;

  private final State state;
  private final Pool pool;
  private final float exploration;
  private final SplittableRandom random;
  private final int[] candidates;
  private final int root;

  /** What the latest descent proved about the node that it returned from. */
  private int proof = OPEN;

  Tree(State state, Pool pool, float exploration, SplittableRandom random) {
    this.state = state;
    this.pool = pool;
    this.exploration = exploration;
    this.random = random;
    candidates = new int[state.maxMoves()];
    pool.clear();
    root = expand();
  }

  void step() {
    if (header(COUNT) > 0) {
      descend(root);
    }
  }

  /** Returns whether more steps cannot change the move, or would overflow the counts. */
  boolean isSettled() {
    return proof != OPEN || header(COUNT) <= 1 || header(NODE_VISITS) == Integer.MAX_VALUE;
  }

  List<Vote> votes() {
    int[] page = pool.page(root);
    List<Vote> votes = new ArrayList<>();
    for (int i = 0; i < header(COUNT); i++) {
      int edge = Pool.offset(root) + HEADER + i * EDGE;
      int proved = page[edge + PROOF];
      votes.add(
          new Vote(
              page[edge + MOVE],
              proved == OPEN ? -1 : proved,
              proved == OPEN ? 1 : proved,
              page[edge + VISITS]));
    }
    return votes;
  }

  private int header(int field) {
    return pool.page(root)[Pool.offset(root) + field];
  }

  /** Runs one playout below a node, and returns its result for the side to move. */
  private int descend(int address) {
    int[] page = pool.page(address);
    int node = Pool.offset(address);
    int edge = select(page, node);
    int result = page[edge + PROOF];
    if (result == OPEN) {
      int side = state.side();
      state.play(page[edge + MOVE]);
      int sign = state.side() == side ? 1 : -1;
      result = sign * follow(page, edge);
      state.undo();
      page[edge + PROOF] = proof == OPEN ? OPEN : result;
    }
    page[edge + VISITS]++;
    page[edge + TOTAL] += result;
    page[node + NODE_VISITS]++;
    page[node + NODE_TOTAL] += result;
    proof = page[edge + PROOF] == OPEN ? OPEN : proofOf(page, node);
    return proof == OPEN ? result : proof;
  }

  private int follow(int[] page, int edge) {
    if (page[edge + VISITS] == 0) {
      proof = staticProof();
      if (proof != OPEN) {
        return proof;
      }
    }
    if (page[edge + CHILD] == Pool.NONE && page[edge + VISITS] >= W[0]) {
      page[edge + CHILD] = expand();
    }
    if (page[edge + CHILD] != Pool.NONE) {
      return descend(page[edge + CHILD]);
    }
    proof = OPEN;
    return state.playout(random);
  }

  private int staticProof() {
    Verdict wins = state.test(Score.ANY_WIN);
    if (wins != Verdict.NO) {
      return wins == Verdict.YES ? 1 : OPEN;
    }
    Verdict draws = state.canDraw() ? state.test(Score.DRAW) : Verdict.NO;
    return draws == Verdict.YES ? 0 : draws == Verdict.NO ? -1 : OPEN;
  }

  private static int proofOf(int[] page, int node) {
    int best = -1;
    for (int i = 0; i < page[node + COUNT]; i++) {
      int proved = page[node + HEADER + i * EDGE + PROOF];
      if (proved == 1) {
        return 1;
      }
      best = Math.max(best, proved);
    }
    return best;
  }

  private int select(int[] page, int node) {
    int visits = page[node + NODE_VISITS];
    float urge = exploration * (float) Math.sqrt(visits + 1);
    int best = node + HEADER;
    float bestScore = Float.NEGATIVE_INFINITY;
    int end = node + HEADER + page[node + COUNT] * EDGE;
    for (int edge = node + HEADER; edge < end; edge += EDGE) {
      int tries = page[edge + VISITS];
      int proved = page[edge + PROOF];
      if (proved == -1) {
        continue;
      }
      float mean =
          tries == 0
              ? page[node + NODE_TOTAL] / (visits + 1f) - W[1] / 100f
              : proved == 0 ? 0 : (float) page[edge + TOTAL] / tries;
      float score = mean + urge * Float.intBitsToFloat(page[edge + PRIOR]) / (tries + 1);
      if (score > bestScore) {
        bestScore = score;
        best = edge;
      }
      if (tries == 0) {
        break; // Edges are tried in order, so the rest are untried too, with no better prior.
      }
    }
    return best;
  }

  private int expand() {
    int count = state.candidates(candidates);
    int address = pool.allocate(HEADER + count * EDGE);
    if (address == Pool.NONE) {
      return address;
    }
    rank(count);
    int[] page = pool.page(address);
    int node = Pool.offset(address);
    page[node + COUNT] = count;
    page[node + NODE_VISITS] = 0;
    page[node + NODE_TOTAL] = 0;
    float sum = 0;
    for (int i = 0; i < count; i++) {
      sum += weight(i);
    }
    for (int i = 0; i < count; i++) {
      int edge = node + HEADER + i * EDGE;
      page[edge + MOVE] = Candidate.move(candidates[i]);
      page[edge + PRIOR] = Float.floatToRawIntBits(weight(i) / sum);
      page[edge + VISITS] = 0;
      page[edge + TOTAL] = 0;
      page[edge + CHILD] = Pool.NONE;
      page[edge + PROOF] = OPEN;
    }
    return address;
  }

  private float weight(int i) {
    float x = (Candidate.merit(candidates[0]) - Candidate.merit(candidates[i])) / (float) W[2];
    return 1 / (1 + x + x * x / 2);
  }

  /** Sorts the candidates best first, and those of equal merit at random. */
  private void rank(int count) {
    for (int i = 1; i < count; i++) {
      int other = random.nextInt(i + 1);
      int swapped = candidates[other];
      candidates[other] = candidates[i];
      candidates[i] = swapped;
    }
    for (int i = 1; i < count; i++) {
      int candidate = candidates[i];
      int at = i;
      for (; at > 0 && Candidate.merit(candidates[at - 1]) < Candidate.merit(candidate); at--) {
        candidates[at] = candidates[at - 1];
      }
      candidates[at] = candidate;
    }
  }
}
