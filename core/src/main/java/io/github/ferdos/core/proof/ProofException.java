package io.github.ferdos.core.proof;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Position;
import org.jspecify.annotations.Nullable;

/**
 * A proof that does not hold, or could not be finished. The message is one line, with the position
 * and the cause. Like any exception, it belongs to the thread that catches it.
 */
public final class ProofException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Position position;

  /** Creates an exception for a failure at a position. */
  public ProofException(Position position, String message) {
    super(message);
    this.position = position;
  }

  /** Returns the position at which the proof fails. Java serialization does not keep it. */
  public Position position() {
    return requireNonNull(position, "the position was not serialized");
  }
}
