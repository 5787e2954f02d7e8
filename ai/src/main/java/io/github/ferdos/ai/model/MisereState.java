package io.github.ferdos.ai.model;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.internal.Codes;
import io.github.ferdos.core.internal.Dice;
import java.util.SplittableRandom;

/**
 * The game of avoiding a rectangle, on any board. A cell is safe for a side if a stone there would
 * not complete its rectangle; safe cells only ever dwindle, and the side that runs out loses.
 */
final class MisereState extends LinesState {
  // Merits: keep one's own safe cells, and take one that the opponent could have played cheaply.
  private static final int OWN_CELL_CLOSED = -64;
  private static final int SHARED = 48;
  private static final int THEIR_CELL_SPARED = -4;
  private static final int THEIRS_IN_LINE = 4;

  private final Reach mine = new Reach(board);
  private final Reach theirs = new Reach(board);
  private final int[] scratch = new int[horizon.area()];
  private final int[][] decks = new int[2][horizon.area()];

  MisereState(Position position, RectangleRules rules) {
    super(position, rules);
  }

  @Override
  Verdict testInPlay(int target) {
    int me = side();
    mine.prepare(me, width, height);
    theirs.prepare(me ^ 1, width, height);
    int myMost = 0;
    int theirMost = 0;
    for (int column = 0; column < width; column++) {
      myMost += bitCount(mine.open(column));
      theirMost += bitCount(theirs.open(column));
    }
    int myLeast = Math.max(sureMoves(me, mine, theirs), Math.min(1, myMost));
    int theirLeast = sureMoves(me ^ 1, theirs, mine);
    return Verdict.of(
        horizon.raceLow(stones(), myLeast, theirMost),
        horizon.raceHigh(stones(), myMost, theirLeast),
        target);
  }

  /** Counts moves that a side can surely make, on cells that the other side cannot take. */
  private int sureMoves(int colour, Reach own, Reach other) {
    int count = 0;
    for (int column = 0; column < width; column++) {
      for (int rest = own.open(column) & ~other.open(column); rest != 0; rest &= rest - 1) {
        int move = Codes.of(column, numberOfTrailingZeros(rest), colour);
        if (!board.completes(move)) {
          board.toggle(move);
          scratch[count++] = move;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      board.toggle(scratch[i]);
    }
    return count;
  }

  @Override
  int candidatesInPlay(int[] candidates) {
    int me = side();
    mine.prepare(me, width, height);
    theirs.prepare(me ^ 1, width, height);
    int count = 0;
    int rows = distinctRows();
    for (int columns = distinctColumns(); columns != 0; columns &= columns - 1) {
      int column = numberOfTrailingZeros(columns);
      for (int rest = rows & mine.open(column); rest != 0; rest &= rest - 1) {
        int row = numberOfTrailingZeros(rest);
        int merit = OWN_CELL_CLOSED * mine.closedBy(column, row);
        if ((theirs.open(column) >> row & 1) != 0) {
          merit += SHARED + THEIR_CELL_SPARED * theirs.closedBy(column, row);
        }
        merit += THEIRS_IN_LINE * inLine(me ^ 1, column, row);
        candidates[count++] = Candidate.of(Codes.of(column, row, me), merit);
      }
    }
    return count;
  }

  @Override
  public int playout(SplittableRandom random, MoveSet played) {
    int start = stones();
    int me = side();
    while (inSetUp() && stones() < horizon.area()) {
      play(scratch[random.nextInt(candidates(scratch))]);
    }
    int result = race(random.nextLong(), played);
    result = side() == me ? result : -result;
    rewind(start);
    return result;
  }

  /** Plays random safe moves on the bare board, and returns the result for the side to move. */
  private int race(long seed, MoveSet played) {
    int[] left = {fill(Sides.WHITE), fill(Sides.BLACK)};
    int side = side();
    int length = 0;
    for (long dice = seed; left[side] > 0; ) {
      dice = Dice.next(dice);
      int[] deck = decks[side];
      int pick = Dice.below(left[side], dice);
      int move = deck[pick];
      deck[pick] = deck[--left[side]];
      if (isSafe(move)) {
        board.toggle(move);
        played.add(move);
        scratch[length++] = move;
        side ^= 1;
      }
    }
    for (int i = 0; i < length; i++) {
      board.toggle(scratch[i]);
    }
    return stones() + length == horizon.area() ? 0 : side == side() ? -WON : WON;
  }

  private int fill(int colour) {
    int count = 0;
    for (int column = 0; column < width; column++) {
      int safe = board.empty[column] & ~board.threats(colour, column);
      for (; safe != 0; safe &= safe - 1) {
        decks[colour][count++] = Codes.of(column, numberOfTrailingZeros(safe), colour);
      }
    }
    return count;
  }

  private boolean isSafe(int move) {
    return (board.empty[Codes.column(move)] >> Codes.row(move) & 1) != 0 && !board.completes(move);
  }

  @Override
  public boolean isAttrition() {
    return true;
  }
}
