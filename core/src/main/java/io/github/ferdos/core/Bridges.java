package io.github.ferdos.core;

import io.github.ferdos.core.engine.Moves;
import java.util.List;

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
 * side has the habit while each of its winning moves has joined a chain to the same two edges, or
 * more. Those edges then count as its stones. Not thread-safe.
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
  private static final int EDGES = 0b010_101_010;

  /** The ways in which cells may touch, the strictest first. */
  private static final List<Directions> GRIDS =
      List.of(Directions.ORTHOGONAL, Directions.HEXAGONAL, Directions.ALL);

  /** For each grid, and each set of a side's stones around a move: the cells that save a bridge. */
  private static final short[][] REPLIES =
      GRIDS.stream().map(Bridges::replies).toArray(short[][]::new);

  /** So many of a side's wins settle the guess. */
  private static final int WINS = 32;

  // For each side: its wins so far, the first grid that explains them, and the edges that their
  // chains all reached. An edge is the bit of the cell that lies straight across it.
  private final int[] wins = new int[2];
  private final int[] grids = new int[2];
  private final int[] edges = {EDGES, EDGES};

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
    if (wins[side.bit()] == 0 || grids[side.bit()] == GRIDS.size()) {
      return NO_REPLY;
    }
    Cells stones = board.cells(side);
    int column = Moves.column(last);
    int row = Moves.row(last);
    boolean leftmost = column == 0;
    boolean rightmost = column == board.size().columns() - 1;
    int own =
        edge(side, LEFT, leftmost)
            | edge(side, RIGHT, rightmost)
            | edge(side, BELOW, row == 0)
            | edge(side, ABOVE, row == board.size().rows() - 1);
    own |= leftmost ? 0 : around(stones, column - 1, row);
    own |= around(stones, column, row) << 3;
    own |= rightmost ? 0 : around(stones, column + 1, row) << 6;
    for (int rest = REPLIES[grids[side.bit()]][own]; rest != 0; rest &= rest - 1) {
      int cell = Integer.numberOfTrailingZeros(rest);
      if (board.isEmptyAt(column + cell / 3 - 1, row + cell % 3 - 1)) {
        return Moves.of(column + cell / 3 - 1, row + cell % 3 - 1, side.bit());
      }
    }
    return NO_REPLY;
  }

  private int edge(Colour side, int cells, boolean atEdge) {
    return atEdge && (edges[side.bit()] & cells) != 0 ? cells : 0;
  }

  /** Returns three bits of a column: below a row, on it and above it. */
  private static int around(Cells stones, int column, int row) {
    return (stones.rowsIn(column) << 1 >> row) & 0b111;
  }

  /** Takes in the end of a playout that a side has won by its own move. */
  void learn(Board board, Move move, Colour winner) {
    int side = winner.bit();
    wins[side] = Math.min(wins[side] + 1, WINS);
    for (; wins[side] < WINS && grids[side] < GRIDS.size(); grids[side]++, edges[side] = EDGES) {
      Size size = board.size();
      Cells chain =
          Cells.of(size, move.cell()).connected(board.cells(winner), GRIDS.get(grids[side]));
      edges[side] &=
          (chain.intersects(Cells.column(size, 0)) ? LEFT : 0)
              | (chain.intersects(Cells.column(size, size.columns() - 1)) ? RIGHT : 0)
              | (chain.intersects(Cells.row(size, 0)) ? BELOW : 0)
              | (chain.intersects(Cells.row(size, size.rows() - 1)) ? ABOVE : 0);
      if (Integer.bitCount(edges[side]) >= 2) {
        return;
      }
    }
  }
}
