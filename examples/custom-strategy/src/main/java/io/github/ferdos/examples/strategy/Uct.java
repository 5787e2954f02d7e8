package io.github.ferdos.examples.strategy;

import io.github.ferdos.ai.Meter;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Textbook UCT: UCB1 down the tree, a uniformly random playout, and the most visited move. */
public final class Uct implements StrategyProvider {
  private static final Option<Double> EXPLORATION = Option.decimal("exploration", 1.4, 0, 100);

  @Override
  public String id() {
    return "uct";
  }

  @Override
  public String description() {
    return "Textbook UCT with uniformly random playouts.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(EXPLORATION);
  }

  @Override
  public Strategy create(Options options) {
    double exploration = options.get(EXPLORATION);
    return (position, budget) -> {
      Meter meter = budget.start(position);
      Search search = new Search(position.cursor(), meter.random(), exploration);
      Node root = search.expand();
      while (meter.step()) {
        search.visit(root);
      }
      return Cursor.decode(root.moves[root.mostVisited()]);
    };
  }

  /** One move's search. The cursor stands at the node being visited. */
  private static final class Search {
    private final Cursor cursor;
    private final SplittableRandom random;
    private final double exploration;
    private final int[] moves;

    /** How many more moves the tree may hold, at 28 bytes each. */
    private int room = 1 << 21;

    Search(Cursor cursor, SplittableRandom random, double exploration) {
      this.cursor = cursor;
      this.random = random;
      this.exploration = exploration;
      this.moves = cursor.newMoveArray();
    }

    /** Returns a node for the cursor's position, with its moves in random order. */
    Node expand() {
      int[] shuffled = new int[cursor.legalMoves(moves)];
      for (int i = 0; i < shuffled.length; i++) {
        int j = random.nextInt(i + 1);
        shuffled[i] = shuffled[j];
        shuffled[j] = moves[i];
      }
      room -= shuffled.length;
      return new Node(shuffled);
    }

    /** Plays one game through this node, and returns its winner, or null for a draw. */
    @Nullable Colour visit(Node node) {
      int i = node.select(exploration);
      cursor.play(node.moves[i]);
      if (node.children[i] == null && node.visits[i] > 0 && !cursor.isOver() && room > 0) {
        node.children[i] = expand();
      }
      Node child = node.children[i];
      Colour winner = child == null ? cursor.playout(random) : visit(child);
      cursor.undo();
      // Turns need not alternate, so the credit goes by who moves here, not by depth.
      node.credit(i, winner == cursor.toMove() ? 1 : winner == null ? 0.5 : 0);
      return winner;
    }
  }

  /** A position, with the results of each of its moves for the side that makes them. */
  private static final class Node {
    final int[] moves;
    final int[] visits;
    final double[] mean;
    final double[] spread; // 1 / sqrt(visits), kept so that select only multiplies and adds.
    final @Nullable Node[] children;
    int total;

    Node(int[] moves) {
      this.moves = moves;
      visits = new int[moves.length];
      mean = new double[moves.length];
      spread = new double[moves.length];
      children = new Node[moves.length];
    }

    /** Returns each move once, and from then on the one with the highest upper bound. */
    int select(double exploration) {
      if (total < moves.length) {
        return total;
      }
      double bonus = exploration * Math.sqrt(Math.log(total));
      int best = 0;
      double highest = -1;
      for (int i = 0; i < moves.length; i++) {
        double bound = mean[i] + bonus * spread[i];
        if (bound > highest) {
          best = i;
          highest = bound;
        }
      }
      return best;
    }

    void credit(int i, double score) {
      total++;
      visits[i]++;
      mean[i] += (score - mean[i]) / visits[i];
      spread[i] = 1 / Math.sqrt(visits[i]);
    }

    /** Returns the most visited move; of several, the one that scored best. */
    int mostVisited() {
      return IntStream.range(0, moves.length)
          .boxed()
          .max(Comparator.<Integer>comparingInt(i -> visits[i]).thenComparingDouble(i -> mean[i]))
          .orElseThrow();
    }
  }
}
