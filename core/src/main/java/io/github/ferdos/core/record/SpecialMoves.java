package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.PeekingIterator;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A main line without the moves that are words: the swaps of the pie rule, {@code resign} and
 * {@code forfeit}. SGF defines them for Hex, and any game with named points may have them.
 */
final class SpecialMoves {
  /** The nodes that are left. Up to a swap of the pieces they have set-ups in place of moves. */
  final List<Node> line = new ArrayList<>();

  /** Whether the players exchanged colours, and left the stones as they were. */
  boolean sidesSwapped;

  /** The result that the last move gives, such as {@code W+R}, or else an empty text. */
  String result = "";

  private final Points points;

  SpecialMoves(List<Node> nodes, Points points) {
    this.points = points;
    PeekingIterator<Property> later =
        Iterators.peekingIterator(
            nodes.stream()
                .flatMap(node -> node.properties().stream())
                .filter(Property::isMove)
                .iterator());
    for (Node node : nodes) {
      List<Property> properties = new ArrayList<>();
      for (Property property : node.properties()) {
        properties.addAll(property.isMove() && points.named() ? read(later) : List.of(property));
      }
      line.add(points.named() ? new Node(properties, node.children()) : node);
    }
  }

  /** Takes the next move, and returns what stands for it. */
  private List<Property> read(PeekingIterator<Property> moves) {
    Property move = requireNonNull(moves.next());
    Colour other = move.colour().opposite();
    String word = Text.fold(move.text());
    switch (word) {
      case "resign", "forfeit" -> {
        checkArgument(!moves.hasNext(), "a move follows %s[%s]", move.name(), word);
        result = Sgf.letter(other) + (word.equals("resign") ? "+R" : "+F");
      }
      case "swap-sides" -> sidesSwapped = !sidesSwapped;
      case "swap-pieces", "swap" -> {
        // HexGui and MoHex write this for a swap of sides too. Only the next colour tells.
        if (!moves.hasNext() || requireNonNull(moves.peek()).colour() == other) {
          return swapPieces(other);
        }
        sidesSwapped = !sidesSwapped;
      }
      default -> {
        return List.of(move);
      }
    }
    return List.of();
  }

  /** Returns the set-up that gives each stone the other colour, across the long diagonal. */
  private List<Property> swapPieces(Colour next) {
    Size size = points.size();
    checkArgument(size.columns() == size.rows(), "pieces cannot be swapped on a %s board", size);
    line.replaceAll(
        node -> new Node(Lists.transform(node.properties(), this::asSetUp), node.children()));
    SgfGame.SetUp before = new SgfGame.SetUp(points);
    line.forEach(before::add);
    Board board = before.board();
    List<Property> setUp = Lists.newArrayList(new Property("PL", Sgf.letter(next)));
    for (Cell cell : size.cells()) {
      board
          .stoneAt(Cell.of(cell.row(), cell.column()))
          .map(stone -> "A" + Sgf.letter(stone.opposite()))
          .or(() -> board.stoneAt(cell).map(moved -> "AE"))
          .ifPresent(name -> setUp.add(new Property(name, points.point(cell))));
    }
    return setUp;
  }

  private Property asSetUp(Property property) {
    return property.isMove()
        ? new Property("A" + property.name(), points.point(points.move(property).cell()))
        : property;
  }
}
