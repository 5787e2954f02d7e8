package io.github.ferdos.core;

import io.github.ferdos.core.engine.Moves;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
 * <p>Rules in code do not say that they are about connection, so it is guessed from the playouts. A
 * side has the habit while each of its winning moves has been the first to join the same two
 * opposite edges by a chain. Those edges then count as its stones. Not thread-safe.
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
   * A guess at how a side wins.
   *
   * @param upright whether it joins the bottom to the top, or else the left to the right
   * @param replies for each set of the side's stones around a move, the cells that save a bridge
   */
  @SuppressWarnings("ArrayRecordComponent") // Guesses are never compared.
  private record Guess(Directions grid, boolean upright, short[] replies) {
    boolean joins(Cells stones) {
      Size size = stones.size;
      Cells from = upright ? Cells.row(size, 0) : Cells.column(size, 0);
      Cells to =
          upright ? Cells.row(size, size.rows() - 1) : Cells.column(size, size.columns() - 1);
      return from.connected(stones, grid).intersects(to);
    }
  }

  private static final List<Guess> GUESSES =
      Stream.of(Directions.ORTHOGONAL, Directions.HEXAGONAL, Directions.ALL)
          .flatMap(
              grid ->
                  Stream.of(true, false).map(upright -> new Guess(grid, upright, replies(grid))))
          .toList();

  /** So many of a side's wins settle the guess. */
  private static final int WINS = 32;

  // For each side: its wins so far, a bit for each guess that they all fit, and the first of those.
  private final int[] wins = new int[2];
  private final int[] fitting = {(1 << GUESSES.size()) - 1, (1 << GUESSES.size()) - 1};
  private final @Nullable Guess[] guesses = new Guess[2];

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
    Guess guess = guesses[side.bit()];
    if (guess == null) {
      return NO_REPLY;
    }
    Cells stones = board.cells(side);
    int column = Moves.column(last);
    int row = Moves.row(last);
    boolean leftmost = column == 0;
    boolean rightmost = column == board.size().columns() - 1;
    int own =
        guess.upright
            ? (row == 0 ? BELOW : 0) | (row == board.size().rows() - 1 ? ABOVE : 0)
            : (leftmost ? LEFT : 0) | (rightmost ? RIGHT : 0);
    own |= leftmost ? 0 : around(stones, column - 1, row);
    own |= around(stones, column, row) << 3;
    own |= rightmost ? 0 : around(stones, column + 1, row) << 6;
    for (int rest = guess.replies[own]; rest != 0; rest &= rest - 1) {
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

  /** Takes in the end of a playout that a side has won by its own move. */
  void learn(Board board, Move move, Colour winner) {
    int side = winner.bit();
    if (wins[side] == WINS) {
      return;
    }
    wins[side]++;
    Cells stones = board.cells(winner);
    Cells before = stones.minus(Cells.of(board.size(), move.cell()));
    guesses[side] = null;
    for (int i = GUESSES.size() - 1; i >= 0; i--) {
      Guess guess = GUESSES.get(i);
      if ((fitting[side] >> i & 1) != 0 && guess.joins(stones) && !guess.joins(before)) {
        guesses[side] = guess;
      } else {
        fitting[side] &= ~(1 << i);
      }
    }
  }
}
