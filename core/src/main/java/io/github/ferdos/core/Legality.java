package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.internal.Lcg;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of some rules: those that {@link Rules#legalMoves} offers, and {@link
 * Rules#refusal} lets pass.
 */
final class Legality {
  private final Rules rules;
  private final String name;

  /** Whether the rules may refuse a move. If not, nothing need ask them about each one. */
  final boolean refuses;

  Legality(Rules rules, String name) {
    this.rules = rules;
    this.name = name;
    refuses = overrides(rules, "refusal", Move.class, Colour.class);
  }

  /**
   * Returns false only if rules keep the default of a method that takes a board and two more
   * values.
   */
  static boolean overrides(Rules rules, String method, Class<?> second, Class<?> third) {
    try {
      return rules.getClass().getMethod(method, Board.class, second, third).getDeclaringClass()
          != Rules.class;
    } catch (NoSuchMethodException | LinkageError unknown) {
      return true; // Some other method names a class that is missing.
    }
  }

  /** Returns whether a move that is on offer may be played. */
  boolean allows(Board board, Move move, Colour mover) {
    return !refuses || rules.refusal(board, move, mover).isEmpty();
  }

  boolean isLegal(Board board, Colour mover, @Nullable Move last, Move move) {
    return board.isEmpty(move.cell())
        && rules.legalMoves(board, mover, last).contains(move)
        && allows(board, move, mover);
  }

  /** Returns whether there is a legal move, and checks those on offer. */
  boolean hasMove(Board board, Colour mover, @Nullable Move last) {
    List<Move> offered = rules.legalMoves(board, mover, last);
    if (!isSoundView(offered, board)) {
      offered.forEach(move -> checkEmpty(board, move));
    }
    return allowsAny(offered, board, mover, last);
  }

  /** Returns whether any of the moves on offer may be played, and asks about as few as it can. */
  boolean allowsAny(List<Move> offered, Board board, Colour mover, @Nullable Move last) {
    if (!refuses) {
      return !offered.isEmpty();
    }
    List<Move> moves = offered instanceof RandomAccess ? offered : List.copyOf(offered);
    int count = moves.size();
    // Refused moves pile up as a game goes on, so always starting with the first would be slow.
    int first = last == null ? 0 : Lcg.below(count, Lcg.next(last.code));
    for (int i = first; i < first + count; i++) {
      Move move = moves.get(i < count ? i : i - count);
      checkEmpty(board, move);
      if (allows(board, move, mover)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the legal moves: checked, in order and without repeats. */
  List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    List<Move> offered = rules.legalMoves(board, mover, last);
    if (!refuses && isSoundView(offered, board)) {
      return offered;
    }
    int[] codes = new int[Math.min(offered.size(), 2 * board.size().area())];
    Move[] moves = new Move[writeLegal(offered, board, mover, codes)];
    Arrays.setAll(moves, i -> Move.at(codes[i]));
    return ImmutableList.copyOf(moves);
  }

  /** Writes the codes of those moves on offer that may be played, in order, and counts them. */
  int writeLegal(List<Move> offered, Board board, Colour mover, int[] codes) {
    int count = writeOffered(offered, board, codes);
    if (!refuses && offered instanceof MoveView) {
      return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      checkEmpty(board, Move.at(codes[i]));
      codes[kept] = codes[i];
      kept += allows(board, Move.at(codes[i]), mover) ? 1 : 0;
    }
    return kept;
  }

  /**
   * Writes the codes of the moves on offer, in order and without repeats, and counts them. A plain
   * list's cells are still to be checked.
   */
  int writeOffered(List<Move> offered, Board board, int[] codes) {
    if (isSoundView(offered, board)) {
      MoveView view = (MoveView) offered;
      return view.cells().writeMoves(view.colour.bit(), codes);
    }
    int count = 0;
    for (Move move : offered) {
      if (offered instanceof MoveView
          || count == codes.length
          || (count > 0 && move.code <= codes[count - 1])) {
        return writeSorted(offered, board, codes);
      }
      codes[count++] = move.code;
    }
    return count;
  }

  private int writeSorted(List<Move> offered, Board board, int[] codes) {
    // A column's codes fill one word.
    long[] byColumn = new long[board.size().columns()];
    for (Move move : offered) {
      checkEmpty(board, move);
      byColumn[move.cell().column()] |= 1L << move.code;
    }
    int count = 0;
    for (int column = 0; column < byColumn.length; column++) {
      for (long rest = byColumn[column]; rest != 0; rest &= rest - 1) {
        codes[count++] = Moves.of(column, 0, 0) + Long.numberOfTrailingZeros(rest);
      }
    }
    return count;
  }

  /** Returns whether moves are a view, and all on empty cells of a board. */
  private static boolean isSoundView(List<Move> offered, Board board) {
    return offered instanceof MoveView view
        && (view.covers(board)
            || (view.cells().size.equals(board.size()) && board.isEmptyOnAll(view.cells())));
  }

  void checkEmpty(Board board, Move move) {
    checkState(board.isEmpty(move.cell()), "%s offers %s, which is not empty", name, move.cell());
  }
}
