package io.github.ferdos.core.record;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Release;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Writes one game as SGF FF[4]: the root node on the first line, then the moves. */
final class SgfWriter {
  private static final String APPLICATION = "Ferdos:" + Release.VERSION;
  private static final int NODES_PER_LINE = 12;

  private final StringBuilder text = new StringBuilder();

  private SgfWriter() {}

  static String write(GameRecord game, Node root) {
    List<Property> properties = header(game, root);
    properties.addAll(withForfeitReason(game, root));
    properties.addAll(setUp(game.position().start()));
    SgfWriter writer = new SgfWriter();
    writer.text.append('(');
    writer.node(properties);
    writer.descendants(root);
    return writer.text.append('\n').toString();
  }

  private static List<Property> header(GameRecord game, Node root) {
    Size size = game.position().board().size();
    String sides = size.columns() + (size.columns() == size.rows() ? "" : ":" + size.rows());
    List<Property> header =
        Lists.newArrayList(
            Property.of("FF", "4"),
            Property.of("CA", "UTF-8"),
            Property.of("AP", APPLICATION),
            Property.of("GM", Sgf.number(game.position().ruleset())),
            Property.of("SZ", sides),
            Property.of("RU", Sgf.RULES_PREFIX + game.position().ruleset()),
            Property.of("GN", game.name()),
            Property.of("PW", game.player(Colour.WHITE)),
            Property.of("PB", game.player(Colour.BLACK)),
            Property.of("RE", root.text("RE").isPresent() ? "" : result(game)),
            Property.of("GC", game.comment()));
    header.removeIf(property -> property.value().isEmpty());
    return header;
  }

  private static String result(GameRecord game) {
    String forfeit = game.isLostOnTime() ? "T" : "F";
    String how = game.isResigned() ? "R" : game.forfeitReason().isPresent() ? forfeit : "";
    return game.winner().map(side -> Sgf.letter(side) + "+" + how).orElse(game.isOver() ? "0" : "");
  }

  /** A node has one comment, so the reason becomes the first line of any that the start has. */
  private static List<Property> withForfeitReason(GameRecord game, Node root) {
    if (game.forfeitReason().isEmpty() || (game.isLostOnTime() && root.text("RE").isEmpty())) {
      return root.properties();
    }
    Property reason =
        Property.of("C", (Sgf.FORFEIT_PREFIX + " " + game.forfeitReason().get()).trim());
    List<Property> properties = new ArrayList<>(root.properties());
    int at = Lists.transform(properties, Property::name).indexOf("C");
    if (at < 0) {
      properties.add(reason);
    } else {
      properties.set(at, new Property("C", reason.value() + "\n" + properties.get(at).value()));
    }
    return properties;
  }

  /** A variant's own starting stones are written too, for programs that do not know its rules. */
  private static List<Property> setUp(Position start) {
    Board board = start.board();
    List<Property> properties = new ArrayList<>();
    if (board.stoneCount() > 0 || !start.equals(start.ruleset().start(board.size()))) {
      Points points = Points.of(start);
      for (Colour colour : Colour.values()) {
        for (Cell cell : board.stones(colour)) {
          properties.add(new Property("A" + Sgf.letter(colour), points.point(cell)));
        }
      }
      board.size().cells().stream()
          .filter(board::isBlocked)
          .forEach(cell -> properties.add(new Property("XB", points.point(cell))));
      properties.add(new Property("PL", Sgf.letter(start.toMove())));
    }
    return properties;
  }

  /** Writes all that follows the root, and the game's closing bracket. */
  private void descendants(Node root) {
    Deque<Iterator<Node>> forks = new ArrayDeque<>();
    forks.push(sequenceAfter(root, 0));
    while (!forks.isEmpty()) {
      if (forks.element().hasNext()) {
        Node branch = forks.element().next();
        text.append("\n(");
        node(branch.properties());
        forks.push(sequenceAfter(branch, 1));
      } else {
        text.append(')');
        forks.pop();
      }
    }
  }

  /** Writes the nodes up to the next fork, and returns its branches. */
  private Iterator<Node> sequenceAfter(Node first, int onThisLine) {
    Node last = first;
    for (int count = onThisLine; last.children().size() == 1; count++) {
      last = last.children().get(0);
      text.append(count % NODES_PER_LINE == 0 ? "\n" : "");
      node(last.properties());
    }
    return last.children().iterator();
  }

  private void node(List<Property> properties) {
    text.append(';');
    String name = "";
    for (Property property : properties) {
      text.append(property.name().equals(name) ? "" : property.name());
      text.append('[').append(closed(property.value())).append(']');
      name = property.name();
    }
  }

  /** Escapes a last bracket, lest a text that ends in {@code CA[GBK} look like that property. */
  private static String closed(String value) {
    int open = value.lastIndexOf('[');
    return open > value.lastIndexOf(']')
        ? value.substring(0, open) + '\\' + value.substring(open)
        : value;
  }
}
