package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.ai.knowledge.Proved.OPEN;

import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.search.Priors;
import io.github.ferdos.ai.search.mcts.Findings.RootMove;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree: a view of a block in the {@link NodePool}, which holds a header and then one
 * edge for each move, best prior first. Results run from {@code -won} to {@code won}. They are for
 * the side to move at the node, who may also make the next move.
 *
 * <pre>
 *   header   visits  total  edges  proved draws
 *   edge     visits  total  move   prior   child  proof  RAVE visits  RAVE total
 *   edge     . . .
 * </pre>
 */
final class TreeNode {
  /** First-play urgency: an untried move is taken to be this much worse than the node's average. */
  private static final float UNTRIED_PENALTY = 0.2f;

  // The header and each edge start with these two.
  private static final int VISITS = 0;
  private static final int TOTAL = 1;

  private static final int EDGES = 2;
  private static final int DRAWS = 3;
  private static final int HEADER = 4;

  private static final int MOVE = 2;
  private static final int PRIOR = 3;
  private static final int CHILD = 4;
  private static final int PROOF = 5;
  private static final int RAVE_VISITS = 6;
  private static final int RAVE_TOTAL = 7;
  private static final int EDGE = 8;

  /** In place of a proof: every leaf below the edge is waiting for its value. */
  private static final int WAITING = OPEN + 1;

  private final int won;
  private int[] page = {};
  private int start;
  private int end;

  TreeNode(int won) {
    this.won = won;
  }

  private static int length(int edges) {
    return HEADER + edges * EDGE;
  }

  /** Turns this view to a block that has been {@linkplain #create created}. */
  TreeNode at(NodePool pool, int address) {
    page = pool.page(address);
    start = NodePool.offset(address);
    end = start + length(page[start + EDGES]);
    return this;
  }

  /**
   * Makes a node for the position at which the priors' knowledge stands, and returns its address,
   * or {@link NodePool#NONE} if the pool is full.
   *
   * @param noise the share of the priors that is left to chance
   */
  static int create(NodePool pool, Priors priors, double noise, SplittableRandom random) {
    if (pool.isFull()) {
      return NodePool.NONE;
    }
    int edges = priors.rank(random.nextLong());
    if (noise > 0 && edges > 1) {
      priors.addNoise(edges, noise, random);
    }
    int address = pool.allocate(length(edges));
    if (address == NodePool.NONE) {
      return address;
    }
    int[] page = pool.page(address);
    int start = NodePool.offset(address);
    page[start + EDGES] = edges;
    for (int i = 0; i < edges; i++) {
      int edge = start + length(i);
      page[edge + MOVE] = priors.move(i);
      page[edge + PRIOR] = Float.floatToRawIntBits(priors.prior(i));
      page[edge + PROOF] = OPEN;
    }
    return address;
  }

  int edges() {
    return page[start + EDGES];
  }

  int visits() {
    return page[start + VISITS];
  }

  int visits(int edge) {
    return page[edge + VISITS];
  }

  int move(int edge) {
    return page[edge + MOVE];
  }

  int child(int edge) {
    return page[edge + CHILD];
  }

  void setChild(int edge, int address) {
    page[edge + CHILD] = address;
  }

  int proof(int edge) {
    return page[edge + PROOF];
  }

  /** Returns what the edges prove about the node. */
  int proof() {
    int best = Proved.LOSS;
    for (int edge = start + HEADER; edge < end; edge += EDGE) {
      if (proof(edge) == Proved.WIN) {
        return Proved.WIN;
      }
      best = Math.max(best, proof(edge)); // OPEN is larger than any proof.
    }
    return Math.min(best, OPEN);
  }

  /** Returns the edge of a rank, from 0. */
  int edge(int rank) {
    return start + length(rank);
  }

