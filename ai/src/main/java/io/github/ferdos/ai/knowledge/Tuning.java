package io.github.ferdos.ai.knowledge;

/**
 * The settings under which the searches do best at some kind of game. None changes a proof.
 *
 * @param shortWinPlies how far the solver looks for short wins, a ply at a time, before it asks who
 *     wins at all
 * @param rave whether a move that is good later is good now too, so that a tree search should share
 *     results between the two
 * @param lateExpansion whether a node costs so many playouts that a leaf should wait for its own
 * @param slow whether one {@link Knowledge#test} may take so long that a search must look at its
 *     budget before each
 */
public record Tuning(int shortWinPlies, boolean rave, boolean lateExpansion, boolean slow) {
  /** As {@code shortWinPlies}: to the end of the game. */
  public static final int ALL_PLIES = Score.LIMIT;
}
