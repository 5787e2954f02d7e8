package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How this game is spoken in GTP, and which games cannot be. */
final class Dialect {
  static final String SET_VARIANT = "ferdos-variant";

  /** Go boards have no column I. */
  private static final String COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

  private Dialect() {}

  static String vertex(Cell cell) {
    return COLUMNS.charAt(cell.column()) + Integer.toString(cell.row() + 1);
  }

  /** Returns a board's printed form, with these column letters. */
  static String diagram(Board board) {
    return Pattern.compile("[a-y]")
        .matcher(board.toString())
        .replaceAll(letter -> String.valueOf(COLUMNS.charAt(letter.group().charAt(0) - 'a')));
  }

  /** Reads a vertex from A1 to Z25, in either letter case. */
  static Optional<Cell> cell(String vertex) {
    String text = Ascii.toUpperCase(vertex);
    return text.matches("[A-HJ-Z]([1-9]|1[0-9]|2[0-5])")
        ? Optional.of(
            Cell.of(COLUMNS.indexOf(text.charAt(0)), Integer.parseInt(text.substring(1)) - 1))
        : Optional.empty();
  }

  /** Returns the position, or throws if GTP cannot express it. */
  static Position checked(Position position) {
    Size size = position.board().size();
    checkArgument(size.columns() == size.rows(), "GTP needs a square board, not %s", size);
    checkArgument(
        nextColours(position).size() <= 1,
        "GTP cannot play %s, in which the mover chooses the stone's colour",
        position.ruleset());
    return position;
  }

  /** Returns the colour of the next stone of a game that is not over. */
  static Colour nextColour(Position position) {
    return nextColours(checked(position)).get(0);
  }

  private static List<Colour> nextColours(Position position) {
    return position.legalMoves().stream().map(Move::colour).distinct().toList();
  }

  /**
   * Returns moves that lead from the variant's own start to a position. GTP has no other way to set
   * up a diagram.
   */
  static List<Move> movesTo(Position position) {
    Position goal = checked(position).start();
    Position at = goal.ruleset().start(goal.board().size());
    for (Optional<Move> next = moveTowards(goal, at);
        next.isPresent();
        next = moveTowards(goal, at)) {
      at = at.play(next.get());
    }
    checkArgument(
        at.board().equals(goal.board()) && at.toMove() == goal.toMove(),
        "GTP cannot set up the board \"%s\" with %s to move: the stones must be playable in turn",
        goal.board().toDiagram(),
        goal.toMove());
    return Stream.concat(at.moves().stream(), position.moves().stream()).toList();
  }

  private static Optional<Move> moveTowards(Position goal, Position from) {
    return from.legalMoves().stream()
        .filter(move -> goal.board().stoneAt(move.cell()).equals(Optional.of(move.colour())))
        .findFirst();
  }
}
