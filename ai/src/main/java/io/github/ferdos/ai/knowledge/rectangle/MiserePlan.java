package io.github.ferdos.ai.knowledge.rectangle;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

/**
 * A plan for one side of a misère game on a {@link Bitboard8x8}, and the bounds that it proves. By
 * following it the side makes at least {@link #myLeast} more safe moves, and for as long as it
 * does, its opponent can make at most {@link #theirMost}.
 *
 * <p>The side <em>picks</em> safe cells that it can play all together. The private ones will wait,
 * since the opponent loses by taking one. So it takes the shared ones first, and the opponent can
 * take only one for each that it takes: of n it gets n / 2, rounded up if it is to move and down if
 * not. Those and the private ones are {@code myLeast}.
 *
 * <p>The opponent's safe cells are split into <em>groups</em> in which any two would together
 * complete a rectangle, so a group gives at most one move. Among the shared cells the side starts
 * with the <em>singles</em>, which are a whole group. It gets half of those, rounded as before, and
 * each costs the opponent a group. What is left is {@code theirMost}, unless {@link #mostByPairs}
 * allows less.
 */
final class MiserePlan {
  /** As the board is, after a half turn, and after a transposition too. */
  private static final int ORIENTATIONS = 3;

  int myLeast;
  int theirMost;

  private final boolean tall;

  /** The number of open lines along the shorter side. */
  private final int height;

  MiserePlan(Lines lines) {
    tall = Integer.bitCount(lines.openRows) > Integer.bitCount(lines.openColumns);
    height = Integer.bitCount(tall ? lines.openColumns : lines.openRows);
  }

  /**
   * Makes a plan. The choices are greedy and depend on the order of the cells, so a plan that falls
   * one move short of winning is tried again in another orientation.
   *
   * @param lead 1 if the planning side is to move, else 0
   */
  void make(long me, long mine, long you, long yours, int lead) {
    int byPairs = Long.SIZE;
    for (int attempt = 0; attempt < ORIENTATIONS; attempt++) {
      makeOnce(me, mine, you, yours, lead);
      byPairs = attempt == 0 && theirMost + lead > myLeast ? mostByPairs(you, yours) : byPairs;
      theirMost = Math.min(theirMost, byPairs);
      if (theirMost + lead - myLeast != 1 || attempt == ORIENTATIONS - 1) {
        return;
      }
      me = reorient(me, attempt);
      mine = reorient(mine, attempt);
      you = reorient(you, attempt);
      yours = reorient(yours, attempt);
    }
  }

  /**
   * Bounds a side's moves by Zarankiewicz's argument. No two columns may hold the same pair of
   * rows, and a stone that joins k others in a column uses up k pairs. The pairs to be had are
   * those that some column could still hold, less those in use. No way of spending them buys more
   * stones than taking the cheapest first.
   */
  private int mostByPairs(long own, long safe) {
    // The shorter side has the fewer pairs, so it serves as the height.
    long stones = tall ? Bitboard8x8.transpose(own) : own;
    long open = stones | (tall ? Bitboard8x8.transpose(safe) : safe);
    // Around a column of eight, rows are 1 to 4 apart, and each pair at 4 is met from both ends.
    int pairs =
        freePairs(stones, open, 1)
            + freePairs(stones, open, 2)
            + freePairs(stones, open, 3)
            + freePairs(stones, open, 4) / 2;
    long held = Bitboard8x8.counts(stones);
    long room = Bitboard8x8.counts(open);
    long signs = Bitboard8x8.FIRST_ROW << 7;
    int most = 0;
    for (int cost = 0; cost <= pairs && cost < height; cost++) {
      // In each byte, 0x80 + cost - n keeps its top bit exactly when n <= cost.
      long level = (cost * Bitboard8x8.FIRST_ROW) | signs;
      int columns = bitCount((level - held) & ~(level - room) & signs); // held <= cost < room
      int taken = cost * columns <= pairs ? columns : pairs / cost;
      most += taken;
      pairs -= taken * cost;
    }
    return most;
  }

  /** Counts the pairs of rows, so far apart, that some column could hold and none does yet. */
  private static int freePairs(long stones, long open, int gap) {
    return bitCount(Bitboard8x8.rowsOf(open & Bitboard8x8.rotateColumns(open, gap)))
        - bitCount(stones & Bitboard8x8.rotateColumns(stones, gap));
  }

  private static long reorient(long cells, int attempt) {
    return attempt == 0 ? Long.reverse(cells) : Bitboard8x8.transpose(cells);
  }

  private void makeOnce(long me, long mine, long you, long yours, int lead) {
    int groups = 0;
    long singles = 0;
    for (long rest = yours; rest != 0; groups++) {
      long bit = Long.lowestOneBit(rest);
      rest ^= bit;
      long rivals = rest & Bitboard8x8.threatsBy(you, numberOfTrailingZeros(bit));
      singles |= rivals == 0 ? bit : 0;
      while (rivals != 0) {
        long rival = Long.lowestOneBit(rivals);
        rest ^= rival;
        rivals &= ~rival & Bitboard8x8.threatsBy(you, numberOfTrailingZeros(rival));
      }
    }
    // Picks private cells, then singles, and then any that still fit.
    long stones = me;
    long left = mine;
    for (int pass = 0; pass < 3; pass++) {
      long wanted = pass == 0 ? ~yours : pass == 1 ? singles : yours;
      for (long rest = left & wanted; rest != 0; rest &= left) {
        int cell = numberOfTrailingZeros(rest);
        left = Bitboard8x8.safeAfter(stones, left, cell);
        stones |= 1L << cell;
      }
    }
    long picked = stones ^ me;
    myLeast = bitCount(picked & ~yours) + (bitCount(picked & yours) + lead) / 2;
    theirMost = groups - (bitCount(picked & singles) + lead) / 2;
  }
}
