package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The start that an SGF game builds, node by node, before its first move. */
final class SgfStart {
  private final Size size;

  /** The name of the last property that covered each cell. */
  private final Map<Cell, String> placed = new HashMap<>();

  private @Nullable Property side;

  SgfStart(Size size) {
    this.size = size;
  }

  /** Returns the properties that put a board's stones and blocked cells on an empty one. */
  static List<Property> properties(Board board) {
    List<Property> properties = new ArrayList<>();
    Size size = board.size();
    for (Colour colour : Colour.values()) {
      for (Cell cell : board.stones(colour)) {
        properties.add(new Property("A" + Sgf.letter(colour), Sgf.point(cell, size)));
      }
    }
    for (Cell cell : size.cells()) {
      if (board.isBlocked(cell)) {
        properties.add(new Property("XB", Sgf.point(cell, size)));
      }
    }
    return properties;
  }

  void add(Node node) {
    Map<Cell, String> changes = new HashMap<>();
    for (Property property : node.properties()) {
      if (property.name().equals("PL")) {
        side = property;
      } else if (property.isSetUp()) {
        for (Cell cell : cells(property)) {
          String old = changes.put(cell, property.name());
          checkArgument(
              old == null || old.equals(property.name()),
              "the set-up puts two different things on %s",
              cell);
        }
      }
    }
    placed.putAll(changes);
  }

  private List<Cell> cells(Property property) {
    try {
      return Sgf.cells(property.text(), size);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(property.name() + ": " + e.getMessage(), e);
    }
  }

  /**
   * Returns the variations of nodes that come before the set-up is complete, as one branch or none.
   * A record's whole set-up is written in its root, so the branch clears the board and sets it up
   * again node by node.
   */
  List<Node> earlyVariations(List<Node> nodes) {
    List<Node> branch = List.of();
    for (Node node : Lists.reverse(nodes)) {
      List<Node> children = Stream.concat(branch.stream(), node.variations().stream()).toList();
      List<Property> changes = node.properties().stream().filter(Property::isSetUp).toList();
      branch = children.isEmpty() ? children : List.of(new Node(changes, children));
    }
    String corner = Sgf.point(Cell.of(size.columns() - 1, 0), size);
    Property clear = new Property("AE", "aa:" + corner);
    return branch.isEmpty() ? branch : List.of(new Node(List.of(clear), branch));
  }

  /** Returns the position before the first move. With no PL, that move shows whose turn it was. */
  Position start(Ruleset ruleset, @Nullable Move first) {
    Board board = board();
    if (side != null) {
      return ruleset.start(board, colour(side.text()));
    }
    boolean empty = board.equals(Board.empty(size));
    Optional<Position> handicap = empty ? Optional.empty() : asHandicap(ruleset, board);
    if (handicap.isPresent()) {
      return handicap.get();
    }
    Position usual = empty ? ruleset.start(size) : ruleset.start(board);
    return first == null || usual.legalMoves().contains(first)
        ? usual
        : ruleset.start(usual.board(), first.colour());
  }

  /** Old files write 1 for Black and 2 for White. */
  private static Colour colour(String value) {
    return switch (Text.fold(value)) {
      case "b", "black", "1" -> Colour.BLACK;
      case "w", "white", "2" -> Colour.WHITE;
      default ->
          throw new IllegalArgumentException(
              "PL: " + Text.quote(value) + " is not a side to move; write PL[W] or PL[B]");
    };
  }

  private Board board() {
    Board board = Board.empty(size);
    for (Map.Entry<Cell, String> entry : placed.entrySet()) {
      board =
          switch (entry.getValue()) {
            case "AW" -> board.with(Move.of(entry.getKey(), Colour.WHITE));
            case "AB" -> board.with(Move.of(entry.getKey(), Colour.BLACK));
            case "XB" -> board.withBlocked(entry.getKey());
            default -> board;
          };
    }
    return board;
  }

  /**
   * Returns the board as opening moves, if it is just what the first turn places under these rules,
   * and that is stones of both colours.
   */
  private Optional<Position> asHandicap(Ruleset ruleset, Board board) {
    Position start = ruleset.start(size);
    Position at = start;
    while (at.toMove() == start.toMove()) {
      Optional<Move> next =
          at.legalMoves().stream()
              .filter(move -> board.stoneAt(move.cell()).equals(Optional.of(move.colour())))
              .findFirst();
      if (next.isEmpty()) {
        return Optional.empty();
      }
      at = at.play(next.get());
    }
    boolean bothColours = at.moves().stream().map(Move::colour).distinct().count() == 2;
    return bothColours && at.board().equals(board) ? Optional.of(at) : Optional.empty();
  }
}
