package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Moves;

/** The history heuristic: a move that has settled large searches is likely to settle the next. */
final class History {
  /** The merit of the move with the best record. It is less than one safe move is worth. */
  private static final int BEST = 60;

  /** Searches of more plies than this count alike, so that no sum overflows. */
  private static final int DEEP = 24;

  private final long[][] credit = new long[2][1 << Moves.BITS];

  /** Credits a side's move with a search that had so many plies to go. */
  void add(int side, int move, int plies) {
    credit[side][move] += 1L << Math.min(plies, DEEP);
  }

  /** Turns so many of a side's moves into {@link Candidate}s. */
  void rank(int side, int[] moves, int count) {
    long most = 1;
    for (int i = 0; i < count; i++) {
      most = Math.max(most, credit[side][moves[i]]);
    }
    for (int i = 0; i < count; i++) {
      moves[i] = Candidate.of(moves[i], (int) (BEST * credit[side][moves[i]] / most));
    }
  }
}
