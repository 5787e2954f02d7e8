package io.github.ferdos.core;

/**
 * Text that cannot be read as the move, cell, size, diagram or position it should be. A move that
 * can be read but not played gives an {@link IllegalMoveException} instead. Like any exception, it
 * belongs to the thread that catches it.
 */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  NotationException(String message) {
    super(message);
  }
}
