package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

/**
 * A variant that takes no options and is its own {@link Rules}: the shortest way to write a
 * plug-in. A subclass calls the constructor and implements {@link #outcome}. It must be
 * thread-safe, which it is if it has no mutable field.
 */
public abstract class SimpleVariant implements Variant, Rules {
  private final String id;
  private final String description;

  /** Sets the {@link #id} and the {@link #description}. */
  protected SimpleVariant(String id, String description) {
    this.id = requireNonNull(id);
    this.description = requireNonNull(description);
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final String description() {
    return description;
  }

  /**
   * Returns this object. Override it to derive other rules from these, as in {@code return
   * Rules.noMoveLoses(this)}.
   */
  @Override
  public Rules rules(Options options) {
    return this;
  }
}
