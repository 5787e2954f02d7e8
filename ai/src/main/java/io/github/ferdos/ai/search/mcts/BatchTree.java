package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.ai.knowledge.Proved.OPEN;
import static io.github.ferdos.ai.search.mcts.NodePool.NONE;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.ai.search.Planes;
import io.github.ferdos.ai.search.Priors;
import io.github.ferdos.core.engine.Engine;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Tree} whose leaves wait in a {@link Batch} for a network. A waiting step counts as a
 * loss on each edge of its path, so the next goes elsewhere, and no step reaches a leaf that waits.
 * A leaf that the knowledge proves needs no network, and goes back up at once.
 *
 * <p>An edge's child is a node, or else, negated, the address of the leaf's {@link Predictions}.
 */
final class BatchTree {
  /** The result of a win. */
  private static final int WON = 256;

  /** A move on the way to a leaf, and the side that made it. */
  private record Step(@Nullable Step before, TreeNode node, int edge, int side) {}

  private record Leaf(Step last, int proof) {}

  private final Knowledge knowledge;
  private final Engine engine;
  private final NodePool pool;
  private final float exploration;
  private final double noise;
  private final SplittableRandom random;
  private final Planes planes;
  private final Predictions predictions;
  private final Priors priors;

  /** The side that made each of the engine's moves. */
  private final int[] sides;

  /** Until the network has answered, it has the knowledge's own priors. */
  private TreeNode root;

  private boolean started;
  private boolean rootProved;
  private int waiting;

  BatchTree(
      Knowledge knowledge,
      NodePool pool,
      float exploration,
      double noise,
      SplittableRandom random) {
    this.knowledge = knowledge;
    this.pool = pool;
    this.exploration = exploration;
    this.noise = noise;
    this.random = random;
    engine = knowledge.engine();
    sides = new int[engine.capacity()];
    planes = new Planes(engine);
    predictions = new Predictions(knowledge, pool, planes);
    priors = new Priors(predictions);
    root = view(TreeNode.create(pool, priors, 0, random));
  }

  /**
   * Takes a step, and returns false if there was none to take: the root is proved or its counts are
   * full, the budget has ended, or the tree must first hear from the network.
   */
  boolean step(Batch batch, BooleanSupplier budget) {
    if (!started) {
      started = budget.getAsBoolean();
      if (started) {
        waiting++;
        batch.add(planes, this::answerRoot);
      }
      return started;
    }
    // A small tree knows too little to choose many leaves well.
    if (rootProved
        || root.edges() == 0
        || waiting > root.visits() / 2
        || root.visits() + waiting >= Integer.MAX_VALUE / WON - 1) {
      return false;
    }
    Leaf leaf = descend();
    if (leaf == null || !budget.getAsBoolean()) {
      return false;
    }
    visit(leaf.last, leaf.proof, batch);
    return true;
  }

  boolean isWaiting() {
    return waiting > 0;
  }

  /** Returns false once it is known that no step can change the move. */
  boolean hasChoice() {
    return !started || root.edges() > 1;
  }

  /** Returns what it has found, and leaves the knowledge at the root. */
  Findings findings() {
    engine.undoTo(0);
    return root.findings(pool);
  }

  private void answerRoot(float value, float[] policy, int from) {
    waiting--;
    int stored = predictions.store(result(value), policy, from);
    int address = stored == NONE ? NONE : expand(stored, noise);
    root = address == NONE ? root : view(address);
    if (knowledge.proof() == Proved.WIN) {
      findProvedWin();
    }
  }

  /** A win that the bounds prove must be followed up, however little the network likes it. */
  private void findProvedWin() {
    for (int rank = 0; rank < root.edges() && !rootProved; rank++) {
      int side = engine.side();
      knowledge.play(root.move(root.edge(rank)));
      rootProved = knowledge.proof() == (engine.side() == side ? Proved.WIN : Proved.LOSS);
      knowledge.undo();
      if (rootProved) {
        root.record(root.edge(rank), WON, true);
      }
    }
  }

  /** Plays down to a leaf that is not waiting, and returns it, or null if all are. */
  private @Nullable Leaf descend() {
    Step last = null;
    TreeNode node = root;
    for (int depth = 0; ; ) {
      int edge = node.select(exploration, null, knowledge.engine().side());
      if (node.proof(edge) != OPEN) {
        if (last == null) {
          return null;
        }
        node = last.node;
        node.suspend(last.edge);
        last = last.before;
        depth--;
        continue;
      }
      follow(depth, node.move(edge));
      last = new Step(last, node, edge, sides[depth++]);
      if (node.child(edge) <= NONE) {
        engine.undoTo(depth);
        int proof = isDueForProof(node.visits(edge)) ? knowledge.proof() : OPEN;
        if (proof == OPEN && node.child(edge) != NONE) {
          node.setChild(edge, expand(-node.child(edge), 0));
        }
        if (node.child(edge) <= NONE) {
          return new Leaf(last, proof);
        }
      }
      node = view(node.child(edge));
      if (node.edges() == 0) {
        engine.undoTo(depth);
        return new Leaf(last, Proved.LOSS); // It has no move worth trying.
      }
    }
  }

