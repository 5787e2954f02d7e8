package io.github.ferdos.app.simulate;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** How random games ended. Not thread-safe. */
public final class Totals {
  private static final int DRAW = 2;

  private final long[] byWinner = new long[DRAW + 1];
  private final long[] byLength;

  Totals(int longestGame) {
    byLength = new long[longestGame + 1];
  }

  @SuppressWarnings("EnumOrdinal") // An index spares the loop a branch that cannot be predicted.
  void play(Cursor cursor, SplittableRandom random, int games) {
    for (int i = 0; i < games; i++) {
      Colour winner = cursor.playout(random);
      byWinner[winner == null ? DRAW : winner.ordinal()]++;
      byLength[cursor.playoutLength()]++;
    }
  }

  void add(Totals other) {
    for (int i = 0; i < byWinner.length; i++) {
      byWinner[i] += other.byWinner[i];
    }
    for (int i = 0; i < byLength.length; i++) {
      byLength[i] += other.byLength[i];
    }
  }

  @SuppressWarnings("EnumOrdinal")
  public long wins(Colour side) {
    return byWinner[side.ordinal()];
  }

  public long draws() {
    return byWinner[DRAW];
  }

  /** Returns the number of games of each length that occurred. */
  public SortedMap<Integer, Long> lengths() {
    SortedMap<Integer, Long> lengths = new TreeMap<>();
    for (int plies = 0; plies < byLength.length; plies++) {
      if (byLength[plies] > 0) {
        lengths.put(plies, byLength[plies]);
      }
    }
    return lengths;
  }
}
