package io.github.ferdos.core.engine;

/**
 * A side's moves, counted by what they do at once.
 *
 * @param winning those that win
 * @param safe those that do not lose, the winning ones included
 */
public record Choices(int winning, int safe) {
  /** The side to move needs only one win, so an engine may stop counting when it finds that. */
  public static final Choices A_WIN = new Choices(1, 1);
}
