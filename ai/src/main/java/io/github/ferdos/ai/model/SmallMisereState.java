package io.github.ferdos.ai.model;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.SplittableRandom;

/**
 * {@link MisereState} for boards of at most 8x8, in {@link Words}, with tighter bounds. Here and in
 * its helpers, {@code me} and {@code you} are the stones of the side to move and of the other side,
 * and {@code mine} and {@code yours} their safe cells.
 */
final class SmallMisereState implements State {
  /** With no more safe cells than this between the sides, a search is quicker than a look-up. */
  private static final int TOO_FEW_TO_STORE = 9;

  /** With this many, a plan hardly ever decides who wins. */
  private static final int TOO_MANY_TO_PLAN = 28;

  private final int width;
  private final int height;
  private final Horizon horizon;
  private final WordKey key;
  private final WordPolicy policy;
  private final Race race;

  /**
   * Three words for each number of stones: the new stone, and both sets of safe cells before it.
   */
  private final long[] history = new long[3 * Long.SIZE];

  private long me;
  private long you;
  private long mine;
  private long yours;
  private int side;
  private int stones;
  private boolean rectangle;

  SmallMisereState(Position position) {
    Board board = position.board();
    Colour mover = position.toMove();
    width = board.size().columns();
    height = board.size().rows();
    horizon = Horizon.of(board.size());
    key = new WordKey(width, height);
    policy = new WordPolicy(horizon.area());
    race = new Race(width, height);
    side = Sides.of(mover);
    stones = board.stoneCount();
    me = word(board.stones(mover));
    you = word(board.stones(mover.opposite()));
    mine = word(board.emptyCells()) & ~word(board.threats(mover));
    yours = word(board.emptyCells()) & ~word(board.threats(mover.opposite()));
  }

  private static long word(List<Cell> cells) {
    long word = 0;
    for (Cell cell : cells) {
      word |= 1L << (cell.column() * 8 + cell.row());
    }
    return word;
  }

  @Override
  public int side() {
    return side;
  }

  @Override
  public int stones() {
    return stones;
  }

  @Override
  public void play(int move) {
    int cell = Words.cell(move);
    long bit = 1L << cell;
    history[3 * stones] = bit;
    history[3 * stones + 1] = mine;
    history[3 * stones + 2] = yours;
    rectangle = (mine & bit) == 0;
    long left = Words.safeAfter(me, mine, cell);
    long played = me | bit;
    mine = yours & ~bit;
    yours = left;
    me = you;
    you = played;
    stones++;
    side ^= 1;
  }

  @Override
  public void undo() {
    stones--;
    side ^= 1;
    long before = you ^ history[3 * stones];
    you = me;
    me = before;
    mine = history[3 * stones + 1];
    yours = history[3 * stones + 2];
    rectangle = false;
  }

  @Override
  public Verdict test(int target) {
    if (rectangle) {
      return Verdict.of(Score.win(stones), Score.win(stones), target);
    }
    int myMost = bitCount(mine);
    int theirMost = bitCount(yours);
    int myLeast = Math.min(1, myMost);
    int theirLeast = 0;
    // A plan seldom wins for the side with fewer safe cells, but it still bounds the game's length.
    boolean timed = target != Score.ANY_WIN && target != Score.DRAW;
    int surplus = myMost - theirMost;
    boolean late = myMost + theirMost < TOO_MANY_TO_PLAN;
    if (timed || late && surplus >= 0) {
      race.plan(me, mine, you, yours, 1);
      myLeast = race.myLeast;
      theirMost = race.theirMost;
    }
    int low = horizon.raceLow(stones, myLeast, theirMost);
    if (low < target && (timed || late && surplus <= 0)) {
      race.plan(you, yours, me, mine, 0);
      theirLeast = race.myLeast;
      myMost = race.theirMost;
    }
    return Verdict.of(low, horizon.raceHigh(stones, myMost, theirLeast), target);
  }

  @Override
  public int candidates(int[] candidates) {
    int count = 0;
    for (long rest = mine & distinctCells(); rest != 0; rest &= rest - 1) {
      int cell = numberOfTrailingZeros(rest);
      int merit = WordPolicy.merit(me, mine, you, yours, cell);
      candidates[count++] = Candidate.of(Words.move(cell, side), merit);
    }
    return count;
  }

  /** Leaves out the lines that repeat an earlier one, while that is still likely. */
  private long distinctCells() {
    if (stones > width + height) {
      return -1;
    }
    long rows = Words.distinctColumns(Words.transpose(me), Words.transpose(you), height);
    return Words.distinctColumns(me, you, width) & Words.transpose(rows);
  }

  /**
   * A cell dominates this move's if it fits with everything that I could play after this move, and,
   * should this move's cell be safe for you, is safe for you and fits with all that you could play
   * after it. I can then take that cell instead, and play on as if the two had changed places.
   */
  @Override
  public boolean isDominated(int move, int[] candidates, int count) {
    int cell = Words.cell(move);
    boolean shared = Words.has(yours, cell);
    long myFuture = me | Words.safeAfter(me, mine, cell);
    long yourFuture = shared ? you | Words.safeAfter(you, yours, cell) : 0;
    for (int i = 0; i < count; i++) {
      int other = Words.cell(Candidate.move(candidates[i]));
      if (!Words.completes(myFuture, other)
          && (!shared || Words.has(yours, other) && !Words.completes(yourFuture, other))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public int maxMoves() {
    return horizon.area();
  }

  @Override
  public int keyWords() {
    return 2;
  }

  @Override
  public boolean key(int target, long[] words) {
    if (bitCount(mine) + bitCount(yours) <= TOO_FEW_TO_STORE) {
      return false;
    }
    key.write(me, you, words);
    return true;
  }

  @Override
  public int playout(SplittableRandom random, MoveSet played) {
    return policy.playout(me, mine, you, yours, side, random.nextLong(), played);
  }

  @Override
  public boolean isAttrition() {
    return true;
  }

  @Override
  public boolean canDraw() {
    return horizon.canDraw();
  }
}
