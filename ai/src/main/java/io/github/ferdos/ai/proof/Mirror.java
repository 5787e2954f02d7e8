package io.github.ferdos.ai.proof;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Size;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/**
 * The mirror argument of misère. If the columns, or the rows, pair off so that each is its partner
 * with the colours swapped, the side that moved last can answer every move in the partner line. Any
 * rectangle of its own would mirror one that the opponent made first, so it cannot lose. Partners
 * may also run in opposite directions, as under a half turn of the board.
 */
final class Mirror {
  private Mirror() {}

  /** Returns whether the side to move faces a mirror, and so cannot win. */
  static boolean faces(Position position) {
    return applies(position, 0) && isMirrored(position.board());
  }

  /** Returns a move that sets up a mirror, after which the side to move cannot lose. */
  static Optional<Move> move(Position position) {
    return applies(position, 1)
        ? position.legalMoves().stream()
            .filter(move -> isMirrored(position.board().with(move)))
            .findFirst()
        : Optional.empty();
  }

  private static boolean applies(Position position, int stonesBehind) {
    Board board = position.board();
    Colour mover = position.toMove();
    return position.ruleset().rules() instanceof RectangleRules rules
        && rules.isMisere()
        && board.size().area() % 2 == 0
        && board.stoneCount() >= 2 * rules.setUpStones()
        && board.stoneCount() + board.emptyCells().size() == board.size().area()
        && board.stoneCount(mover) + stonesBehind == board.stoneCount(mover.opposite());
  }

  private static boolean isMirrored(Board board) {
    Size size = board.size();
    long[] columns = new long[size.columns()];
    long[] rows = new long[size.rows()];
    for (Colour colour : Colour.values()) {
      long bit = colour == Colour.WHITE ? 1 : 1L << 32;
      board.stones(colour).forEach(cell -> columns[cell.column()] |= bit << cell.row());
      board.stones(colour).forEach(cell -> rows[cell.row()] |= bit << cell.column());
    }
    return pairOff(columns, rows.length) || pairOff(rows, columns.length);
  }

  /** A line has white in its low half and black in its high half. */
  private static boolean pairOff(long[] lines, int length) {
    return lines.length % 2 == 0
        && (pairOff(lines, line -> Long.rotateLeft(line, 32))
            || pairOff(lines, line -> Long.reverse(line) >>> (32 - length)));
  }

  private static boolean pairOff(long[] lines, LongUnaryOperator partner) {
    Multiset<Long> waiting = HashMultiset.create();
    for (long line : lines) {
      if (!waiting.remove(partner.applyAsLong(line))) {
        waiting.add(line);
      }
    }
    return waiting.isEmpty();
  }
}
