package io.github.ferdos.classics;

import io.github.ferdos.core.Conventions;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;

/**
 * The variant {@code gomoku}: five or more in a row on 15x15, or with {@code exact=yes} exactly
 * five. Black starts.
 */
public final class Gomoku implements Variant {
  private static final Option<String> EXACT = Option.choice("exact", "no", "yes");

  /** Creates the variant. */
  public Gomoku() {}

  @Override
  public String id() {
    return "gomoku";
  }

  @Override
  public String description() {
    return "Make five in a row; Black starts.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(EXACT);
  }

  @Override
  public Size defaultSize() {
    return Size.of(15);
  }

  @Override
  public Conventions conventions() {
    return Conventions.DEFAULT.withSgfGame(4);
  }

  @Override
  public Rules rules(Options options) {
    ShapeRules five = ShapeRules.make(Shape.line(5)).withBlackFirst();
    return options.get(EXACT).equals("yes") ? five.withExactRows() : five;
  }
}
