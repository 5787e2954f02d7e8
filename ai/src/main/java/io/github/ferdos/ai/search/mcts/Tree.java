package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.ai.knowledge.Proved.OPEN;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Knowledge.Tuning.Sharing;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.ai.search.Priors;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search. A step descends by PUCT, has the guide value the leaf, and passes the result
 * back up. Proofs go up with it, as in Winands's MCTS-Solver: a leaf is proved by the knowledge's
 * bounds, and a node by one winning move or by all of its moves.
 */
final class Tree {
  /** Under late expansion a leaf waits for this many playouts, and more if nodes are wide. */
  private static final int PATIENCE = 3;

  private static final int EDGES_PER_PLAYOUT = 16;

  /** An evaluator's values are finer than a playout's results: they are kept to one in so many. */
  private static final int FINE_WON = 256;

  private final Guide guide;
  private final Knowledge knowledge;
  private final Engine engine;
  private final @Nullable Rave rave;
  private final NodePool pool;
  private final float exploration;
  private final SplittableRandom random;
  private final Priors priors;
  private final MoveSet played = new MoveSet();

  /** A view for each depth. */
  private final List<TreeNode> path = new ArrayList<>();

  /** The edge taken at each depth. */
  private final int[] edges;

  private final TreeNode root;

  /** The result of a win. */
  private final int won;

  /** A leaf gets a node after this many playouts. */
  private final int patience;

  /** Whether the result being carried up is proved. */
  private boolean proved;

  private boolean rootProved;

  /**
   * Where steps are slow and there are no priors to go by, a search may never try the one move that
   * wins by a short proof. So it sweeps the root: every other step goes to an untried move, and
   * every step once a longer win is proved. This many moves, the first in rank, are still to be
   * swept.
   */
  private int untried;

  Tree(Guide guide, NodePool pool, float exploration, double noise, SplittableRandom random) {
    this.guide = guide;
    this.pool = pool;
    this.random = random;
    knowledge = guide.knowledge();
    engine = knowledge.engine();
    won = guide.playsOut() ? Knowledge.WON : FINE_WON;
    Sharing sharing = guide.playsOut() ? knowledge.tuning().sharing() : Sharing.NONE;
    rave = sharing == Sharing.NONE ? null : new Rave(sharing);
    this.exploration = guide.playsOut() ? exploration * knowledge.explorationShare() : exploration;
    priors = new Priors(guide);
    edges = new int[engine.capacity()];
    root = view(0, expand(noise));
    boolean flat = root.edges() > 1 && priors.prior(0) == priors.prior(root.edges() - 1);
    untried = flat && knowledge.tuning().slow() ? root.edges() : 0;
    boolean late = guide.playsOut() && knowledge.tuning().lateExpansion();
    patience = late ? PATIENCE + root.edges() / EDGES_PER_PLAYOUT : 1;
  }

  /**
   * Takes a step, and returns false if there is no more to prove at the root, or its counts are
   * full.
   */
  boolean step() {
    if (root.edges() == 0) {
      return false;
    }
    int depth = descend();
    played.clear();
    TreeNode last = path.get(depth);
    int proof = last.visits(edges[depth]) == 0 ? knowledge.proof() : OPEN;
    if (last.child(edges[depth]) != NodePool.NONE) {
      proof = Proved.LOSS; // The descent stops at a node only if it has no move worth trying.
    }
    proved = proof != OPEN;
    backUp(depth, proved ? proof * won : (int) Math.rint(guide.value(random, played) * won));
    rootProved |= proved;
    updateSweep(edges[0]);
    return (!rootProved || untried > 0) && root.visits() < Integer.MAX_VALUE / won;
  }

  private void updateSweep(int tried) {
    if (root.proof(tried) == Proved.WIN && root.visits(tried) == 1) {
      untried = 0;
    }
    while (untried > 0 && root.visits(root.edge(untried - 1)) > 0) {
      untried--;
    }
  }

  boolean hasChoice() {
    return root.edges() > 1;
  }

  Findings findings() {
    return root.findings(pool);
  }

  /** Plays down to a leaf, and returns the depth of the node above it. */
  private int descend() {
    for (int depth = 0; ; depth++) {
      TreeNode node = path.get(depth);
      boolean sweeps = depth == 0 && untried > 0 && (rootProved || root.visits() % 2 == 1);
      int edge = sweeps ? root.edge(untried - 1) : node.select(exploration, rave, engine.side());
      edges[depth] = edge;
      knowledge.play(node.move(edge));
      if (node.child(edge) == NodePool.NONE && node.visits(edge) >= patience) {
        node.setChild(edge, expand(0));
      }
      if (node.child(edge) == NodePool.NONE || view(depth + 1, node.child(edge)).edges() == 0) {
        return depth;
      }
    }
  }

  /** Takes the moves back, and carries up a result for the side to move at the leaf. */
  private void backUp(int lastDepth, int leafResult) {
    int result = leafResult;
    for (int depth = lastDepth; depth >= 0; depth--) {
      TreeNode node = path.get(depth);
      int edge = edges[depth];
      int below = engine.side();
      knowledge.undo();
      result = engine.side() == below ? result : -result;
      node.record(edge, result, proved);
      if (rave != null) {
        played.add(engine.side(), node.move(edge));
        node.recordRave(played, engine.side(), result);
        if (depth == 0) {
          rave.learn(played, engine.side(), result);
        }
      }
      int proof = proved ? node.proof() : OPEN;
      proved = proof != OPEN;
      result = proved ? proof * won : node.prefersDraw(edge) ? 0 : result;
    }
  }

  private int expand(double noise) {
    return TreeNode.create(pool, priors, noise, random);
  }

  private TreeNode view(int depth, int address) {
    if (depth == path.size()) {
      path.add(new TreeNode(won));
    }
    return path.get(depth).at(pool, address);
  }
}
