package io.github.ferdos.ai.tree;

import static io.github.ferdos.ai.model.State.WON;
import static io.github.ferdos.ai.tree.Node.OPEN;

import io.github.ferdos.ai.model.MoveSet;
import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.ai.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One thread's search: it descends, plays out, and passes results and proofs back up. */
final class Tree {
  private final State state;
  private final Pool pool;
  private final float exploration;
  private final SplittableRandom random;
  private final Priors priors;
  private final MoveSet played = new MoveSet();

  /** A view for each depth. */
  private final List<Node> path = new ArrayList<>();

  /** The edge taken at each depth. */
  private final int[] edges;

  private final Node root;

  /** A leaf gets a node after this many playouts; wide nodes cost more, so they wait longer. */
  private final int patience;

  /** Whether the result being carried up is proved; between steps, whether the root is. */
  private boolean proved;

  Tree(State state, Pool pool, float exploration, SplittableRandom random) {
    this.state = state;
    this.pool = pool;
    this.exploration = exploration;
    this.random = random;
    priors = new Priors(state.maxMoves());
    edges = new int[state.maxMoves()];
    root = view(0, expand());
    patience = state.isAttrition() ? 3 + root.edges() / 16 : 1;
  }

  void step() {
    if (root.edges() == 0) {
      return;
    }
    int depth = descend();
    played.clear();
    Node last = path.get(depth);
    int result = last.visits(edges[depth]) == 0 ? staticProof() : OPEN;
    proved = result != OPEN;
    backUp(depth, proved ? result : state.playout(random, played));
  }

  /** Returns whether more steps cannot change the move, or would overflow the counts. */
  boolean isSettled() {
    return proved || root.edges() <= 1 || root.visits() == Integer.MAX_VALUE / WON;
  }

  List<Vote> votes() {
    return IntStream.range(0, root.edges()).mapToObj(root::vote).toList();
  }

  /** Plays down to a leaf, and returns the depth of the node above it. */
  private int descend() {
    for (int depth = 0; ; depth++) {
      Node node = path.get(depth);
      int edge = node.select(exploration, state.isAttrition());
      edges[depth] = edge;
      state.play(node.move(edge));
      if (node.child(edge) == Pool.NONE && node.visits(edge) >= patience) {
        node.setChild(edge, expand());
      }
      if (node.child(edge) == Pool.NONE) {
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
      int below = state.side();
      state.undo();
      result = state.side() == below ? result : -result;
      node.record(edge, result, proved);
      if (state.isAttrition()) {
        played.add(node.move(edge));
        node.lend(played, result);
      }
      int proof = proved ? node.proof() : OPEN;
      proved = proof != OPEN;
      result = proved ? proof : node.prefersDraw(edge) ? 0 : result;
    }
  }

  private int staticProof() {
    Verdict wins = state.test(Score.ANY_WIN);
    if (wins != Verdict.NO) {
      return wins == Verdict.YES ? WON : OPEN;
    }
    Verdict draws = state.canDraw() ? state.test(Score.DRAW) : Verdict.NO;
    return draws == Verdict.YES ? 0 : draws == Verdict.NO ? -WON : OPEN;
  }

  private int expand() {
    if (pool.isFull()) {
      return Pool.NONE;
    }
    int edges = priors.rank(state, random.nextLong());
    int address = pool.allocate(Node.length(edges));
    if (address != Pool.NONE) {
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
