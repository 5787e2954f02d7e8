package io.github.ferdos.core;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A habit for playouts in games about connection. Two stones form a <em>bridge</em> if they do not
 * touch, but two empty cells touch both. When the other side takes one of those, the habit is to
 * take the other:
 *
 * <pre>
 *   hexagons     X a .      squares     X a
 *                 b X .                 b X
 * </pre>
 *
 * <p>Rules in code do not say which cells touch, which edges a side wants to reach, or whether any
 * of it matters. So each side tries every guess in its playouts, and keeps to the one with which it
 * wins most, which may be to have no habit. Not thread-safe.
 */
final class Bridges {
  static final int NO_REPLY = -1;

  // The cells around a move are nine bits, three for each column:   2 5 8
  //                                                                 1 4 7
  //                                                                 0 3 6
  private static final int CENTRE = 4;
  private static final int LEFT = 0b000_000_111;
  private static final int RIGHT = 0b111_000_000;
  private static final int BELOW = 0b001_001_001;
  private static final int ABOVE = 0b100_100_100;

  /**
   * A guess at the game.
   *
   * @param replies for each set of the side's stones around a move, the cells that save a bridge
   * @param upright whether the top and bottom edges count as its stones, or else the left and right
   */
  private record Habit(short[] replies, boolean upright) {}

  /** After these comes the choice of no habit. */
  private static final Habit[] HABITS =
      Stream.of(Directions.ORTHOGONAL, Directions.HEXAGONAL, Directions.ALL)
          .map(Bridges::replies)
          .flatMap(replies -> Stream.of(new Habit(replies, true), new Habit(replies, false)))
          .toArray(Habit[]::new);

  private static final int NO_HABIT = HABITS.length;

  /** A habit takes time, so it must gain this much in a playout, on a scale from -1 to 1. */
  private static final float COST = 0.1f;

  /** A choice is tried again while it is within so many standard errors of the best. */
  private static final float DOUBT = 2;

  /** A gain is against the average of about this many latest playouts, since the tree moves on. */
  private static final float MEMORY = 64;

  // For each side and choice: its playouts, their gains, and the most that it may yet be worth.
  private final int[][] tries = new int[2][NO_HABIT + 1];
  private final float[][] gains = new float[2][NO_HABIT + 1];
  private final float[][] hopes = new float[2][NO_HABIT + 1];

  private final int[] chosen = {NO_HABIT, NO_HABIT};
  private float whiteAverage;
  private int playouts;

  Bridges() {
    Arrays.stream(hopes).forEach(hope -> Arrays.fill(hope, Float.MAX_VALUE));
  }

  private static short[] replies(Directions directions) {
    int[] touching = new int[9];
    for (int cell = 0; cell < 9; cell++) {
      Size three = Size.of(3);
      for (Cell next : Cells.of(three, three.cell(cell)).neighbours(directions)) {
        touching[cell] |= 1 << three.number(next);
      }
    }
    short[] replies = new short[1 << 9];
    for (int a = 0; a < 9; a++) {
      for (int b = 0; b < a; b++) {
        int ends = (1 << a) | (1 << b);
        int between = touching[a] & touching[b];
        boolean bridge = (between >> CENTRE & 1) != 0 && (touching[a] & ends) == 0;
        for (int own = 0; bridge && own < replies.length; own++) {
          replies[own] |= (short) ((own & (ends | between)) == ends ? between ^ (1 << CENTRE) : 0);
        }
      }
    }
    return replies;
  }

  /** Returns a side's move on an empty cell that saves a bridge which the last move has entered. */
  int reply(Board board, int last, Colour side) {
    if (chosen[side.bit()] == NO_HABIT) {
      return NO_REPLY;
    }
    Habit habit = HABITS[chosen[side.bit()]];
    Cells stones = board.cells(side);
    int column = Moves.column(last);
    int row = Moves.row(last);
    boolean leftmost = column == 0;
    boolean rightmost = column == board.size().columns() - 1;
    int own =
        habit.upright
            ? (row == 0 ? BELOW : 0) | (row == board.size().rows() - 1 ? ABOVE : 0)
            : (leftmost ? LEFT : 0) | (rightmost ? RIGHT : 0);
    own |= leftmost ? 0 : around(stones, column - 1, row);
    own |= around(stones, column, row) << 3;
    own |= rightmost ? 0 : around(stones, column + 1, row) << 6;
    for (int rest = habit.replies[own]; rest != 0; rest &= rest - 1) {
      int cell = Integer.numberOfTrailingZeros(rest);
      if (board.isEmptyAt(column + cell / 3 - 1, row + cell % 3 - 1)) {
        return Moves.of(column + cell / 3 - 1, row + cell % 3 - 1, side.bit());
      }
    }
    return NO_REPLY;
  }

  /** Returns three bits of a column: below a row, on it and above it. */
  private static int around(Cells stones, int column, int row) {
    return (stones.rowsIn(column) << 1 >> row) & 0b111;
  }

  /** Takes in who won a playout, and chooses each side's habit for the next. */
  void learn(int winner) {
    float white = winner == Engine.NOBODY ? 0 : winner == Engine.WHITE ? 1 : -1;
    whiteAverage += (white - whiteAverage) / Math.min(++playouts, MEMORY);
    for (int side = 0; side < 2; side++) {
      int choice = chosen[side];
      int count = ++tries[side][choice];
      gains[side][choice] +=
          (white - whiteAverage) * (1 - 2 * side) - (choice == NO_HABIT ? 0 : COST);
      hopes[side][choice] = (gains[side][choice] + DOUBT * (float) Math.sqrt(count)) / count;
      for (int other = 0; other <= NO_HABIT; other++) {
        chosen[side] = hopes[side][other] > hopes[side][chosen[side]] ? other : chosen[side];
      }
    }
  }
}
