package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

/**
 * A variant that takes no options and has {@link ShapeRules}. A whole plug-in is:
 *
 * <pre>{@code
 * public final class Hip extends ShapeVariant {
 *   public Hip() {
 *     super("hip", "Any square loses.", Size.of(6), ShapeRules.avoid(Shape.of("xx/xx").tilted()));
 *   }
 * }
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public abstract class ShapeVariant implements Variant {
  private final String id;
  private final String description;
  private final Size defaultSize;
  private final ShapeRules rules;

  /** Sets the {@link #id}, the {@link #description}, the {@link #defaultSize} and the rules. */
  protected ShapeVariant(String id, String description, Size defaultSize, ShapeRules rules) {
    this.id = requireNonNull(id);
    this.description = requireNonNull(description);
    this.defaultSize = requireNonNull(defaultSize);
    this.rules = requireNonNull(rules);
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final String description() {
    return description;
  }

  @Override
  public final Size defaultSize() {
    return defaultSize;
  }

  @Override
  public final Rules rules(Options options) {
    return rules;
  }
}
