package io.github.ferdos.app.web;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** What ends the game now or on the next move, found by asking the rules, whatever they are. */
final class Lookahead {
  private Lookahead() {}

  /** Returns the moves that win at once. */
  static List<Move> wins(Position position) {
    Cursor cursor = position.cursor();
    return list(cursor, cursor::winningMoves);
  }

  /** Returns the moves that lose at once. */
  static List<Move> losses(Position position) {
    Cursor cursor = position.cursor();
    return list(cursor, cursor::losingMoves);
  }

  /** Returns the cells on which the other side wins next, after every quiet move elsewhere. */
  static List<Cell> threats(Position position) {
    Cursor cursor = position.cursor();
    Colour other = position.toMove().opposite();
    Set<Cell> suspects = new HashSet<>(position.board().emptyCells());
    Set<Cell> seen = new HashSet<>();
    for (Move move : position.legalMoves()) {
      cursor.play(Cursor.encode(move));
      if (!cursor.isOver()) {
        List<Move> replies =
            cursor.toMove() == other ? list(cursor, cursor::winningMoves) : List.of();
        List<Cell> cells = replies.stream().map(Move::cell).toList();
        seen.addAll(cells);
        suspects.removeIf(cell -> !cell.equals(move.cell()) && !cells.contains(cell));
      }
      cursor.undo();
      if (suspects.isEmpty()) {
        break;
      }
    }
    return suspects.stream().filter(seen::contains).sorted().toList();
  }

  private static List<Move> list(Cursor cursor, ToIntFunction<int[]> lister) {
    int[] codes = cursor.newMoveArray();
    return Arrays.stream(codes, 0, lister.applyAsInt(codes)).mapToObj(Cursor::decode).toList();
  }
}
