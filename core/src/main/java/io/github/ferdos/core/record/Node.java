package io.github.ferdos.core.record;

import static java.util.Comparator.comparing;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of an SGF tree, with all that follows it. The first child goes on with the main line.
 *
 * <p>Trees that say the same are equal: properties are sorted, and an empty node is left out unless
 * it is a whole branch, or one that forks at once. Nothing recurses over a tree, which may be of
 * any depth. Immutable.
 */
record Node(List<Property> properties, List<Node> children) {
  /** Moves come first, and stay in their order. */
  private static final Comparator<Property> ORDER =
      comparing(property -> property.isMove() ? "" : property.name());

  static final Node EMPTY = new Node(List.of(), List.of());

  Node {
    properties =
        properties.size() < 2
            ? ImmutableList.copyOf(properties)
            : ImmutableList.sortedCopyOf(ORDER, properties);
    boolean filler = children.size() == 1 && children.get(0).properties.isEmpty();
    children =
        filler
            ? children.get(0).children
            : ImmutableList.copyOf(Lists.transform(children, Node::unlessFiller));
  }

  private Node unlessFiller() {
    return properties.isEmpty() && children.size() == 1 ? children.get(0) : this;
  }

  /** Returns the first of a sequence of nodes, the last of which has these children. */
  static Node chain(List<List<Property>> sequence, List<Node> children) {
    Node node = new Node(sequence.get(sequence.size() - 1), children);
    for (int i = sequence.size() - 2; i >= 0; i--) {
      node = new Node(sequence.get(i), List.of(node));
    }
    return node;
  }

  /** Returns a node whose children are the next of its line, and variations. */
  static Node before(List<Property> properties, Node next, List<Node> variations) {
    return new Node(properties, ImmutableList.<Node>builder().add(next).addAll(variations).build());
  }

  /** Returns the children but the first. */
  List<Node> variations() {
    return children.isEmpty() ? children : children.subList(1, children.size());
  }

  /** Returns this node, its first child, that one's first child, and so on. */
  List<Node> mainLine() {
    List<Node> line = new ArrayList<>(List.of(this));
    for (Node node = this; !node.children.isEmpty(); line.add(node)) {
      node = node.children.get(0);
    }
    return line;
  }

  /** Returns the first value of a property, if this node has any. */
  Optional<String> text(String name) {
    return properties.stream().filter(it -> it.name().equals(name)).map(Property::text).findFirst();
  }

  /** Returns this node with other properties in place of those that have certain names. */
  Node replace(Set<String> names, Property... others) {
    Stream<Property> kept = properties.stream().filter(it -> !names.contains(it.name()));
    return new Node(Stream.concat(kept, Stream.of(others)).toList(), children);
  }

  private Iterable<Node> breadthFirst() {
    return Traverser.forTree(Node::children).breadthFirst(this);
  }

  /** Returns this tree with a change made to every property. */
  Node map(UnaryOperator<Property> change) {
    List<Node> nodes = Lists.newArrayList(breadthFirst());
    // From the back, so that a node's children are the last of those that have no new parent yet.
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Node old = nodes.get(i);
      List<Node> children = nodes.subList(nodes.size() - old.children.size(), nodes.size());
      nodes.set(i, new Node(old.properties.stream().map(change).toList(), children));
      children.clear();
    }
    return nodes.get(0);
  }

  /** Returns whether the node holds no more than a move, and no variation leaves it. */
  boolean isPlain() {
    return children.size() < 2
        && (properties.isEmpty() || (properties.size() == 1 && properties.get(0).isMove()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Node that && Iterables.elementsEqual(outline(), that.outline());
  }

  /** Each node's properties and number of children, from which the tree could be built again. */
  private Iterable<?> outline() {
    return Iterables.transform(breadthFirst(), it -> Map.entry(it.properties, it.children.size()));
  }

  @Override
  public int hashCode() {
    return (properties.hashCode() * 31) + children.size();
  }
}
