package io.github.ferdos.ai.knowledge.rectangle;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.internal.Lcg;

/** Which moves look good to {@link SmallMisereRectangles}, and playouts that favour them. */
final class SmallMiserePolicy {
  // Priorities: keep one's own safe cells, and take one that the opponent could have played
  // cheaply.
  private static final int OWN_CELL_LOST = -64;
  private static final int PRIVATE_CELL_LOST = -3;
  private static final int SHARED = 18;
  private static final int SHARED_WHEN_SCARCE = 60;
  private static final int THEIR_CELL_SPARED = -3;
  private static final int THEIRS_IN_LINE = 6;
  private static final int OWN_IN_LINE = -24;

  /** From this many safe cells down, they are scarce. */
  private static final int SCARCE = 12;

  /** From this many safe cells down, the count of those lost says all about a crowded line. */
  private static final int LAST_FEW = 8;

  /** A playout takes the better of two random moves after adding up to this much to either. */
  private static final int NOISE = 40;

  /** On boards larger than this, a playout's margin says more than its winner alone. */
  private static final int SHORT_GAME = 30;

  private final int capacity;

  SmallMiserePolicy(int capacity) {
    this.capacity = capacity;
  }

  static int priority(long me, long mine, long you, long yours, int cell) {
    return priority(me, mine, you, yours, cell, Bitboard8x8.safeAfter(me, mine, cell));
  }

  /** Takes the safe cells that the move leaves me, since a playout needs them again. */
  private static int priority(long me, long mine, long you, long yours, int cell, long left) {
    long lost = mine ^ left ^ (1L << cell);
    long lines = Bitboard8x8.lines(cell);
    int safe = bitCount(mine);
    int taking =
        (safe > SCARCE ? SHARED : SHARED_WHEN_SCARCE)
            + THEIR_CELL_SPARED * bitCount(Bitboard8x8.threatsBy(you, cell) & yours);
    return OWN_CELL_LOST * bitCount(lost)
        + PRIVATE_CELL_LOST * bitCount(lost & ~yours)
        + THEIRS_IN_LINE * bitCount(you & lines)
        + (safe > LAST_FEW ? OWN_IN_LINE : 0) * bitCount(me & lines)
        + taking * (int) (yours >>> cell & 1);
  }

  int playout(long me, long mine, long you, long yours, int side, long seed, MoveSet played) {
    int mover = side;
    for (long random = seed; mine != 0; mover ^= 1) {
      random = Lcg.next(random);
      // One random number serves all three choices: six bits, six more, and the rest.
      int first = anyOf(mine, random >>> 58);
      int second = anyOf(mine == 1L << first ? mine : mine ^ 1L << first, random >>> 52);
      int noise = Lcg.below(2 * NOISE, random << 12) - NOISE;
      long afterFirst = Bitboard8x8.safeAfter(me, mine, first);
      long afterSecond = Bitboard8x8.safeAfter(me, mine, second);
      int lead =
          priority(me, mine, you, yours, first, afterFirst)
              - priority(me, mine, you, yours, second, afterSecond);
      // All ones if lead > noise. It picks without a branch, which would often be mispredicted.
      int takeFirst = (noise - lead) >> 31;
      int cell = second ^ ((first ^ second) & takeFirst);
      long left = afterSecond ^ ((afterFirst ^ afterSecond) & takeFirst);
      played.add(mover, Bitboard8x8.move(cell, mover));
      long stones = me | 1L << cell;
      mine = yours & ~(1L << cell);
      yours = left;
      me = you;
      you = stones;
    }
    if (bitCount(me | you) == capacity) {
      return 0;
    }
    int margin =
        capacity <= SHORT_GAME
            ? Knowledge.WON
            : 1 + 2 * bitCount(Bitboard8x8.pack(you, yours) ^ you);
    return (mover == side ? -1 : 1) * Math.min(Knowledge.WON, margin);
  }

  /** Returns the first cell from a random place on: not quite uniform, but quick. */
  private static int anyOf(long cells, long place) {
    return (numberOfTrailingZeros(Long.rotateRight(cells, (int) place)) + (int) place) & 63;
  }
}