  /** Returns the edge that a side should try next, by PUCT. It is an open one, if there is any. */
  int select(float exploration, @Nullable Rave rave, int side) {
    float average = page[start + TOTAL] / (visits() + 1f);
    float bonus = exploration * won * (float) Math.sqrt(visits() + 1f);
    int best = start + HEADER;
    float bestScore = Float.NEGATIVE_INFINITY;
    for (int edge = start + HEADER; edge < end; edge += EDGE) {
      if (proof(edge) == OPEN) {
        float score = estimate(edge, average, rave, side);
        score += bonus * Float.intBitsToFloat(page[edge + PRIOR]) / (visits(edge) + 1f);
        if (score > bestScore) {
          bestScore = score;
          best = edge;
        }
        if (rave == null && visits(edge) == 0) {
          break; // Edges get their first try in order, so the rest can score no more.
        }
      }
    }
    return best;
  }

  private float estimate(int edge, float average, @Nullable Rave rave, int side) {
    float visits = visits(edge);
    float own = visits == 0 ? average - UNTRIED_PENALTY * won : page[edge + TOTAL] / visits;
    if (rave == null) {
      return own;
    }
    float shared =
        rave.shared(side, move(edge), page[edge + RAVE_TOTAL], page[edge + RAVE_VISITS], average);
    return rave.blend(own, visits, shared);
  }

  /** Counts a result for an edge; if it is proved, it is the edge's value for good. */
  void record(int edge, int result, boolean proved) {
    page[start + VISITS]++;
    page[start + TOTAL] += result;
    page[edge + VISITS]++;
    page[edge + TOTAL] += result;
    page[edge + PROOF] = proved ? Integer.signum(result) : OPEN;
    page[start + DRAWS] += proved && result == 0 ? 1 : 0;
  }

  /** Starts the node's average from a guess, which weighs as much as one result. */
  void guess(int result) {
    page[start + TOTAL] = result;
  }

  /** Counts so many losses for an edge, or takes them back, so that steps spread out meanwhile. */
  void addVirtualLosses(int edge, int count) {
    page[edge + VISITS] += count;
    page[edge + TOTAL] -= count * won;
  }

  /** Keeps steps off an open edge until its next result is {@linkplain #record recorded}. */
  void suspend(int edge) {
    page[edge + PROOF] = WAITING;
  }

  /** Returns whether the side to move would take a proved draw rather than this edge. */
  boolean prefersDraw(int edge) {
    return page[start + DRAWS] > 0 && page[edge + TOTAL] < 0;
  }

  /** Returns what the tree below this node has found. */
  Findings findings(NodePool pool) {
    List<RootMove> moves = rankedMoves();
    List<Integer> line = new ArrayList<>();
    TreeNode node = this;
    for (List<RootMove> next = moves; !next.isEmpty(); next = node.rankedMoves()) {
      line.add(next.get(0).move());
      int child = node.childAfter(next.get(0).move());
      if (child <= NodePool.NONE) {
        break;
      }
      node = new TreeNode(won).at(pool, child);
    }
    return new Findings(moves, line);
  }

  /** Returns the child that a move leads to, which must be one of this node's. */
  private int childAfter(int move) {
    int edge = start + HEADER;
    while (move(edge) != move) {
      edge += EDGE;
    }
    return child(edge);
  }

  /** Returns what is known of each move, best first. */
  private List<RootMove> rankedMoves() {
    List<RootMove> moves = new ArrayList<>();
    for (int edge = start + HEADER; edge < end; edge += EDGE) {
      double mean = page[edge + TOTAL] / (double) won / Math.max(1, visits(edge));
      moves.add(new RootMove(move(edge), proof(edge), visits(edge), mean));
    }
    return RootMove.ranked(moves);
  }

  /** Credits a result to every edge whose move came at any time after this node (RAVE). */
  void recordRave(MoveSet played, int side, int result) {
    for (int edge = start + HEADER; edge < end; edge += EDGE) {
      int count = played.count(side, move(edge));
      page[edge + RAVE_VISITS] += count;
      page[edge + RAVE_TOTAL] += count * result;
    }
  }
}
