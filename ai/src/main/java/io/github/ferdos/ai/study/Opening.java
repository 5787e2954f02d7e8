package io.github.ferdos.ai.study;

import static java.util.Locale.ROOT;

import io.github.ferdos.core.Position;

/** A start that an {@link Examiner} offers as even. Immutable and thread-safe. */
public final class Opening {
  private final Position position;
  private final double score;
  private final boolean provedDraw;

  Opening(Position position, double score, boolean provedDraw) {
    this.position = position;
    this.score = score + 0.0; // The sum is never a negative zero.
    this.provedDraw = provedDraw;
  }

  /** Returns the position, which is unfinished. */
  public Position position() {
    return position;
  }

  /** Returns the estimate of White's result, from -1 to 1; 0 for a proved draw. */
  public double score() {
    return score;
  }

  /** Returns whether perfect play from here is proved to be a draw. */
  public boolean isProvedDraw() {
    return provedDraw;
  }

  /** Returns the position and its score, as in {@code hex 7x7 a3 (+0.02)}. */
  @Override
  public String toString() {
    return position + (provedDraw ? " (draw)" : String.format(ROOT, " (%+.2f)", score));
  }
}
