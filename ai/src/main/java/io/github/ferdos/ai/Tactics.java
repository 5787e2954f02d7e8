package io.github.ferdos.ai;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Finds threats and blocks under any rules. Rules have no pass, and may rely on the order of play,
 * so a threat is shown by legal moves alone: one side plays elsewhere, and the other wins.
 */
final class Tactics {
  private Tactics() {}

  /** Returns the cells that decided a game; if the rules name none, that of the last move. */
  static List<Cell> decidingCells(Position end) {
    List<Cell> cells = end.outcome().orElseThrow().cells();
    return cells.isEmpty() ? List.of(lastCell(end)) : cells;
  }

  /** Returns the one move that loses neither at once nor to the reply, if there is just one. */
  static Optional<Move> onlySafeMove(Position position, BooleanSupplier stopped) {
    Colour other = position.toMove().opposite();
    Cursor cursor = position.cursor();
    int[] scratch = cursor.newMoveArray();
    Optional<Move> safe = Optional.empty();
    for (Move move : position.legalMoves()) {
      if (stopped.getAsBoolean()) {
        return Optional.empty();
      }
      cursor.play(Cursor.encode(move));
      boolean loses =
          cursor.isOver()
              ? cursor.winner() == other
              : cursor.toMove() == other && cursor.winningMoves(scratch) > 0;
      cursor.undo();
      if (!loses && safe.isPresent()) {
        return Optional.empty();
      }
      safe = loses ? safe : Optional.of(move);
    }
    return safe;
  }

  /** Returns the cells with which the other side would win, given a move's cell; or none. */
  static List<Cell> blockedBy(Position position, Move move) {
    Colour other = position.toMove().opposite();
    return playElsewhere(position, move.cell()).stream()
        .flatMap(
            passed ->
                playOn(passed, move.cell())
                    .flatMap(
                        taken ->
                            taken.isOver() || taken.toMove() != other
                                ? Stream.of(taken)
                                : wins(taken))
                    .filter(end -> end.winner().equals(Optional.of(other)))
                    .map(Tactics::decidingCells)
                    .filter(cells -> cells.contains(move.cell()))
                    // A pattern that needs the stones played elsewhere is no threat as things
                    // stand.
                    .filter(
                        cells ->
                            cells.stream()
                                .allMatch(
                                    cell ->
                                        position.board().isEmpty(cell)
                                            == passed.board().isEmpty(cell))))
        .findFirst()
        .orElse(List.of());
  }

  /**
   * Returns the cells of the patterns that the last mover threatens, if there is a threat to block
   * and another after the block; or else none. Under gravity the second may lie above the first.
   */
  static List<Cell> twoThreats(Position position) {
    if (position.isOver() || position.toMove() == position.undo().toMove()) {
      return List.of();
    }
    for (Position passed : playElsewhere(position, lastCell(position))) {
      // A cell that only the reply has brought within reach was no threat.
      List<Position> first =
          wins(passed)
              .filter(end -> playOn(position, lastCell(end)).findAny().isPresent())
              .toList();
      List<Position> second =
          first.stream()
              .limit(1)
              .flatMap(end -> playOn(position, lastCell(end)))
              .filter(blocked -> blocked.toMove() == passed.toMove())
              .flatMap(Tactics::wins)
              .toList();
      if (!second.isEmpty()) {
        return Stream.concat(first.stream(), second.stream())
            .flatMap(end -> decidingCells(end).stream())
            .toList();
      }
    }
    return List.of();
  }

  /**
   * Returns unfinished games in which the side to move has spent its turn away from a cell. Such a
   * move may stop a threat by chance, so there are two, from opposite ends of the board.
   */
  private static List<Position> playElsewhere(Position position, Cell cell) {
    List<Position> passed = new ArrayList<>();
    for (boolean fromEnd : new boolean[] {false, true}) {
      Optional<Position> at = Optional.of(position);
      while (at.isPresent() && at.get().toMove() == position.toMove()) {
        List<Move> moves = at.get().legalMoves();
        at =
            (fromEnd ? Lists.reverse(moves) : moves)
                .stream()
                    .filter(move -> !move.cell().equals(cell))
                    .map(at.get()::play)
                    .filter(next -> !next.isOver())
                    .findFirst();
      }
      at.ifPresent(passed::add);
    }
    return passed;
  }

  private static Stream<Position> playOn(Position position, Cell cell) {
    return position.legalMoves().stream()
        .filter(move -> move.cell().equals(cell))
        .map(position::play);
  }

  /** Returns the games that the side to move wins by its next move. */
  private static Stream<Position> wins(Position position) {
    Cursor cursor = position.cursor();
    int[] moves = cursor.newMoveArray();
    return Arrays.stream(moves, 0, cursor.winningMoves(moves))
        .mapToObj(move -> position.play(Cursor.decode(move)));
  }

  private static Cell lastCell(Position position) {
    return position.lastMove().orElseThrow().cell();
  }
}
