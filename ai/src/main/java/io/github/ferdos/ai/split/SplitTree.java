package io.github.ferdos.ai.split;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparing;

import com.google.common.primitives.ImmutableLongArray;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.BoardKey;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The top of the search for whether one side wins, rebuilt from what jobs have found. The
 * <em>favourite</em> is the side that seems to get its way in that question. It tries one move at a
 * time, and its opponent all of them at once.
 */
final class SplitTree {
  // How far a guess must lean the other way to change the favourite, which is at first the side to
  // move. Below the root it takes more, since a change there abandons jobs.
  private static final int ROOT_MARGIN = 3;
  private static final int MARGIN = 25;

  /** The favourite also changes once jobs have refuted so many of its moves. */
  private static final int FAILED_MOVES = 2;

  final SplitNode root;
  final Colour side;
  private final Map<ImmutableLongArray, SplitNode> nodes = new HashMap<>();
  private int splits;

  SplitTree(Position start, Colour side) {
    this.side = side;
    root = node(start);
  }

  /** Takes in whether the side wins a position that was played from the start. */
  void know(Position position, boolean wins) {
    reach(position).settle(wins ? side : side.opposite());
  }

  /** Takes in that a position is too large for a job. The first guess stands. */
  void guess(Position position, int guess) {
    SplitNode node = reach(position);
    node.guess = node.guess == null ? guess : node.guess;
  }

  /** Returns the positions to search next for the answer at this one; none once it is known. */
  List<Position> next(Position position) {
    SplitNode top = node(position);
    Plan plan;
    int before;
    // A node that is split may turn out to need no job, which changes what those above it need.
    do {
      before = splits;
      backUp(top, new HashSet<>());
      plan = new Plan();
      plan.add(top, top.mover(), true);
    } while (splits > before);
    return plan.jobs.stream().map(job -> job.position).toList();
  }

  /** Returns whether the side wins a position at which nothing comes {@link #next}. */
  boolean isWon(Position position) {
    return node(position).prevails == side;
  }

  /** Returns whether the side to move at the root seems not to get its way. */
  boolean moverTrails() {
    return root.guess != null && lead(root.mover(), root.guess) < -ROOT_MARGIN;
  }

  private static int lead(Colour side, int guess) {
    return side == Colour.WHITE ? guess : -guess;
  }

  private SplitNode node(Position position) {
    return position.isOver()
        ? new SplitNode(position)
        : nodes.computeIfAbsent(
            new BoardKey(Games.engine(position)).value(), key -> new SplitNode(position));
  }

  /** Returns a position's node, with all on the way to it split, so that its answer counts. */
  private SplitNode reach(Position position) {
    if (position.ply() > root.position.ply()) {
      split(reach(position.undo()));
    }
    return node(position);
  }

  private List<SplitNode> split(SplitNode node) {
    if (node.children == null) {
      node.children = node.candidates().stream().map(this::node).distinct().toList();
      splits++;
    }
    return node.children;
  }

  private void backUp(SplitNode node, Set<SplitNode> seen) {
    List<SplitNode> children = node.children;
    if (children != null && node.isOpen() && seen.add(node)) {
      children.forEach(child -> backUp(child, seen));
      if (children.stream().anyMatch(child -> child.prevails == node.mover())) {
        node.settle(node.mover());
      } else if (children.stream().noneMatch(SplitNode::isOpen)) {
        node.settle(node.mover().opposite());
      }
    }
  }

  /** One round of jobs. */
  private final class Plan {
    final Set<SplitNode> jobs = new LinkedHashSet<>();
    private final Set<SplitNode> seen = new HashSet<>();

    /**
     * Unless {@code whole}, the node is split without a try, having had one in its parent's job.
     */
    void add(SplitNode node, Colour favourite, boolean whole) {
      if (!node.isOpen()) {
        return;
      }
      if (whole && node.guess == null) {
        jobs.add(node);
      } else if (seen.add(node)) {
        addChildren(node, isInDoubt(node, favourite) ? favourite.opposite() : favourite);
      }
    }

    private void addChildren(SplitNode node, Colour favourite) {
      List<SplitNode> open = split(node).stream().filter(SplitNode::isOpen).toList();
      if (node.mover() == favourite) {
        open.stream()
            .min(comparing(child -> child.children == null && child.guess == null)) // Begun first.
            .ifPresent(child -> add(child, favourite, child.mover() == favourite));
      } else {
        // If one reply seems to refute the favourite's move, the others may never be needed.
        List<SplitNode> doubted =
            open.stream().filter(child -> isInDoubt(child, favourite)).limit(1).toList();
        (doubted.isEmpty() ? open : doubted).forEach(child -> add(child, favourite, true));
      }
    }

    private boolean isInDoubt(SplitNode node, Colour favourite) {
      if (node.guess == null) {
        return false;
      }
      long failed = split(node).stream().filter(child -> !child.isOpen() && !child.obvious).count();
      return lead(favourite, node.guess) < -(node.equals(root) ? ROOT_MARGIN : MARGIN)
          || (node.mover() == favourite && failed >= FAILED_MOVES);
    }
  }

  /** A position of a {@link SplitTree}, which stands for all that are the same by symmetry. */
  final class SplitNode {
    final Position position;

    /** Whether its answer took no search. */
    final boolean obvious;

    /** The side that gets its way in the tree's question, once that is proved. */
    @Nullable Colour prevails;

    /** The {@link JobAnswer#guess}, once a job here has run out of its budget. */
    @Nullable Integer guess;

    /** Where the moves that are worth trying lead, the likeliest first; null until it is split. */
    @Nullable List<SplitNode> children;

    /** Starts with what is known, without a search, of whether the side wins. */
    SplitNode(Position position) {
      this.position = position;
      if (position.isOver()) {
        prevails = position.winner().orElse(side.opposite());
      } else {
        Knowledge knowledge = Games.knowledge(position);
        Answer answer = knowledge.test(target(knowledge));
        prevails =
            answer == Answer.OPEN ? null : answer == Answer.YES ? mover() : mover().opposite();
      }
      obvious = prevails != null;
    }

    Colour mover() {
      return position.toMove();
    }

    boolean isOpen() {
      return prevails == null;
    }

    void settle(Colour proved) {
      checkArgument(
          prevails == null || prevails == proved, "the answers disagree about \"%s\"", position);
      prevails = proved;
    }

    /** Returns where the solver would go from an open node, in its order. */
    List<Position> candidates() {
      Knowledge knowledge = Games.knowledge(position);
      int target = target(knowledge);
      int[] moves = knowledge.engine().newMoveArray();
      int count = knowledge.test(target) == Answer.OPEN ? knowledge.candidates(target, moves) : 0;
      List<Position> next = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        int move = Candidate.bringBest(moves, i, count);
        if (i == 0 || !knowledge.isDominated(move, moves, i)) {
          next.add(position.play(Cursor.decode(move)));
        }
      }
      return next;
    }

    private int target(Knowledge knowledge) {
      return mover() == side || !knowledge.canDraw() ? Scores.ANY_WIN : Scores.DRAW;
    }
  }
}
