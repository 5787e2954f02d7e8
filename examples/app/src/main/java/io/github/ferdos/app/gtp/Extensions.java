package io.github.ferdos.app.gtp;

/** The private commands that Ferdos adds to GTP, and both sends and answers. */
final class Extensions {
  /** Takes a variant's id, with options if any. */
  static final String VARIANT = "ferdos-variant";

  /** Takes the seconds for a move, and under a game clock the seconds left and the increment. */
  static final String TIME = "ferdos-time";

  private Extensions() {}
}
