package io.github.ferdos.ai.model;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

/**
 * A plan for one side of a misère game in {@link Words}, and the bounds that it proves: the side
 * makes at least {@link #myLeast} more safe moves, and its opponent at most {@link #theirMost}.
 *
 * <p>The opponent's safe cells are split into groups in which any two exclude each other, so a
 * group gives at most one move. The side picks cells that it can play all together. It gets those
 * that are safe only for itself, and every second one of the rest. It takes first the cells that
 * are a whole group, as each costs the opponent a move.
 */
final class Race {
  int myLeast;
  int theirMost;

  private final boolean tall;
  private final int height;

  Race(int width, int height) {
    this.tall = height > width;
    this.height = Math.min(width, height);
  }

  /**
   * Makes a plan. The choices are greedy and depend on the order of the cells, so a plan that falls
   * one move short of winning is tried again with the board turned.
   *
   * @param lead 1 if the planning side is to move, else 0
   */
  void plan(long me, long mine, long you, long yours, int lead) {
    int byPairs = Long.SIZE;
    for (int attempt = 0; attempt < 3; attempt++) {
      planOnce(me, mine, you, yours, lead);
      byPairs = attempt == 0 && theirMost + lead > myLeast ? mostByPairs(you, yours) : byPairs;
      theirMost = Math.min(theirMost, byPairs);
      if (theirMost + lead - myLeast != 1) {
        return;
      }
      me = turn(me, attempt);
      mine = turn(mine, attempt);
      you = turn(you, attempt);
      yours = turn(yours, attempt);
    }
  }

  /**
   * Bounds a side's moves by Zarankiewicz's argument. No two columns may hold the same pair of
   * rows, and a stone that joins k others in a column uses up k pairs, so take the cheapest stones
   * first.
   */
  private int mostByPairs(long own, long safe) {
    // The shorter side has the fewer pairs, so it serves as the height.
    long stones = tall ? Words.transpose(own) : own;
    long open = stones | (tall ? Words.transpose(safe) : safe);
    int pairs = 0;
    for (int gap = 1; gap < height; gap++) {
      long inColumn = (0xFF >> gap) * Words.FIRST_ROW;
      pairs += bitCount(Words.rowsOf(open & open >>> gap & inColumn));
      pairs -= bitCount(stones & stones >>> gap & inColumn);
    }
    long held = Words.counts(stones);
    long room = Words.counts(open);
    long signs = Words.FIRST_ROW << 7;
    int most = 0;
    for (int cost = 0; cost <= pairs && cost < height; cost++) {
      long level = cost * Words.FIRST_ROW | signs;
      int columns = bitCount((level - held) & ~(level - room) & signs); // held <= cost < room
      int taken = cost * columns <= pairs ? columns : pairs / cost;
      most += taken;
      pairs -= taken * cost;
    }
    return most;
  }

  private static long turn(long cells, int attempt) {
    return attempt == 0 ? Long.reverse(cells) : Words.transpose(cells);
  }

  private void planOnce(long me, long mine, long you, long yours, int lead) {
    int groups = 0;
    long alone = 0;
    for (long rest = yours; rest != 0; groups++) {
      long bit = Long.lowestOneBit(rest);
      rest ^= bit;
      long rivals = rest & Words.closedBy(you, numberOfTrailingZeros(bit));
      alone |= rivals == 0 ? bit : 0;
      while (rivals != 0) {
        long rival = Long.lowestOneBit(rivals);
        rest ^= rival;
        rivals &= ~rival & Words.closedBy(you, numberOfTrailingZeros(rival));
      }
    }
    long stones = me;
    long left = mine;
    for (int pass = 0; pass < 3; pass++) {
      long wanted = pass == 0 ? ~yours : pass == 1 ? alone : yours;
      for (long rest = left & wanted; rest != 0; rest &= left) {
        int cell = numberOfTrailingZeros(rest);
        left = Words.safeAfter(stones, left, cell);
        stones |= 1L << cell;
      }
    }
    long picked = stones ^ me;
    myLeast = bitCount(picked & ~yours) + (bitCount(picked & yours) + lead) / 2;
    theirMost = groups - (bitCount(picked & alone) + lead) / 2;
  }
}
