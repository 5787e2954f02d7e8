package io.github.ferdos.ai.knowledge;

/**
 * The settings under which the searches do best at some kind of game. None changes a proof.
 *
 * @param deepening when the solver looks for short wins, a ply at a time
 * @param rave whether a move that is good later is good now too, so that a tree search should share
 *     results between the two
 * @param lateExpansion whether a node costs so many playouts that a leaf should wait for its own
 * @param slow whether one {@link Knowledge#test} may take so long that a search must look at its
 *     budget before each
 */
public record Tuning(Deepening deepening, boolean rave, boolean lateExpansion, boolean slow) {
  /** The place of iterative deepening beside the question of who wins at all. */
  public enum Deepening {
    /** Games are long, and a limit on their length saves little. */
    NEVER,
    /** The winner is nearly always the quicker to find, so short wins get only short turns. */
    SPARINGLY,
    /** Either may be the quicker by far, so they take turns. */
    ALONGSIDE,
    /** A short win is all that the solver is likely to find. */
    FIRST
  }
}
