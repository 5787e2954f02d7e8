package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.ai.knowledge.Proved.OPEN;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import io.github.ferdos.ai.knowledge.Proved;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a search has found so far.
 *
 * @param moves the moves at the root, best first
 * @param line the moves that both sides are expected to play, from the best one on
 */
public record Findings(List<RootMove> moves, List<Integer> line) {
  static final Findings NONE = new Findings(List.of(), List.of());

  /** Adds up several trees. The line is the longest that starts with the best move. */
  static Findings sum(Collection<Findings> parts) {
    Map<Integer, RootMove> moves = new LinkedHashMap<>();
    for (Findings part : parts) {
      part.moves.forEach(move -> moves.merge(move.move(), move, RootMove::plus));
    }
    return of(moves.values(), parts);
  }

  /** Ranks moves, and takes the line from whichever earlier findings agree on the best of them. */
  static Findings of(Collection<RootMove> moves, Collection<Findings> earlier) {
    if (moves.isEmpty()) {
      return NONE;
    }
    List<RootMove> ranked = RootMove.ranked(moves);
    List<Integer> line = List.of(ranked.get(0).move());
    for (Findings part : earlier) {
      // A tree that has not proved what another has may expect the wrong replies.
      if (part.line.size() > line.size()
          && part.line.get(0).equals(line.get(0))
          && part.moves.get(0).proof() == ranked.get(0).proof()) {
        line = part.line;
      }
    }
    return new Findings(ranked, line);
  }

  /**
   * What a search found out about a move at its root, for the side that makes it.
   *
   * @param proof its {@link Proved}
   * @param mean the mean of its results, from -1 to 1
   * @param ownVisits its part of the visits, where moves that are the same by symmetry share them
   */
  public record RootMove(int move, int proof, long visits, double mean, double ownVisits) {
    RootMove(int move, int proof, long visits, double mean) {
      this(move, proof, visits, mean, (double) visits);
    }

    /**
     * Sorts moves, best first: proved wins, then open moves by their visits, then proved losses.
     * Proved draws come before the first open move that is untried or looks worse. Equal moves keep
     * their order.
     */
    static List<RootMove> ranked(Collection<RootMove> moves) {
      List<RootMove> ranked = new ArrayList<>();
      List<RootMove> draws = new ArrayList<>();
      for (RootMove move : moves) {
        (move.proof == Proved.DRAW ? draws : ranked).add(move);
      }
      ranked.sort(comparingInt(RootMove::rank).thenComparingLong(RootMove::standing).reversed());
      draws.sort(comparingLong(RootMove::visits).reversed());
      int place = 0;
      while (place < ranked.size() && ranked.get(place).isAsGoodAsDraw()) {
        place++;
      }
      ranked.addAll(place, draws);
      return ranked;
    }

    /** Returns whether the move's result is proved. */
    public boolean isProved() {
      return proof != OPEN;
    }

    /** Returns the proved result, or else the mean. */
    public double score() {
      return isProved() ? proof : mean;
    }

    RootMove withOwnVisits(double own) {
      return new RootMove(move, proof, visits, mean, own);
    }

    RootMove plus(RootMove other) {
      long sum = visits + other.visits;
      double total = mean * visits + other.mean * other.visits;
      return new RootMove(move, isProved() ? proof : other.proof, sum, total / Math.max(1, sum));
    }

    private boolean isAsGoodAsDraw() {
      return score() >= 0 && (isProved() || visits > 0);
    }

    /**
     * A win that took few visits to prove is likely to be short, and a loss that took many, long.
     */
    private long standing() {
      return proof == Proved.WIN && visits > 0 ? Long.MAX_VALUE - visits : visits;
    }

    private int rank() {
      return isProved() ? proof : 0;
    }
  }
}
