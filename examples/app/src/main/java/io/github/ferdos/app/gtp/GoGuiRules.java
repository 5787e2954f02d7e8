package io.github.ferdos.app.gtp;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The commands by which GoGui learns the rules of a game that is not Go. */
final class GoGuiRules {
  private GoGuiRules() {}

  /**
   * Adds the commands.
   *
   * @param greeted runs when the game's id is asked for, as GoGui does before it plays
   */
  static void addTo(
      Server server, Supplier<Position> game, Supplier<Vertices> names, Runnable greeted) {
    BiConsumer<String, Function<Position, String>> add =
        (name, answer) -> server.query("gogui-rules_" + name, 0, none -> answer.apply(game.get()));
    add.accept("board", position -> board(position.board(), names.get()));
    add.accept("board_gfx", position -> marks(position, names.get()));
    add.accept(
        "board_size",
        position -> sides(position.board().size()) + (slants(position) ? " hex" : ""));
    add.accept(
        "captured_count",
        position -> captured(position, Colour.WHITE) + " " + captured(position, Colour.BLACK));
    add.accept("final_result", GoGuiRules::result);
    add.accept(
        "game_id",
        position -> {
          greeted.run();
          return gameId(position);
        });
    add.accept(
        "legal_moves",
        position -> vertices(position.legalMoves().stream().map(Move::cell), names.get()));
    add.accept("side_to_move", GoGuiRules::sideToMove);
  }

  /**
   * GoGui takes two programs with the same id to play the same game. It asks for one capital and
   * then small letters only, so the options' digits and signs are spelled out.
   */
  private static String gameId(Position position) {
    String words =
        CharMatcher.anyOf(":,=-")
            .removeFrom(position.ruleset().toString())
            .codePoints()
            .mapToObj(c -> c >= 'a' && c <= 'z' ? Character.toString(c) : Character.getName(c))
            .collect(joining());
    String letters = Ascii.toLowerCase(words.replace("DIGIT", "")).replaceAll("[^a-z]", "");
    return Ascii.toUpperCase(letters.charAt(0)) + letters.substring(1);
  }

  /** GoGui's hexagons slant as ours do only with row 1 on top. Any others stay squares there. */
  static boolean slants(Position game) {
    Variant variant = game.ruleset().variant();
    return variant.isHexagonal() && variant.conventions().hasFirstRowOnTop();
  }

  private static String sides(Size size) {
    return size.columns() + (size.rows() == size.columns() ? "" : " " + size.rows());
  }

  private static String board(Board board, Vertices names) {
    StringJoiner rows = new StringJoiner("\n");
    for (int row = board.size().rows() - 1; row >= 0; row--) {
      StringJoiner cells = new StringJoiner(" ");
      for (int column = 0; column < board.size().columns(); column++) {
        Cell cell = Cell.of(column, names.number(row + 1) - 1);
        cells.add(
            board.stoneAt(cell).map(BoardText::symbol).orElse(board.isBlocked(cell) ? "?" : "."));
      }
      rows.add(cells.toString());
    }
    return rows.toString();
  }

  /** Marks the cells that decided the game. */
  private static String marks(Position position, Vertices names) {
    List<Cell> cells = position.outcome().map(Outcome::cells).orElse(List.of());
    return cells.isEmpty() ? "" : "SQUARE " + vertices(cells.stream(), names);
  }

  /** Returns how many stones of a colour have left the board. */
  private static int captured(Position game, Colour colour) {
    int count = 0;
    for (Position at = game; at.ply() > 0; at = at.undo()) {
      Board placed = at.undo().board().with(at.lastMove().orElseThrow());
      count += placed.cells(colour).and(at.board().vacant()).size();
    }
    return count;
  }

  private static String sideToMove(Position position) {
    return (position.isOver() ? position.toMove() : GtpPositions.nextColour(position)).toString();
  }

  private static String result(Position position) {
    return position.isOver()
        ? position.winner().map(side -> side.displayName() + " wins.").orElse("Draw.")
        : "The game is not over.";
  }

  private static String vertices(Stream<Cell> cells, Vertices names) {
    return cells.map(names::vertex).collect(joining(" "));
  }
}
