package io.github.ferdos.core;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What to tell people of a game, in English: how to win it, and why it ended. The wording may
 * change. Immutable and thread-safe.
 */
public final class Briefing {
  private final Position position;
  private final @Nullable ShapeRules shapes;
  private final int setUp;

  private Briefing(Position position) {
    this.position = position;
    Optional<DataRules> data = Engines.data(position.ruleset().rules());
    shapes = data.map(DataRules::asShapes).orElse(null);
    setUp = data.map(DataRules::setUpStones).orElse(0);
  }

  /** Returns the briefing for a game as it stands. */
  public static Briefing of(Position position) {
    return new Briefing(position);
  }

  /**
   * Returns how to win, in one sentence. For rules written as code, and for a {@linkplain
   * Shape#from listed} shape, it is the variant's description.
   */
  public String goal() {
    if (shapes == null || (!shapes.shape().isDrawn() && !description().isBlank())) {
      return description();
    }
    GameShapes all = shapes.shapes();
    String name = goalName(all, Colour.WHITE);
    if (shapes.isMakerBreaker()) {
      return "White wins by making " + name + ", and Black by preventing it.";
    }
    String goal =
        all.blackHasItsOwn()
            ? "White %s by making %s, and Black by making %s"
                .formatted(shapes.isMisere() ? "loses" : "wins", name, goalName(all, Colour.BLACK))
            : shapes.isMisere() ? "Whoever makes " + name + " loses" : "Make " + name + " to win";
    Shape losing = all.losing();
    return goal + (losing == null ? "." : ", but " + losingName(losing) + " loses.");
  }

  private String description() {
    return position.ruleset().variant().description();
  }

  private static String goalName(GameShapes all, Colour colour) {
    String name = all.goal(colour).name();
    return (all.exact() ? "exactly " : "")
        + (all.blackHasItsOwn()
            ? name.replace("the shape", colour.displayName() + "'s shape")
            : name);
  }

  private static String losingName(Shape losing) {
    return losing.name().replace("the shape", "the losing shape");
  }

  /** Returns sentences on what counts, and on any other rules; none for rules written as code. */
  public String details() {
    if (shapes == null) {
      return "";
    }
    int stones = shapes.stonesPerTurn();
    GameShapes all = shapes.shapes();
    boolean alike = all.all().map(Shape::description).distinct().count() == 1;
    return (alike
            ? shapes.shape().description()
            : byName(all).entrySet().stream()
                .map(shape -> "For " + shape.getKey() + ": " + shape.getValue().description())
                .collect(joining(" ")))
        + (all.exact() ? " A longer row does not " + (shapes.isMisere() ? "lose." : "win.") : "")
        + (all.losing() != null ? " A stone that makes both shapes wins." : "")
        + (shapes.hasGravity() ? " Each column fills from the bottom." : "")
        + (stones > 1 ? " Each turn after the first has " + stones + " stones." : "")
        + (setUp > 0 ? " First, Black sets up " + setUp + " of each colour." : "");
  }

  /**
   * Returns {@linkplain Shape#examples patterns to draw}, under the name that the {@link #goal} has
   * for each shape and in its order. There are none for rules written as code.
   */
  public Map<String, List<List<Cell>>> examples() {
    Size size = position.board().size();
    return shapes == null
        ? Map.of()
        : ImmutableMap.copyOf(
            Maps.transformValues(byName(shapes.shapes()), shape -> shape.examples(size)));
  }

  /** Returns the name among the {@link #examples} of a shape that is Black's alone, if any. */
  public Optional<String> blacksShape() {
    return Optional.ofNullable(shapes)
        .map(ShapeRules::shapes)
        .filter(GameShapes::blackHasItsOwn)
        .map(all -> goalName(all, Colour.BLACK));
  }

  private static Map<String, Shape> byName(GameShapes all) {
    Map<String, Shape> named = new LinkedHashMap<>();
    for (Colour colour : Colour.values()) {
      named.putIfAbsent(goalName(all, colour), all.goal(colour));
    }
    Optional.ofNullable(all.losing())
        .ifPresent(losing -> named.putIfAbsent(losingName(losing), losing));
    return named;
  }

  /** Returns whether stones fall, under any rules, so that a column is enough to name a move. */
  public boolean hasGravity() {
    return Gravity.holdsIn(position);
  }

  /** Returns how many stones Black has still to set up before play begins. */
  public int setUpStonesLeft() {
    return Math.max(0, 2 * setUp - position.board().stoneCount());
  }

