package io.github.ferdos.ai.knowledge.rectangle;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.knowledge.avoiding.Avoiding;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.RectangleEngine;
import io.github.ferdos.core.internal.Lcg;
import java.util.SplittableRandom;

/**
 * The game of avoiding a rectangle on a board that fits a {@link Bitboard8x8}, where tighter bounds
 * are cheap. Here and in its helpers, {@code me} and {@code you} are the stones of the side to move
 * and of the other side, and {@code mine} and {@code yours} their safe cells.
 */
public final class SmallMisereRectangles extends Avoiding {
  /** With no more safe cells than this between the sides, a search is quicker than a look-up. */
  private static final int TOO_FEW_TO_STORE = 9;

  /** With this many, a plan hardly ever decides who wins. */
  private static final int TOO_MANY_TO_PLAN = 28;

  private final RectangleEngine engine;
  private final Lines lines;
  private final SortedKey key;
  private final Policy policy;
  private final MiserePlan plan;

  /** Past a stone for each line, two lines are seldom equal, and not worth looking for. */
  private final int openLines;

  /**
   * Four words for each depth: each side's safe cells, and then its stones. The engine has the
   * stones too, but keeping them as words would slow its every move. The length is a power of two,
   * so that a mask spares the bounds checks.
   */
  private final long[] words = new long[8 * Long.SIZE];

  /** Creates the knowledge for an engine that {@link #fits}. */
  public SmallMisereRectangles(Lines lines) {
    super(lines.engine, lines.allowDraw(), false);
    engine = lines.engine;
    this.lines = lines;
    key = new SortedKey(lines);
    policy = new Policy(engine.capacity());
    plan = new MiserePlan(lines);
    openLines = Integer.bitCount(lines.openColumns) + Integer.bitCount(lines.openRows);
    for (int side = 0; side < 2; side++) {
      for (int column = 0; column < engine.columns(); column++) {
        long rows = engine.emptyRows(column) & ~engine.threatsIn(side, column);
        words[side] |= rows << (column * Byte.SIZE);
        words[2 + side] |= (long) engine.bitboards().inColumn(side, column) << (column * Byte.SIZE);
      }
    }
  }

  /** Returns whether an engine's board is at most 8x8. */
  public static boolean fits(Engine engine) {
    return engine.columns() <= Byte.SIZE && engine.rows() <= Byte.SIZE;
  }

  @Override
  public void play(int move) {
    int colour = Moves.colour(move);
    int cell = Bitboard8x8.cell(move);
    int other = colour ^ 1;
    long own = stones(colour);
    long ownSafe = safe(colour);
    int next = 4 * engine.depth() + 4;
    int wrap = words.length - 1;
    words[(next + other) & wrap] = safe(other) & ~(1L << cell);
    words[(next + 2 + other) & wrap] = stones(other);
    words[(next + colour) & wrap] = Bitboard8x8.safeAfter(own, ownSafe, cell);
    words[(next + 2 + colour) & wrap] = own | (1L << cell);
    engine.play(move, !Bitboard8x8.has(ownSafe, cell));
  }

  private long safe(int side) {
    return words[(4 * engine.depth() + side) & (words.length - 1)];
  }

  private long stones(int side) {
    return words[(4 * engine.depth() + 2 + side) & (words.length - 1)];
  }

  /** As for any board, but a {@link MiserePlan} takes the place of the sure moves. */
  @Override
  protected Answer testRace(int target) {
    int side = engine.side();
    long me = stones(side);
    long you = stones(side ^ 1);
    long mine = safe(side);
    long yours = safe(side ^ 1);
    int myMost = bitCount(mine);
    int theirMost = bitCount(yours);
    int myLeast = Math.min(1, myMost);
    int theirLeast = 0;
    // A plan seldom wins for the side with fewer safe cells, but it still bounds the game's length.
    boolean timed = target != Scores.ANY_WIN && target != Scores.DRAW;
    int surplus = myMost - theirMost;
    boolean late = myMost + theirMost < TOO_MANY_TO_PLAN;
    if (timed || (late && surplus >= 0)) {
      plan.make(me, mine, you, yours, 1);
      myLeast = plan.myLeast;
      theirMost = plan.theirMost;
    }
    int low = raceScore(side, myLeast, theirMost);
    if (low >= target) {
      return Answer.YES;
    }
    if (timed || (late && surplus <= 0)) {
      plan.make(you, yours, me, mine, 0);
      theirLeast = plan.myLeast;
      myMost = plan.theirMost;
    }
    return Answer.of(low, -raceScore(side ^ 1, theirLeast, myMost), target);
  }

  @Override
  protected boolean pairsOff() {
    return lines.areMirrored();
  }

  @Override
  protected int safeCandidates(int[] candidates) {
    int side = engine.side();
    long me = stones(side);
    long you = stones(side ^ 1);
    long mine = safe(side);
    long yours = safe(side ^ 1);
    long cells = engine.clock() > openLines ? mine : mine & distinctCells(candidates);
    int count = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int cell = numberOfTrailingZeros(rest);
      int priority = Policy.priority(me, mine, you, yours, cell);
      candidates[count++] = Candidate.of(Bitboard8x8.move(cell, side), priority);
    }
    return count;
  }

  private long distinctCells(int[] scratch) {
    long cells = 0;
    for (int i = lines.distinctMoves(engine.side(), scratch) - 1; i >= 0; i--) {
      cells |= 1L << Bitboard8x8.cell(scratch[i]);
    }
    return cells;
  }

  /**
   * A cell dominates this move's if it fits with everything that I could play after this move, and,
   * should this move's cell be safe for you, is safe for you and fits with all that you could play
   * after it. I can then take that cell instead, and play on as if the two had changed places:
   * every move that was safe for me still is, and no move is safe for you that was not.
   */
  @Override
  public boolean isDominated(int move, int[] candidates, int count) {
    int side = engine.side();
    long me = stones(side);
    long you = stones(side ^ 1);
    long yours = safe(side ^ 1);
    int cell = Bitboard8x8.cell(move);
    boolean shared = Bitboard8x8.has(yours, cell);
    long myFuture = me | Bitboard8x8.safeAfter(me, safe(side), cell);
    long yourFuture = shared ? you | Bitboard8x8.safeAfter(you, yours, cell) : 0;
    for (int i = 0; i < count; i++) {
      int other = Bitboard8x8.cell(Candidate.move(candidates[i]));
      if (!Bitboard8x8.completes(myFuture, other)
          && (!shared
              || (Bitboard8x8.has(yours, other) && !Bitboard8x8.completes(yourFuture, other)))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public int equivalentMoves(int move, int[] moves) {
    return lines.equivalentMoves(move, moves);
  }

  @Override
  public int keyWords() {
    return SortedKey.WORDS;
  }

  @Override
  public int key(int target, long[] written) {
    int side = engine.side();
    if (bitCount(safe(side)) + bitCount(safe(side ^ 1)) <= TOO_FEW_TO_STORE) {
      return NO_KEY;
    }
    key.write(stones(side), stones(side ^ 1), written);
    return 0;
  }

  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    int side = engine.side();
    long me = stones(side);
    long you = stones(side ^ 1);
    return policy.playout(me, safe(side), you, safe(side ^ 1), side, random.nextLong(), played);
  }

  /** Which moves look good, and playouts that favour them. */
  private static final class Policy {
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

    Policy(int capacity) {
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
}
