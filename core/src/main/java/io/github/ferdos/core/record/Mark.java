package io.github.ferdos.core.record;

/** A figure drawn on a cell. The list is complete: it is SGF's. Immutable and thread-safe. */
public enum Mark {
  /** A circle; {@code CR} in SGF. */
  CIRCLE("CR"),
  /** A square; {@code SQ} in SGF. */
  SQUARE("SQ"),
  /** A triangle; {@code TR} in SGF. */
  TRIANGLE("TR"),
  /** A cross; {@code MA} in SGF. */
  CROSS("MA");

  final String property;

  Mark(String property) {
    this.property = property;
  }
}
