package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Plays through the main line of an SGF tree, and leaves the tree as a {@link GameTree} holds it:
 * with no header or set-up on that line, no move in the root, and at most one in any other node.
 * Variations are not looked into, so nothing in them can spoil a game.
 */
final class MainLine {
  /** A node of the new main line. */
  private record Step(List<Property> properties, List<Node> variations) {
    Step(Property... properties) {
      this(Lists.newArrayList(properties), new ArrayList<>());
    }
  }

  private final List<Step> steps = new ArrayList<>();
  private final Size size;
  private Position position;

  MainLine(List<Node> line, Ruleset ruleset, Size size) {
    this.size = size;
    int first = 0;
    while (first < line.size() - 1 && moves(line.get(first)).isEmpty()) {
      first++;
    }
    List<Node> opening = line.subList(0, first + 1);
    SgfStart setUp = new SgfStart(size);
    opening.forEach(setUp::add);
    int complete = lastSetUp(opening);
    List<Node> early = setUp.earlyVariations(opening.subList(0, complete));
    Optional<Move> move =
        moves(line.get(first)).stream()
            .findFirst()
            .filter(property -> !Sgf.isPass(property, size))
            .map(property -> move(property, 1));
    position = setUp.start(ruleset, move.orElse(null));

    // The root's variations leave after any moves that stand for a handicap set-up.
    steps.add(new Step());
    position.moves().forEach(this::addStep);
    for (int i = 0; i < line.size(); i++) {
      Node node = line.get(i);
      List<Property> rest = play(node, i <= first);
      if (i == 0) {
        splitRoot(rest, !moves(node).isEmpty());
      } else {
        last().properties.addAll(rest);
      }
      if (i >= complete) {
        last().variations.addAll(node.variations());
      } else if (i == 0) {
        last().variations.addAll(early);
      }
    }
  }

  /** Returns the index of the last node that has a set-up, or else zero. */
  private static int lastSetUp(List<Node> opening) {
    int last = opening.size() - 1;
    while (last > 0 && opening.get(last).properties().stream().noneMatch(Property::isSetUp)) {
      last--;
    }
    return last;
  }

  /** Adds a step for each of a node's moves, or an empty one, and returns what else it holds. */
  private List<Property> play(Node node, boolean opening) {
    List<Property> rest = new ArrayList<>();
    int ply = position.ply();
    for (Property property : node.properties()) {
      if (property.isMove()) {
        // A program that plays over GTP has both sides pass when the game has ended.
        if (!position.isOver() || !Sgf.isPass(property, size)) {
          Move move = move(property, position.ply() + 1);
          position = position.play(move);
          addStep(move);
        }
      } else if (property.isSetUp()) {
        checkArgument(
            opening,
            "after move %s: %s changes the board, which only a move may do once play has begun",
            ply,
            property.name());
      } else if (!property.definesGame() || (!opening && property.name().equals("PL"))) {
        rest.add(property);
      }
    }
    if (position.ply() == ply) {
      steps.add(new Step());
    }
    return rest;
  }

  /** If the root holds a move, its note is about that move. All else is about the game. */
  private void splitRoot(List<Property> properties, boolean hasMove) {
    for (Property property : properties) {
      boolean onMove = hasMove && SgfNotes.isOnMove(property);
      (onMove ? last() : steps.get(0)).properties.add(property);
    }
  }

  private static List<Property> moves(Node node) {
    return node.properties().stream().filter(Property::isMove).toList();
  }

  private Move move(Property property, int number) {
    try {
      return Sgf.move(property, size);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("move " + number + ": " + e.getMessage(), e);
    }
  }

  private void addStep(Move move) {
    steps.add(new Step(Sgf.property(move, size)));
  }

  private Step last() {
    return steps.get(steps.size() - 1);
  }

  Position position() {
    return position;
  }

  void addToRoot(Property property) {
    steps.get(0).properties.add(property);
  }

  /** Moves information on the whole game to the root, where the header goes, and drops repeats. */
  void gatherGameInfo() {
    Set<Property> info = new LinkedHashSet<>();
    Predicate<Property> isInfo = property -> Property.GAME_INFO.contains(property.name());
    for (Step step : steps) {
      step.properties.stream().filter(isInfo).forEach(info::add);
      step.properties.removeIf(isInfo);
    }
    info.forEach(this::addToRoot);
  }

  /** Removes the first line of a comment that gives a forfeit's reason, and returns the reason. */
  String takeForfeitReason() {
    for (Step step : steps) {
      for (int at = 0; at < step.properties.size(); at++) {
        Property comment = step.properties.get(at);
        if (comment.name().equals("C")
            && Sgf.lines(comment.text()).startsWith(Sgf.FORFEIT_PREFIX)) {
          String[] parts = comment.value().stripLeading().split("\n", 2);
          step.properties.remove(at);
          if (parts.length > 1) {
            step.properties.add(at, new Property("C", parts[1]));
          }
          return new Property("C", parts[0]).text().replaceFirst(Sgf.FORFEIT_PREFIX, "");
        }
      }
    }
    return "";
  }

  GameTree tree() {
    Node node = new Node(last().properties, List.of());
    for (Step step : Lists.reverse(steps.subList(0, steps.size() - 1))) {
      node = Node.before(step.properties, node, step.variations);
    }
    return new GameTree(position, node);
  }
}
