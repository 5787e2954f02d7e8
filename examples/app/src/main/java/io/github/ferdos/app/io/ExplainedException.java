package io.github.ferdos.app.io;

import org.jspecify.annotations.Nullable;

/**
 * A failure that is not bad input, and whose message says all. It is printed with no class name,
 * wherever it ends up: on standard error, in a forfeit's reason or in a failed check.
 */
public final class ExplainedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ExplainedException(String message) {
    this(message, null);
  }

  public ExplainedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return String.valueOf(getMessage());
  }
}
