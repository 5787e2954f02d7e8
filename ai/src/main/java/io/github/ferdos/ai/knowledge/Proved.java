package io.github.ferdos.ai.knowledge;

/** What is proved of a result, for the side to move, with no regard to the game's length. */
public final class Proved {
  public static final int LOSS = -1;
  public static final int DRAW = 0;
  public static final int WIN = 1;

  /** Nothing is proved. It is the largest, since the move may still be a win. */
  public static final int OPEN = 2;

  private Proved() {}
}
