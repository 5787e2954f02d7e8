package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.ai.knowledge.Knowledge.WON;
import static io.github.ferdos.ai.search.mcts.Node.OPEN;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Score;
import io.github.ferdos.ai.knowledge.Verdict;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One thread's search. A step descends by PUCT, plays out from the leaf, and passes the result back
 * up. Proofs go up with it, as in Winands's MCTS-Solver: a leaf is proved by the knowledge's
 * bounds, and a node by one winning move or by all of its moves.
 */
final class Tree {
  /** Under late expansion a leaf waits for this many playouts, and more if nodes are wide. */
  private static final int PATIENCE = 3;

  private static final int EDGES_PER_PLAYOUT = 16;

  private final Knowledge knowledge;
  private final Engine engine;
  private final boolean rave;
  private final NodePool pool;
  private final float exploration;
  private final SplittableRandom random;
  private final Priors priors;
  private final MoveSet played = new MoveSet();

  /** A view for each depth. */
  private final List<Node> path = new ArrayList<>();

  /** The edge taken at each depth. */
  private final int[] edges;

  private final Node root;

  /** A leaf gets a node after this many playouts. */
  private final int patience;

  /** Whether the result being carried up is proved; between steps, whether the root is. */
  private boolean proved;

  Tree(Knowledge knowledge, NodePool pool, float exploration, SplittableRandom random) {
    this.knowledge = knowledge;
    this.pool = pool;
    this.exploration = exploration;
    this.random = random;
    engine = knowledge.engine();
    rave = knowledge.tuning().rave();
    priors = new Priors(engine.newMoveArray().length);
    edges = new int[engine.capacity()];
    root = view(0, expand());
    patience = knowledge.tuning().lateExpansion() ? PATIENCE + root.edges() / EDGES_PER_PLAYOUT : 1;
  }

  /** Takes a step, and returns false if the root is proved or its counts are full. */
  boolean step() {
    if (root.edges() == 0) {
      return false;
    }
    int depth = descend();
    played.clear();
    Node last = path.get(depth);
    int result = last.visits(edges[depth]) == 0 ? staticProof(knowledge) : OPEN;
    proved = result != OPEN;
    backUp(depth, proved ? result : knowledge.estimate(random, played));
    return !proved && root.visits() < Integer.MAX_VALUE / WON;
  }

  boolean hasChoice() {
    return root.edges() > 1;
  }

  Findings findings() {
    List<RootMove> moves = root.rankedMoves();
    List<Integer> line = new ArrayList<>();
    Node node = root;
    for (List<RootMove> next = moves; !next.isEmpty(); next = node.rankedMoves()) {
      line.add(next.get(0).move());
      int child = node.childAfter(next.get(0).move());
      if (child == NodePool.NONE) {
        break;
      }
      node = view(line.size(), child);
    }
    return new Findings(moves, line);
  }

  /** Plays down to a leaf, and returns the depth of the node above it. */
  private int descend() {
    for (int depth = 0; ; depth++) {
      Node node = path.get(depth);
      int edge = node.select(exploration, rave);
      edges[depth] = edge;
      knowledge.play(node.move(edge));
      if (node.child(edge) == NodePool.NONE && node.visits(edge) >= patience) {
        node.setChild(edge, expand());
      }
      if (node.child(edge) == NodePool.NONE) {
        return depth;
      }
      view(depth + 1, node.child(edge));
    }
  }

  /** Takes the moves back, and carries up a result for the side to move at the leaf. */
  private void backUp(int lastDepth, int leafResult) {
    int result = leafResult;
    for (int depth = lastDepth; depth >= 0; depth--) {
      Node node = path.get(depth);
      int edge = edges[depth];
      int below = engine.side();
      knowledge.undo();
      result = engine.side() == below ? result : -result;
      node.record(edge, result, proved);
      if (rave) {
        played.add(node.move(edge));
        node.recordRave(played, result);
      }
      int proof = proved ? node.proof() : OPEN;
      proved = proof != OPEN;
      result = proved ? proof : node.prefersDraw(edge) ? 0 : result;
    }
  }

  /** Returns what the knowledge's bounds prove for the side to move. */
  static int staticProof(Knowledge knowledge) {
    Verdict wins = knowledge.test(Score.ANY_WIN);
    if (wins != Verdict.NO) {
      return wins == Verdict.YES ? WON : OPEN;
    }
    Verdict draws = knowledge.canDraw() ? knowledge.test(Score.DRAW) : Verdict.NO;
    return draws == Verdict.YES ? 0 : draws == Verdict.NO ? -WON : OPEN;
  }

  private int expand() {
    if (pool.isFull()) {
      return NodePool.NONE;
    }
    int edges = priors.rank(knowledge, random.nextLong());
    int address = pool.allocate(Node.length(edges));
    if (address != NodePool.NONE) {
      Node.create(pool, address, priors, edges);
    }
    return address;
  }

  private Node view(int depth, int address) {
    if (depth == path.size()) {
      path.add(new Node());
    }
    return path.get(depth).at(pool, address);
  }
}
