package io.github.ferdos.ai.model;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Codes;
import java.util.List;
import java.util.SplittableRandom;

/** {@link MisereState} for boards of at most 8x8, in {@link Words}, with tighter bounds. */
final class SmallMisereState implements State {
  static final int[] W = Tune.of("s", 64, 24, 18, 3, 6, 3, 8, 9, 3);
  private final Horizon horizon;
  private final WordKey key;
  private final int width;
  private final int height;

  /** By the number of stones: the safe cells of the side to move and of the other side. */
  private final long[] history = new long[2 * 65];

  private long me;
  private long you;
  private long mine;
  private long yours;
  private final long[] placed = new long[65];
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
    int cell = Codes.column(move) * 8 + Codes.row(move);
    long bit = 1L << cell;
    history[2 * stones] = mine;
    history[2 * stones + 1] = yours;
    placed[stones++] = bit;
    rectangle = (mine & bit) == 0;
    long left = mine & ~(Words.closedBy(me, cell) | bit);
    long played = me | bit;
    mine = yours & ~bit;
    yours = left;
    me = you;
    you = played;
    side ^= 1;
  }

  @Override
  public void undo() {
    long before = you ^ placed[--stones];
    you = me;
    me = before;
    mine = history[2 * stones];
    yours = history[2 * stones + 1];
    rectangle = false;
    side ^= 1;
  }

  @Override
  public Verdict test(int target) {
    if (rectangle) {
      return Verdict.of(Score.win(stones), Score.win(stones), target);
    }
    int myMost = bitCount(mine);
    int theirMost = bitCount(yours);
    int myLeast = Math.max(Math.min(1, myMost), pack(me, mine & ~yours));
    int theirLeast = pack(you, yours & ~mine);
    return Verdict.of(
        horizon.raceLow(stones, myLeast, theirMost),
        horizon.raceHigh(stones, myMost, theirLeast),
        target);
  }

  private static int pack(long stones, long cells) {
    int count = 0;
    for (; cells != 0; count++) {
      int cell = numberOfTrailingZeros(cells);
      cells &= ~(Words.closedBy(stones, cell) | 1L << cell);
      stones |= 1L << cell;
    }
    return count;
  }

  @Override
  public int candidates(int[] candidates) {
    int count = 0;
    for (long rest = mine; rest != 0; rest &= rest - 1) {
      int cell = numberOfTrailingZeros(rest);
      candidates[count++] = Candidate.of(Codes.of(cell >> 3, cell & 7, side), merit(cell));
    }
    return count;
  }

  private int merit(int cell) {
    long closed = mine & Words.closedBy(me, cell) & ~(1L << cell);
    long lines = Words.lines(cell);
    int merit =
        -W[0] * bitCount(closed) - W[5] * bitCount(closed & ~yours) + W[4] * bitCount(you & lines);
    if ((yours >>> cell & 1) != 0) {
      merit += W[2] - W[3] * bitCount(Words.closedBy(you, cell) & yours);
    }
    return bitCount(mine) > W[6] ? merit - W[1] * bitCount(me & lines) : merit;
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
    if (bitCount(mine) + bitCount(yours) <= W[7]) {
      return false;
    }
    key.write(me, you, words);
    return true;
  }

  @Override
  public int playout(SplittableRandom random) {
    int start = stones;
    while (mine != 0) {
      int best = 0;
      int bestMerit = Integer.MIN_VALUE;
      for (long rest = mine; rest != 0; rest &= rest - 1) {
        int cell = numberOfTrailingZeros(rest);
        int merit = merit(cell) + random.nextInt(64);
        if (merit > bestMerit) {
          bestMerit = merit;
          best = cell;
        }
      }
      play(Codes.of(best >> 3, best & 7, side));
    }
    int result = stones == horizon.area() ? 0 : (stones - start) % 2 == 0 ? -1 : 1;
    while (stones > start) {
      undo();
    }
    return result;
  }

  @Override
  public boolean winsComeEarly() {
    return false;
  }

  @Override
  public boolean canDraw() {
    return horizon.canDraw();
  }
}
