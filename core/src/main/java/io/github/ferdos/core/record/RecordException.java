package io.github.ferdos.core.record;

import org.jspecify.annotations.Nullable;

/**
 * A record that cannot be read. The message is one line: the game's number if there are several,
 * the move or the line, and the cause. If a move was illegal, {@link #getCause} is the {@link
 * io.github.ferdos.core.IllegalMoveException}. Like any exception, it belongs to the thread that
 * catches it.
 */
public final class RecordException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  RecordException(String message) {
    super(message);
  }

  RecordException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
