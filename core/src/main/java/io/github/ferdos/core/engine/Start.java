package io.github.ferdos.core.engine;

/**
 * The position at which an engine starts.
 *
 * @param cells the board as {@link Engine#cells} gives it; it must not change
 * @param winner the side that has won, or {@link Engine#NOBODY}
 */
public record Start(int columns, int rows, byte[] cells, int winner) {}
