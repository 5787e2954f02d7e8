package io.github.ferdos.ai.knowledge.avoiding;

/**
 * The mirror argument, from Harary, Slany and Verbitsky's <cite>A Symmetric Strategy in Graph
 * Avoidance Games</cite>. Suppose that the cells pair off so that swapping each with its partner
 * turns patterns into patterns, and white stones into black ones. The side that has just moved can
 * then answer every move on its partner, which is empty. If that answer filled a pattern, the move
 * before it would have filled the partner pattern and ended the game. So that side cannot lose.
 */
public interface Mirror {
  /** Returns true only if the engine's position is mirrored so, and the sides alternate. */
  boolean holds();
}
