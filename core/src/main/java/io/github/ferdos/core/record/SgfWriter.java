package io.github.ferdos.core.record;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.List;

/** Writes one game as SGF FF[4]: the root node on the first line, then the moves. */
final class SgfWriter {
  private static final String APPLICATION = "Ferdos:0.1.0";
  private static final int MOVES_PER_LINE = 12;

  private final StringBuilder text = new StringBuilder("(;");
  private final Size size;

  private SgfWriter(Size size) {
    this.size = size;
  }

  static String write(GameRecord game) {
    SgfWriter writer = new SgfWriter(game.position().board().size());
    writer.header(game);
    writer.setUp(game.position().start());
    writer.moves(game.position().moves());
    return writer.text.append(")\n").toString();
  }

  private void header(GameRecord game) {
    property("FF", "4");
    property("CA", "UTF-8");
    property("AP", APPLICATION);
    property("SZ", size.columns() + (size.columns() == size.rows() ? "" : ":" + size.rows()));
    property("RU", Sgf.RULES_PREFIX + game.position().ruleset());
    property("GN", game.name());
    property("PW", game.player(Colour.WHITE));
    property("PB", game.player(Colour.BLACK));
    property("RE", result(game));
    property("GC", game.comment());
    game.forfeitReason()
        .filter(reason -> !reason.isEmpty() && !game.isLostOnTime())
        .ifPresent(reason -> property("C", Sgf.FORFEIT_PREFIX + reason));
  }

  private static String result(GameRecord game) {
    String how =
        game.isLostOnTime()
            ? "T"
            : game.forfeitReason().isPresent() ? "F" : game.isResigned() ? "R" : "";
    return game.winner().map(side -> Sgf.letter(side) + "+" + how).orElse(game.isOver() ? "0" : "");
  }

  /** A variant's own starting stones are written too, for programs that do not know its rules. */
  private void setUp(Position start) {
    Board board = start.board();
    if (board.stoneCount() > 0 || !start.equals(start.ruleset().start(size))) {
      points("AW", board.stones(Colour.WHITE));
      points("AB", board.stones(Colour.BLACK));
      points("XB", size.cells().stream().filter(board::isBlocked).toList());
      property("PL", Sgf.letter(start.toMove()));
    }
  }

  private void moves(List<Move> moves) {
    for (List<Move> line : Lists.partition(moves, MOVES_PER_LINE)) {
      text.append('\n');
      for (Move move : line) {
        points(";" + Sgf.letter(move.colour()), List.of(move.cell()));
      }
    }
  }

  private void points(String name, List<Cell> cells) {
    text.append(cells.isEmpty() ? "" : name);
    cells.forEach(cell -> text.append('[').append(Sgf.point(cell, size)).append(']'));
  }

  private void property(String name, String value) {
    if (!value.isEmpty()) {
      text.append(name).append('[');
      text.append(value.replace("\\", "\\\\").replace("]", "\\]")).append(']');
    }
  }
}
