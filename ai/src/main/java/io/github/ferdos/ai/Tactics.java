package io.github.ferdos.ai;

import com.google.common.collect.Lists;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * What ends a game now or on the next move, under any rules. Rules have no pass, and may rely on
 * the order of play, so a threat is shown by legal moves alone: one side plays elsewhere, and the
 * other wins. Thread-safe.
 */
public final class Tactics {
  private Tactics() {}

  /** Returns the moves that win at once, in order. */
  public static List<Move> wins(Position position) {
    Cursor cursor = position.cursor();
    return list(cursor, cursor::winningMoves);
  }

  /** Returns the moves that lose at once, in order. */
  public static List<Move> losses(Position position) {
    Cursor cursor = position.cursor();
    return list(cursor, cursor::losingMoves);
  }

  /**
   * Returns the cells that the side to move must block, in order: those on which the other side
   * wins next, after every quiet move elsewhere. Unlike {@link Position#threats}, they win, and are
   * in reach.
   */
  public static List<Cell> mustBlock(Position position) {
    Cursor cursor = position.cursor();
    Set<Cell> suspects = new HashSet<>(position.board().emptyCells());
    Set<Cell> seen = new HashSet<>();
    for (Move move : position.legalMoves()) {
      cursor.play(Cursor.encode(move));
      if (!cursor.isOver()) {
        List<Cell> cells = Lists.transform(winningReplies(cursor, position.toMove()), Move::cell);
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

  private static List<Move> winningReplies(Cursor cursor, Colour mover) {
    return cursor.toMove() == mover ? List.of() : list(cursor, cursor::winningMoves);
  }

  private static List<Move> list(Cursor cursor, ToIntFunction<int[]> lister) {
    int[] codes = cursor.newMoveArray();
    return Arrays.stream(codes, 0, lister.applyAsInt(codes)).mapToObj(Cursor::decode).toList();
  }

  /** Returns the cells that decided a game; if the rules name none, that of the last move. */
  static List<Cell> decidingCells(Position end) {
    List<Cell> cells = end.outcome().orElseThrow().cells();
    return cells.isEmpty() ? List.of(lastCell(end)) : cells;
  }

  /** Returns the one move that loses neither at once nor to the reply, if there is just one. */
  static Optional<Move> onlySafeMove(Position position, BooleanSupplier stopped) {
    Colour other = position.toMove().opposite();
    Cursor cursor = position.cursor();
    Optional<Move> safe = Optional.empty();
    for (Move move : position.legalMoves()) {
      if (stopped.getAsBoolean()) {
        return Optional.empty();
      }
      cursor.play(Cursor.encode(move));
      boolean loses =
          cursor.isOver()
              ? cursor.winner() == other
              : !winningReplies(cursor, position.toMove()).isEmpty();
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
    for (Position passed : playElsewhere(position, move.cell())) {
      // A pattern that needs the stones played elsewhere is no threat as things stand.
      Predicate<Cell> unchanged =
          cell -> position.board().isEmpty(cell) == passed.board().isEmpty(cell);
      Optional<List<Cell>> pattern =
          playOn(passed, move.cell())
              .flatMap(at -> at.isOver() || at.toMove() != other ? Stream.of(at) : wonGames(at))
              .filter(end -> end.winner().equals(Optional.of(other)) && isThreat(end, position))
              .map(Tactics::decidingCells)
              .filter(cells -> cells.contains(move.cell()) && cells.stream().allMatch(unchanged))
              .findFirst();
      if (pattern.isPresent()) {
        return pattern.get();
      }
    }
    return List.of();
  }

  /**
   * Returns the cells of the patterns that the last mover threatens, if there is a threat to block
   * and another after the block; or else none. Under gravity the second may lie above the first.
   */
  static List<Cell> twoThreats(Position position) {
    for (Position passed : ignoreLastMove(position)) {
      // A cell that only the reply has brought within reach was no threat.
      List<Position> first =
          wonGames(passed)
              .filter(end -> playOn(position, lastCell(end)).findAny().isPresent())
              .filter(end -> isThreat(end, position))
              .toList();
      List<Position> second =
          first.stream()
              .limit(1)
              .flatMap(end -> playOn(position, lastCell(end)))
              .filter(blocked -> blocked.toMove() == passed.toMove())
              .flatMap(Tactics::wonGames)
              .filter(end -> isThreat(end, position) || Briefing.of(position).hasGravity())
              .toList();
      if (!second.isEmpty()) {
        return Stream.concat(first.stream(), second.stream())
            .flatMap(end -> decidingCells(end).stream())
            .toList();
      }
    }
    return List.of();
  }

  /** Returns the cells of a pattern that the last mover threatens, if a block loses at once. */
  static List<Cell> threatWhoseBlockLoses(Position position) {
    List<Cell> losing = Lists.transform(losses(position), Move::cell);
    return ignoreLastMove(position).stream()
        .flatMap(Tactics::wonGames)
        .filter(end -> losing.contains(lastCell(end)) && isThreat(end, position))
        .findFirst()
        .map(Tactics::decidingCells)
        .orElse(List.of());
  }

  /**
   * Returns whether the win that ends a game was threatened by the side that waits in an earlier
   * position. One with no pattern may be due to the moves between, as in a zugzwang, so it must
   * also hold out of turn.
   */
  private static boolean isThreat(Position end, Position earlier) {
    if (!end.outcome().orElseThrow().cells().isEmpty()) {
      return true;
    }
    Engine engine = Games.engine(earlier);
    int waiting = engine.side() ^ 1;
    int move = Cursor.encode(end.lastMove().orElseThrow());
    int[] moves = engine.newMoveArray();
    try {
      return Arrays.stream(moves, 0, engine.movesOutOfTurn(moves)).anyMatch(it -> it == move)
          && engine.winnerAfter(move, waiting) == waiting;
    } catch (RuntimeException | AssertionError outOfTurn) {
      return false;
    }
  }

  /** Plays elsewhere in reply to the last move, if it has left the other side to move. */
  private static List<Position> ignoreLastMove(Position position) {
    boolean replies = !position.isOver() && position.toMove() != position.undo().toMove();
    return replies ? playElsewhere(position, lastCell(position)) : List.of();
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
  private static Stream<Position> wonGames(Position position) {
    return wins(position).stream().map(position::play);
  }

  private static Cell lastCell(Position position) {
    return position.lastMove().orElseThrow().cell();
  }
}