  /** Returns why the game ended, in one sentence, or nothing while it goes on. */
  public Optional<String> ending() {
    return position
        .outcome()
        .map(
            outcome ->
                outcome
                    .reason()
                    .orElseGet(
                        () ->
                            outcome.cells().isEmpty()
                                ? withoutPattern(outcome)
                                : byPattern(outcome)));
  }

  /**
   * Returns a code by which to translate the {@link #ending}: {@code pattern} if some cells decided
   * the game; or else {@code board-full}, {@code move-limit} for a draw at {@link Rules#maxPlies},
   * {@code no-move} if the side to move has none, or {@code rules}. A later release may add more.
   */
  public Optional<String> endingCode() {
    return position.outcome().map(this::code);
  }

  private String code(Outcome outcome) {
    if (!outcome.cells().isEmpty()) {
      return "pattern";
    }
    if (DerivedRules.isForNoMove(outcome)) {
      return "no-move";
    }
    if (position.board().isFull()) {
      return "board-full";
    }
    if (position.pliesLeft() == 0 && outcome.winner().isEmpty()) {
      return "move-limit";
    }
    return isStuck(position.toMove()) ? "no-move" : "rules";
  }

  /** Returns whether the side that waits was passed over, because it had no move. */
  public boolean isAfterPass() {
    return !position.isOver()
        && (position.ply() == 0 || position.toMove() == position.undo().toMove())
        && isStuck(position.toMove().opposite());
  }

  private boolean isStuck(Colour side) {
    try {
      return !position
          .ruleset()
          .legality
          .hasMove(position.board(), side, position.lastMove().orElse(null));
    } catch (RuntimeException | AssertionError outOfTurn) {
      return false; // Rules may rely on the order of play.
    }
  }

  /**
   * Returns whether the deciding cells may meet across the board's edge, so that a line drawn
   * between them would mislead: the shape wraps, and they leave a gap in their rows or columns.
   */
  public boolean endingMayWrap() {
    List<Cell> cells = position.outcome().map(Outcome::cells).orElse(List.of());
    return shapes != null
        && shapes.shapes().all().anyMatch(Shape::wraps)
        && (hasGap(cells, Cell::column) || hasGap(cells, Cell::row));
  }

  private static boolean hasGap(List<Cell> cells, ToIntFunction<Cell> line) {
    int[] lines = cells.stream().mapToInt(line).distinct().sorted().toArray();
    return lines.length > 0 && lines[lines.length - 1] - lines[0] >= lines.length;
  }

  private String withoutPattern(Outcome outcome) {
    Colour side = position.toMove();
    if (code(outcome).equals("no-move")) {
      // Rules in code may have had another cause, so the sentence claims none.
      String result = outcome.winner().map(it -> it == side ? "wins" : "loses").orElse("draws");
      return side.displayName() + " has no move left, and " + result + ".";
    }
    if (shapes == null) {
      return position.board().isFull()
          ? "The board is full."
          : "The game ended at move " + position.ply() + ".";
    }
    String who = shapes.isMakerBreaker() ? "White never" : "nobody";
    GameShapes all = shapes.shapes();
    String name = all.blackHasItsOwn() ? "their shape" : goalName(all, Colour.WHITE);
    return "The board is full, and " + who + " made " + name + ".";
  }

  private String byPattern(Outcome outcome) {
    List<Cell> cells = outcome.cells();
    Board board = position.board();
    Colour stones =
        distinct(cells, board::stoneAt) == 1 ? board.stoneAt(cells.get(0)).orElse(null) : null;
    if (stones == null || (shapes == null && !isRectangle(cells))) {
      return "Decided by " + Joiner.on(' ').join(cells) + ".";
    }
    // Under other rules a stone need not be its mover's, and a diagram does not say who moved.
    Colour maker = shapes != null || position.ply() == 0 ? stones : position.undo().toMove();
    boolean wins = outcome.winner().equals(Optional.of(maker));
    String name = maker == stones ? "a rectangle" : "a " + stones + " rectangle";
    if (shapes != null) {
      Shape losing = shapes.shapes().losing();
      name = losing != null && !wins ? losingName(losing) : goalName(shapes.shapes(), maker);
    }
    return "%s made %s, and so %s.".formatted(maker.displayName(), name, wins ? "wins" : "loses");
  }

  private static boolean isRectangle(List<Cell> cells) {
    return cells.size() == 4
        && distinct(cells, Cell::column) == 2
        && distinct(cells, Cell::row) == 2;
  }

  private static long distinct(List<Cell> cells, Function<Cell, ?> property) {
    return cells.stream().map(property).distinct().count();
  }
}
