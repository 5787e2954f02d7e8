package io.github.ferdos.ai.search.mcts;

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
      for (RootMove move : part.moves) {
        RootMove earlier = moves.get(move.move());
        moves.put(move.move(), earlier == null ? move : earlier.plus(move));
      }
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
}
