package io.github.ferdos.core.record;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game as plain data, with all that a client needs to draw it without knowing its rules. Jackson
 * and Gson write it with no configuration, and the names of its fields are the keys. Sides are
 * {@code white} and {@code black}. A later release may add fields, and reword the English.
 * Immutable and thread-safe.
 */
public final class GameView {
  /** The variant with its options, such as {@code handicap:stones=3}. */
  public final String variant;

  /** Columns by rows, such as {@code 7x5}. */
  public final String size;

  /** The game before its first move, on one line. */
  public final String start;

  /** The moves, oldest first. */
  public final List<Played> history;

  /** The plies after which the other side had no move, and so passed. */
  public final List<Integer> passes;

  /** The board's {@linkplain Board#toDiagram diagram}. */
  public final String board;

  /**
   * The cells that the last move changed: its own, and any that it flipped, filled, emptied or
   * blocked.
   */
  public final List<String> changed;

  /** The variant's {@linkplain Variant#status line} to show beside the board, or null. */
  public final @Nullable String status;

  /** The side that chooses the next move, or would if the game were not over. */
  public final String toMove;

  /** How many stones Black has still to set up. */
  public final int setUp;

  /** The legal moves with their colours, such as {@code c3=w}; none once the game is over. */
  public final List<String> legal;

  /** The side that won, or {@code draw}; null until the end. */
  public final @Nullable String winner;

  /**
   * How the game ended: {@code resignation}, {@code time}, {@code forfeit}, {@code agreement}, or
   * on the board {@linkplain Briefing#endingCode another code}; null until the end.
   */
  public final @Nullable String ending;

  /** The ending as an English sentence; null until the end. */
  public final @Nullable String reason;

  /** The cells that decided the game. */
  public final List<String> deciding;

  /** Whether the deciding cells may meet across the board's edge. */
  public final boolean wraps;

  /** How to win. */
  public final Goal goal;

  /** How to draw the cells. */
  public final Grid grid;

  private GameView(GameRecord game) {
    Position position = game.position();
    Briefing briefing = Briefing.of(position);
    List<Position> line =
        Lists.reverse(Stream.iterate(position, at -> at.ply() > 0, Position::undo).toList());
    Board now = position.board();
    variant = position.ruleset().toString();
    size = now.size().toString();
    start = position.start().toString();
    history = line.stream().map(Played::new).toList();
    passes = line.stream().filter(at -> Briefing.of(at).isAfterPass()).map(Position::ply).toList();
    board = now.toDiagram();
    changed = names(changedCells(position));
    status = position.ruleset().variant().status(now).orElse(null);
    toMove = position.toMove().toString();
    setUp = briefing.setUpStonesLeft();
    legal = game.isOver() ? List.of() : names(position.legalMoves());
    winner = game.isOver() ? game.winner().map(Colour::toString).orElse("draw") : null;
    deciding = names(position.outcome().map(Outcome::cells).orElse(List.of()));
    wraps = briefing.endingMayWrap();
    goal = new Goal(briefing);
    grid = new Grid(position, briefing);

    String loser = "white".equals(winner) ? "Black" : "White";
    String why = game.forfeitReason().orElse(null);
    if (game.isAgreedDraw()) {
      ending = "agreement";
      reason = "The players agreed to a draw.";
    } else if (game.isResigned() || game.isLostOnTime()) {
      ending = game.isResigned() ? "resignation" : "time";
      reason = loser + (game.isResigned() ? " resigned." : " ran out of time.");
    } else if (why != null) {
      ending = "forfeit";
      reason = loser + " forfeited" + (why.isEmpty() ? "." : " (" + why + ").");
    } else {
      ending = briefing.endingCode().orElse(null);
      reason = briefing.ending().orElse(null);
    }
  }

  /** Returns the view of a game that can end only on the board. */
  public static GameView of(Position game) {
    return of(GameRecord.of(game));
  }

  /** Returns the view of a record's main line, with its result. */
  public static GameView of(GameRecord game) {
    return new GameView(game);
  }

  private static Cells changedCells(Position position) {
    Board now = position.board();
    Board before = position.ply() == 0 ? now : position.undo().board();
    Optional<Cell> played = position.lastMove().map(Move::cell);
    return Cells.where(
        now.size(),
        cell ->
            played.equals(Optional.of(cell))
                || !now.stoneAt(cell).equals(before.stoneAt(cell))
                || now.isBlocked(cell) != before.isBlocked(cell));
  }

  private static List<String> names(Collection<?> values) {
    return values.stream().map(Object::toString).toList();
  }

  /** One move of the game. Immutable and thread-safe. */
  public static final class Played {
    /** The move, which names its colour only if the mover had a choice. */
    public final String move;

    /** The stone's colour. */
    public final String colour;

    /** The side that chose it. */
    public final String mover;

    private Played(Position after) {
      Move last = after.lastMove().orElseThrow();
      move = after.undo().notation(last);
      colour = last.colour().toString();
      mover = after.undo().toMove().toString();
    }
  }

  /** What a {@link Briefing} says of how to win. Immutable and thread-safe. */
  public static final class Goal {
    /** One sentence. */
    public final String text;

    /** Sentences on what counts; perhaps none. */
    public final String more;

    /** Patterns to draw, each as its cells. */
    public final List<List<String>> examples;

    /** For each example, the name that the text has for its shape. */
    public final List<String> names;

    /** The name of a shape that is Black's alone, or null. */
    public final @Nullable String black;

    private Goal(Briefing briefing) {
      var shapes = briefing.examples().entrySet();
      text = briefing.goal();
      more = briefing.details();
      examples =
          shapes.stream().flatMap(it -> it.getValue().stream()).map(GameView::names).toList();
      names =
          shapes.stream().flatMap(it -> it.getValue().stream().map(any -> it.getKey())).toList();
      black = briefing.blacksShape().orElse(null);
    }
  }

  /** How a game's cells are drawn and chosen. Immutable and thread-safe. */
  public static final class Grid {
    /** Whether they are {@linkplain Variant#isHexagonal hexagons}. */
    public final boolean hexagonal;

    /** Whether row 1 is drawn at the top. The diagram of the board still ends with that row. */
    public final boolean firstRowOnTop;

    /** The side that owns those edges, or null if they are not coloured. */
    public final @Nullable String topAndBottom;

    /** The cells that a hexagonal board leaves out. */
    public final List<String> absent;

    /** Whether stones fall, so that a column is enough to name a move. */
    public final boolean gravity;

    private Grid(Position position, Briefing briefing) {
      Variant variant = position.ruleset().variant();
      Board start = position.ruleset().start(position.board().size()).board();
      hexagonal = variant.isHexagonal();
      firstRowOnTop = variant.conventions().hasFirstRowOnTop();
      topAndBottom = variant.ownerOfTopAndBottom().map(Colour::toString).orElse(null);
      absent = hexagonal ? names(Cells.where(start.size(), start::isBlocked)) : List.of();
      gravity = briefing.hasGravity();
    }
  }
}
