package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
    if (!Sgf.number(position.ruleset()).isEmpty()) {
      // The writer names this game itself.
      root = root.replace(Set.of("GM"));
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
    Points points = Points.of(position);
    List<List<Property>> nodes = new ArrayList<>(List.of(root.properties()));
    for (Move move : position.moves()) {
      nodes.add(List.of(points.property(move)));
    }
    return Node.chain(nodes, List.of());
  }

  Walk walkTo(Position target) {
    checkArgument(
        target.start().equals(position.start()),
        "the position starts from %s, but the record from %s",
        target.start(),
        position.start());
    return new Walk(whole(), target);
  }

  /** Returns this tree as a walk to a position changes it. The main line must stay as it is. */
  GameTree edit(Position at, Consumer<Walk> change) {
    Walk walk = walkTo(at);
    change.accept(walk);
    return new GameTree(position, walk.finish());
  }

  /** Returns this tree with the result as a file worded it, or if that is empty with none. */
  GameTree withResult(String worded) {
    Set<String> old = Set.of("RE");
    return new GameTree(
        position,
        worded.isEmpty() ? root.replace(old) : root.replace(old, Property.of("RE", worded)));
  }

  GameTree withMainLine(Position end) {
    if (root.equals(Node.EMPTY) || end.equals(position)) {
      return new GameTree(end, root);
    }
    if (!end.start().equals(position.start())) {
      return new GameTree(end, new Node(root.replace(Note.START_NAMES).properties(), List.of()));
    }
    return new GameTree(end, new Walk(withoutPlainEnd(), end).promote());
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

  /**
   * A walk from the root of a tree to a position, which can be edited there and made a tree again.
   *
   * <p>A position may have several nodes, since a node need not hold a move and two variations may
   * begin alike. The walk never enters a node that sets up stones, or whose move cannot be read.
   */
  static final class Walk {
    /** A changeable copy of a node that the walk has passed. */
    private static final class Visit {
      final @Nullable Visit parent;
      final int index;
      final List<Property> properties;
      final List<Node> children;

      /** The child that is to become the first. */
      int main;

      /** The children that are to go. */
      final BitSet dropped = new BitSet();

      Visit(@Nullable Visit parent, int index, Node node) {
        this.parent = parent;
        this.index = index;
        this.properties = new ArrayList<>(node.properties());
        this.children = new ArrayList<>(node.children());
      }
    }

    private final Points points;

    /** Every node comes after its parent. */
    private final List<Visit> visits = new ArrayList<>();

    /** The nodes of the position, in the order of the file. */
    private List<Visit> here = new ArrayList<>();

    /** The moves to the position that the tree does not have. */
    private List<Move> missing;

    Walk(Node root, Position position) {
      points = Points.of(position);
      enter(new Visit(null, 0, root), here);
      missing = position.moves();
      while (!missing.isEmpty() && follow(missing.get(0))) {
        missing = missing.subList(1, missing.size());
      }
    }

    private boolean follow(Move move) {
      List<Visit> next = new ArrayList<>();
      for (Visit visit : inMainLineOrder()) {
        for (int i = 0; i < visit.children.size(); i++) {
          if (move(visit.children.get(i)).filter(move::equals).isPresent()) {
            enter(new Visit(visit, i, visit.children.get(i)), next);
          }
        }
      }
      here = next.isEmpty() ? here : next;
      return !next.isEmpty();
    }

    /** Adds a node, and those after it that leave the position as it is. */
    private void enter(Visit first, List<Visit> nodes) {
      for (Deque<Visit> open = new ArrayDeque<>(List.of(first)); !open.isEmpty(); ) {
        Visit visit = open.pop();
        visits.add(visit);
        nodes.add(visit);
        for (int i = visit.children.size() - 1; i >= 0; i--) {
          Node child = visit.children.get(i);
          if (child.properties().stream().noneMatch(this::changesBoard)) {
            open.push(new Visit(visit, i, child));
          }
        }
      }
    }

    /**
     * The main line leaves a position from the last of its nodes there, so that one comes first.
     */
    private List<Visit> inMainLineOrder() {
      List<Visit> nodes = new ArrayList<>(here);
      Collections.reverse(nodes.subList(0, lastInLine() + 1));
      return nodes;
    }

    /** Returns the index of the last of the position's nodes that first children alone lead to. */
    @SuppressWarnings("ReferenceEquality") // A visit is a place in the tree.
    private int lastInLine() {
      int last = 0;
      while (last + 1 < here.size()
          && here.get(last + 1).parent == here.get(last)
          && here.get(last + 1).index == 0) {
        last++;
      }
      return last;
    }

    private Optional<Move> move(Node node) {
      List<Property> changes = node.properties().stream().filter(this::changesBoard).toList();
      try {
        return changes.size() == 1 && changes.get(0).isMove()
            ? Optional.of(points.move(changes.get(0)))
            : Optional.empty();
      } catch (IllegalArgumentException unreadable) {
        return Optional.empty();
      }
    }

    private boolean changesBoard(Property property) {
      return (property.isMove() && !isPass(property)) || property.isSetUp();
    }

    /** A pass is no ply. If it was not forced, the move after it is not legal. */
    private boolean isPass(Property property) {
      return points.named() && property.isMove() && points.isPass(property);
    }

    /** Returns the properties of the position's nodes; none if the tree does not reach it. */
    List<Property> properties() {
      return missing.isEmpty()
          ? here.stream().flatMap(visit -> visit.properties.stream()).toList()
          : List.of();
    }

    /** Returns the moves that follow the position, legal or not, that of the main line first. */
    List<Move> nextMoves() {
      return missing.isEmpty()
          ? inMainLineOrder().stream()
              .flatMap(visit -> visit.children.stream())
              .flatMap(child -> move(child).stream())
              .distinct()
              .toList()
          : List.of();
    }

    /** Adds the moves that the tree lacks, as a variation. */
    void extend() {
      Visit end = here.get(lastInLine());
      if (!missing.isEmpty() && end.children.isEmpty() && isOnMainLine(end)) {
        end.children.add(Node.EMPTY); // The main line ends here, as it did.
      }
      addMissing();
    }

    private void addMissing() {
      for (Move move : missing) {
        Visit parent = here.get(lastInLine());
        Node node = new Node(List.of(points.property(move)), List.of());
        parent.children.add(node);
        here = new ArrayList<>();
        enter(new Visit(parent, parent.children.size() - 1, node), here);
      }
      missing = List.of();
    }

    private static boolean isOnMainLine(Visit visit) {
      Visit at = visit;
      while (at.parent != null && at.index == 0) {
        at = at.parent;
      }
      return at.parent == null;
    }

    /** Returns the tree whose main line is the line to the position, and ends there. */
    Node promote() {
      addMissing();
      Visit end = here.get(lastInLine());
      if (!end.children.isEmpty()) {
        end.main = end.children.size();
        end.children.add(Node.EMPTY);
      }
      for (Visit at = end; at.parent != null; at = at.parent) {
        at.parent.main = at.index;
        at.properties.removeIf(property -> property.definesGame() || isPass(property));
        at.properties.replaceAll(this::respelled);
      }
      return finish();
    }

    /** A variation spells its moves as its file did, and the main line as the writer does. */
    private Property respelled(Property property) {
      return property.isMove() ? points.property(points.move(property)) : property;
    }

    /**
     * Replaces the position's properties that have these names. It adds the position if it must.
     */
    void replace(Set<String> names, List<Property> properties) {
      extend();
      here.forEach(visit -> visit.properties.removeIf(property -> names.contains(property.name())));
      here.get(0).properties.addAll(properties);
    }

    /** Drops the position's node, if it ends a variation and holds nothing but its move. */
    void dropIfBare() {
      Visit end = here.get(0);
      if (end.properties.size() == 1
          && end.children.isEmpty()
          && here.size() == 1
          && !isOnMainLine(end)) {
        drop();
      }
    }

    /** Drops the nodes of a position that is off the main line, with all that follows them. */
    void drop() {
      for (Visit visit : here) {
        if (missing.isEmpty() && visit.parent != null) {
          visit.parent.dropped.set(visit.index);
        }
      }
    }

    /** Returns the root of the tree as edited. The walk cannot be used again. */
    private Node finish() {
      Node node = Node.EMPTY;
      for (Visit visit : Lists.reverse(visits)) {
        if (visit.main > 0) {
          visit.children.add(0, visit.children.remove(visit.main));
        }
        for (int i = visit.dropped.length(); (i = visit.dropped.previousSetBit(i - 1)) >= 0; ) {
          visit.children.remove(i);
        }
        node = new Node(visit.properties, visit.children);
        if (visit.parent != null) {
          visit.parent.children.set(visit.index, node);
        }
      }
      return node;
    }
  }
}
