package io.github.ferdos.ai.knowledge.making;

import io.github.ferdos.core.engine.ShapeEngine;

/**
 * Judges one plan for the side that has just moved, under gravity: to answer every move on top of
 * it. It is Allis's zugzwang argument for Connect Four, for any patterns.
 *
 * <p>With an even number of empty cells, an even number of columns have an odd number. The
 * <em>follower</em> answers the lowest cell of such a column with that of another, and every other
 * move in its own column. So it gets every second cell counted from the top, save those lowest
 * ones, which either side may get:
 *
 * <pre>
 *   f f f f      f  the follower's
 *   m m m m      m  the mover's
 *   f ? ? f      ?  either's
 *   m O X m
 * </pre>
 *
 * <p>With an odd number, the follower needs a threat on a cell marked m. It plays as before, but
 * takes the other half of that column, the threat included. The game ends there, so that column is
 * never finished, and the follower is never left without an answer.
 */
final class FollowUp {
  /** What the plan is proved to do for the follower. */
  enum Result {
    FAILS,
    HOLDS,
    WINS
  }

  private final ShapeEngine engine;
  private final ShiftedPatterns[] patterns;
  private final ColumnBits columns;

  // The cells marked ? that have no partner yet, and the pairs that the others have formed.
  private long unpaired;
  private final long[] pairs = new long[Long.SIZE / 2];
  private int pairCount;

  /** The top empty cell of each column, and every second one below it. */
  private final long even;

  FollowUp(ShapeEngine engine, ShiftedPatterns[] patterns, ColumnBits columns, long empty) {
    this.engine = engine;
    this.patterns = patterns;
    this.columns = columns;
    long cells = 0;
    for (long rest = empty; rest != 0; rest &= rest - 1) {
      cells |= Long.bitCount(rest & columns.column(rest)) % 2 == 1 ? Long.lowestOneBit(rest) : 0;
    }
    even = cells;
  }

  /** Returns the cells that the side to move would get if the columns were filled in turn. */
  long moversCells(long empty) {
    return Long.bitCount(empty) % 2 == 0 ? ~even : even;
  }

  Result judge(int mover, long empty, long followersThreats) {
    long later = empty & ~columns.lowest(empty);
    if (Long.bitCount(empty) % 2 == 0) {
      return judgeShare(mover, empty, even & empty);
    }
    for (long rest = columns.lowest(followersThreats & ~even & later);
        rest != 0;
        rest &= rest - 1) {
      if (judgeShare(mover, empty, (even ^ columns.column(rest)) & empty) == Result.WINS) {
        return Result.WINS;
      }
    }
    return Result.FAILS;
  }

  /**
   * The mover needs a pattern with none of the follower's cells. Even that comes too late if a
   * pattern of the follower's lies wholly under it, and is spoilt if it has two cells marked ? that
   * the follower answers with each other.
   */
  private Result judgeShare(int mover, long empty, long share) {
    unpaired = share & columns.lowest(empty);
    pairCount = 0;
    long followers = share ^ unpaired;
    ShiftedPatterns mine = patterns[mover];
    ShiftedPatterns yours = patterns[mover ^ 1];
    long myCells = engine.word(mover) | (empty & ~followers);
    long yourStones = engine.word(mover ^ 1);
    boolean wins = yours.anyInside(yourStones | followers);
    for (int form = 0; form < mine.forms(); form++) {
      for (long rest = mine.inside(form, myCells); rest != 0; rest &= rest - 1) {
        long gaps = mine.cells(form, rest) & empty;
        boolean late = wins && yours.anyInside(yourStones | (followers & columns.below(gaps)));
        if (!late && !holdsPair(gaps)) {
          return Result.FAILS;
        }
      }
    }
    return wins ? Result.WINS : Result.HOLDS;
  }

  /** Returns whether these cells include a pair, which it forms if it must and can. */
  private boolean holdsPair(long cells) {
    for (int i = 0; i < pairCount; i++) {
      if ((pairs[i] & ~cells) == 0) {
        return true;
      }
    }
    long first = Long.lowestOneBit(cells & unpaired);
    long second = Long.lowestOneBit(cells & (unpaired ^ first));
    if (second == 0) {
      return false;
    }
    pairs[pairCount++] = first | second;
    unpaired ^= first | second;
    return true;
  }
}
