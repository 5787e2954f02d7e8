package io.github.ferdos.app.text;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Optional;

/**
 * How to win a game. The names are JSON keys.
 *
 * @param text one sentence; the variant's own description if its shape is not known
 * @param more sentences on what counts, and on any other rules
 * @param examples patterns to draw, as names of cells
 */
public record Goal(String text, String more, List<List<String>> examples) {
  private static final Shape RECTANGLE = Shape.of("xx/xx").stretched();

  public static Goal of(Position position) {
    ShapeRules rules = shapeRules(position).orElse(null);
    if (rules == null) {
      return new Goal(describe(position.ruleset().variant()), "", List.of());
    }
    Shape shape = rules.shape();
    return new Goal(
        sentence(rules),
        shape.description() + otherRules(position.ruleset().rules()),
        shape.examples(position.board().size()).stream().map(GameText::names).toList());
  }

  /** Returns the game's shape and what filling it does, if its rules tell. */
  public static Optional<ShapeRules> shapeRules(Position position) {
    Rules rules = position.ruleset().rules();
    if (rules instanceof RectangleRules rectangles) {
      return Optional.of(
          rectangles.isMisere() ? ShapeRules.avoid(RECTANGLE) : ShapeRules.make(RECTANGLE));
    }
    return rules instanceof ShapeRules shapes ? Optional.of(shapes) : Optional.empty();
  }

  /** A plug-in that cannot describe itself can still be played. */
  private static String describe(Variant variant) {
    try {
      return variant.description();
    } catch (RuntimeException | LinkageError e) {
      return "";
    }
  }

  private static String sentence(ShapeRules rules) {
    String name = rules.shape().name();
    if (rules.isMakerBreaker()) {
      return "White wins by making " + name + ", and Black by preventing it.";
    }
    return rules.isMisere() ? "Whoever makes " + name + " loses." : "Make " + name + " to win.";
  }

  private static String otherRules(Rules rules) {
    if (rules instanceof ShapeRules shapes) {
      int stones = shapes.stonesPerTurn();
      return (shapes.hasGravity() ? " Each column fills from the bottom." : "")
          + (stones > 1 ? " Each turn after the first has " + stones + " stones." : "");
    }
    return rules instanceof RectangleRules rectangles && rectangles.setUpStones() > 0
        ? " First, Black sets up %s of each colour.".formatted(rectangles.setUpStones())
        : "";
  }
}
