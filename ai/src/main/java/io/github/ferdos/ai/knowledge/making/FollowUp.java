package io.github.ferdos.ai.knowledge.making;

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

  private final ColumnBits columns;

  /** The top empty cell of each column, and every second one below it. */
  private final long even;

  FollowUp(ColumnBits columns, long empty) {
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

  Result judge(long empty, LivePatterns mover, LivePatterns follower, long followersThreats) {
    long playable = columns.lowest(empty);
    if (Long.bitCount(empty) % 2 == 0) {
      return judge(even & ~playable, mover, follower);
    }
    for (long rest = columns.lowest(followersThreats & ~even & ~playable);
        rest != 0;
        rest &= rest - 1) {
      if (judge((even ^ columns.column(rest)) & ~playable, mover, follower) == Result.WINS) {
        return Result.WINS;
      }
    }
    return Result.FAILS;
  }

  /**
   * The mover needs a pattern with none of the follower's cells. Even that comes too late if a
   * pattern of the follower's lies wholly under it.
   */
  private Result judge(long followers, LivePatterns mover, LivePatterns follower) {
    for (int i = 0; i < mover.count; i++) {
      long gaps = mover.gaps[i];
      if ((gaps & followers) == 0 && !follower.anyInside(followers & columns.below(gaps))) {
        return Result.FAILS;
      }
    }
    return follower.anyInside(followers) ? Result.WINS : Result.HOLDS;
  }
}