  /** The engine stays at the latest leaf, so the moves that two steps share are played once. */
  private void follow(int depth, int move) {
    if (engine.depth() == depth || engine.moveAt(depth) != move) {
      engine.undoTo(depth);
      sides[depth] = engine.side();
      knowledge.play(move);
    }
  }

  /** A slow test waits for a leaf's second visit, which most never get. */
  private boolean isDueForProof(int visits) {
    return visits == (knowledge.tuning().slow() && !engine.isOver() ? 1 : 0);
  }

  private void visit(Step last, int proof, Batch batch) {
    int side = engine.side();
    if (proof != OPEN) {
      backUp(last, side, proof * WON, true);
      return;
    }
    countAsWaiting(last, 1);
    last.node.suspend(last.edge);
    batch.add(
        planes,
        (value, policy, from) -> {
          countAsWaiting(last, -1);
          last.node.setChild(last.edge, -predictions.store(result(value), policy, from));
          backUp(last, side, result(value), false);
        });
  }

  private void countAsWaiting(Step last, int count) {
    waiting += count;
    for (Step step = last; step != null; step = step.before) {
      step.node.addVirtualLosses(step.edge, count);
    }
  }

  /** Carries up a result for a side. It stops at an edge that was proved while the leaf waited. */
  private void backUp(Step last, int leafSide, int leafResult, boolean leafProved) {
    int side = leafSide;
    int result = leafResult;
    boolean proved = leafProved;
    for (Step step = last; step != null; step = step.before) {
      if (step.node.proof(step.edge) < OPEN) {
        return;
      }
      result = step.side == side ? result : -result;
      side = step.side;
      step.node.record(step.edge, result, proved);
      int proof = proved ? step.node.proof() : OPEN;
      proved = proof != OPEN;
      result = proved ? proof * WON : step.node.prefersDraw(step.edge) ? 0 : result;
    }
    rootProved |= proved;
  }

  private int expand(int prediction, double share) {
    int guess = predictions.recall(prediction);
    int address = TreeNode.create(pool, priors, share, random);
    if (address != NONE) {
      view(address).guess(guess);
    }
    return address;
  }

  private TreeNode view(int address) {
    return new TreeNode(WON).at(pool, address);
  }

  private static int result(float value) {
    return Math.round(value * WON);
  }

  /**
   * A network's answers, kept in a tree's pool until their leaves get nodes. Most never do, and so
   * the knowledge is never asked for their moves. A block holds the result and then the logits. As
   * a guide, it weighs moves by the answer that was last recalled.
   */
  private static final class Predictions extends Guide {
    private final NodePool pool;
    private final Planes planes;
    private final int logits;
    private final int[] same;
    private int recalled = NodePool.NONE;

    Predictions(Knowledge knowledge, NodePool pool, Planes planes) {
      super(knowledge);
      this.pool = pool;
      this.planes = planes;
      logits = 2 * knowledge.engine().area();
      same = knowledge.engine().newMoveArray();
    }

    /** Returns the address of a stored answer, or {@link NodePool#NONE} if the pool is full. */
    int store(int result, float[] policy, int from) {
      int address = pool.allocate(1 + logits);
      if (address != NodePool.NONE) {
        int[] page = pool.page(address);
        int start = NodePool.offset(address);
        page[start] = result;
        for (int i = 0; i < logits; i++) {
          page[start + 1 + i] = Float.floatToRawIntBits(policy[from + i]);
        }
      }
      return address;
    }

    /**
     * Turns to the answer for the position at which the knowledge stands, and returns its result.
     */
    int recall(int address) {
      recalled = address;
      return pool.page(address)[NodePool.offset(address)];
    }

    /** A softmax, in which a move takes the weight of all that are the same as it by symmetry. */
    @Override
    public boolean weigh(int[] moves, int count, float[] weights) {
      if (recalled == NodePool.NONE) {
        return false;
      }
      float most = Float.NEGATIVE_INFINITY;
      for (int i = 0; i < count; i++) {
        for (int j = knowledge().equivalentMoves(moves[i], same) - 1; j >= 0; j--) {
          most = Math.max(most, logit(same[j]));
        }
      }
      if (most == Float.NEGATIVE_INFINITY) {
        return false;
      }
      for (int i = 0; i < count; i++) {
        weights[i] = 0;
        for (int j = knowledge().equivalentMoves(moves[i], same) - 1; j >= 0; j--) {
          weights[i] += (float) (Math.exp(logit(same[j]) - most) / logits);
        }
      }
      return true;
    }

    private float logit(int move) {
      int start = NodePool.offset(recalled);
      return Float.intBitsToFloat(pool.page(recalled)[start + 1 + planes.index(move)]);
    }
  }
}
