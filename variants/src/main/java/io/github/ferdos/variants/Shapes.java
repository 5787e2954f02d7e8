package io.github.ferdos.variants;

import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Optional;

/**
 * The variant {@code shapes}: any {@link ShapeRules}, said in options. By default it is five in a
 * row on 15x15, and {@code shapes:shape=line4,gravity=yes} on 7x6 is Connect Four.
 *
 * <ul>
 *   <li>{@code shape}: what {@link Shape#of} reads
 *   <li>{@code copies}: {@code turned}, {@code scaled}, {@code tilted} or {@code stretched}
 *   <li>{@code goal}: {@code make}, {@code avoid} or {@code maker}
 *   <li>{@code gravity} and {@code wrap}: {@code no} or {@code yes}
 *   <li>{@code turn}: 1 to 3 stones, after White's single first one
 *   <li>{@code losing}: a shape that loses, or {@code none}
 *   <li>{@code exact}: {@code yes} if a longer row does not count
 *   <li>{@code black}: Black's own shape, or {@code none} for the same as White's
 * </ul>
 *
 * <p>Immutable and thread-safe.
 */
public final class Shapes implements Variant {
  private static final Option<Shape> SHAPE = Option.shape("shape", "line5");
  private static final Option<String> COPIES =
      Option.choice("copies", "turned", "scaled", "tilted", "stretched");
  private static final Option<String> GOAL = Option.choice("goal", "make", "avoid", "maker");
  private static final Option<String> GRAVITY = Option.choice("gravity", "no", "yes");
  private static final Option<String> WRAP = Option.choice("wrap", "no", "yes");
  private static final Option<Integer> TURN = Option.integer("turn", 1, 1, 3);
  private static final Option<String> LOSING = Option.shapeOrNone("losing");
  private static final Option<String> EXACT = Option.choice("exact", "no", "yes");
  private static final Option<String> BLACK = Option.shapeOrNone("black");

  /** Creates the variant. */
  public Shapes() {}

  @Override
  public String id() {
    return "shapes";
  }

  @Override
  public String description() {
    return "Make or avoid any shape that you draw; five in a row unless told.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SHAPE, COPIES, GOAL, GRAVITY, WRAP, TURN, LOSING, EXACT, BLACK);
  }

  @Override
  public Size defaultSize() {
    return Size.of(15);
  }

  @Override
  public Rules rules(Options options) {
    Shape shape = copies(options.get(SHAPE), options);
    ShapeRules rules =
        switch (options.get(GOAL)) {
          case "avoid" -> ShapeRules.avoid(shape);
          case "maker" -> ShapeRules.makerBreaker(shape);
          default -> ShapeRules.make(shape);
        };
    rules = rules.withStonesPerTurn(options.get(TURN));
    rules = shape(LOSING, options).map(rules::withLosing).orElse(rules);
    rules = shape(BLACK, options).map(rules::withBlack).orElse(rules);
    rules = options.get(EXACT).equals("yes") ? rules.withExactRows() : rules;
    return options.get(GRAVITY).equals("yes") ? rules.withGravity() : rules;
  }

  private static Optional<Shape> shape(Option<String> option, Options options) {
    return Optional.of(options.get(option))
        .filter(text -> !text.equals(option.defaultValue()))
        .map(text -> copies(Shape.of(text), options));
  }

  private static Shape copies(Shape drawn, Options options) {
    Shape copies =
        switch (options.get(COPIES)) {
          case "scaled" -> drawn.scaled();
          case "tilted" -> drawn.tilted();
          case "stretched" -> drawn.stretched();
          default -> drawn;
        };
    return options.get(WRAP).equals("yes") ? copies.wrapped() : copies;
  }
}
