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

  private final Node root;

  /** A leaf gets a node after this many playouts; wide nodes cost more, so they wait longer. */
  private final int patience;

  /** Whether the result last returned was proved. */
  private boolean proved;

  Tree(State state, Pool pool, float exploration, SplittableRandom random) {
    this.state = state;
    this.pool = pool;
    this.exploration = exploration;
    this.random = random;
    priors = new Priors(state.maxMoves());
    pool.clear();
    root = view(0, expand());
    patience = state.isAttrition() ? 3 + root.edges() / 16 : 1;
  }

  void step() {
    played.clear();
    if (root.edges() > 0) {
      descend(root, 0);
    }
  }

  /** Returns whether more steps cannot change the move, or would overflow the counts. */
  boolean isSettled() {
    return proved || root.edges() <= 1 || root.visits() == Integer.MAX_VALUE / WON;
  }

  List<Vote> votes() {
    return IntStream.range(0, root.edges()).mapToObj(root::vote).toList();
  }

  /** Runs one playout below a node, and returns its result for the side to move. */
  private int descend(Node node, int depth) {
    int edge = node.select(exploration, state.isAttrition());
    int side = state.side();
    state.play(node.move(edge));
    int result = (state.side() == side ? 1 : -1) * follow(node, edge, depth + 1);
    state.undo();
    node.record(edge, result, proved);
    if (state.isAttrition()) {
      played.add(node.move(edge));
      node.lend(played, result);
    }
    int proof = proved ? node.proof() : OPEN;
    proved = proof != OPEN;
    return proved ? proof : node.prefersDraw(edge) ? 0 : result;
  }

  private int follow(Node node, int edge, int depth) {
    int known = node.visits(edge) == 0 ? staticProof() : OPEN;
    proved = known != OPEN;
    if (proved) {
      return known;
    }
    if (node.child(edge) == Pool.NONE && node.visits(edge) >= patience) {
      node.setChild(edge, expand());
    }
    return node.child(edge) == Pool.NONE
        ? state.playout(random, played)
        : descend(view(depth, node.child(edge)), depth);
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
