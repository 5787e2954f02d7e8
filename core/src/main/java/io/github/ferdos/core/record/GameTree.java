package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A game's main line, and the SGF tree around it. The tree holds all that a record has no field
 * for, as the file had it, so that what is not understood is still written back.
 *
 * @param position the end of the main line
 * @param root has no children if they would only repeat the position's moves, so that a game
 *     without notes takes no more memory than its position
 */
record GameTree(Position position, Node root) {
  GameTree {
    if (Sgf.isFiveInARow(position.ruleset())) {
      // The writer names this game itself.
      root = new Node(without(root, "GM"::equals), root.children());
    }
    List<Node> line = root.mainLine();
    if (root.variations().isEmpty() && line.stream().skip(1).allMatch(Node::isPlain)) {
      root = root.properties().isEmpty() ? Node.EMPTY : new Node(root.properties(), List.of());
    }
  }

  /** Returns the root with every move under it. */
  Node whole() {
    if (!root.children().isEmpty()) {
      return root;
    }
    Size size = position.board().size();
    List<List<Property>> nodes = new ArrayList<>(List.of(root.properties()));
    for (Move move : position.moves()) {
      nodes.add(List.of(Sgf.property(move, size)));
    }
    return Node.chain(nodes, List.of());
  }

  TreeWalk walkTo(Position target) {
    checkArgument(
        target.start().equals(position.start()),
        "the position starts from %s, but the record from %s",
        target.start(),
        position.start());
    return new TreeWalk(whole(), target);
  }

  GameTree withVariation(Position end) {
    return new GameTree(position, walkTo(end).extend().finish());
  }

  GameTree replace(Position at, Predicate<String> names, List<Property> properties) {
    return new GameTree(position, walkTo(at).extend().replace(names, properties).finish());
  }

  /** Drops the result as the file worded it, which no longer holds. */
  GameTree withoutResult() {
    return new GameTree(position, new Node(without(root, "RE"::equals), root.children()));
  }

  GameTree withMainLine(Position end) {
    if (root.equals(Node.EMPTY) || end.equals(position)) {
      return new GameTree(end, root);
    }
    if (!end.start().equals(position.start())) {
      return new GameTree(end, new Node(without(root, SgfNotes.START_NAMES::contains), List.of()));
    }
    return new GameTree(end, new TreeWalk(withoutPlainEnd(), end).promote().finish());
  }

  private static List<Property> without(Node node, Predicate<String> names) {
    return node.properties().stream().filter(property -> !names.test(property.name())).toList();
  }

  /** Cuts the main line off after its last note or fork. */
  private Node withoutPlainEnd() {
    List<Node> line = root.mainLine();
    int last = line.size() - 1;
    while (last > 0 && line.get(last).isPlain()) {
      last--;
    }
    Node node = new Node(line.get(last).properties(), line.get(last).variations());
    for (int i = last - 1; i >= 0; i--) {
      node = Node.before(line.get(i).properties(), node, line.get(i).variations());
    }
    return node;
  }
}
