package io.github.ferdos.core.engine;

/**
 * Random games with the colours in turn, up to the first rectangle.
 *
 * <p>A rectangle is two columns that hold the same pair of rows, so each kind keeps the pairs that
 * a colour has used. A game copies those of the engine's start and adds the moves played since.
 * Following the play instead would slow every move of a search.
 *
 * <p>The loops read each field once and mask their indexes, so that they have no reloads or bounds
 * checks.
 */
interface RectanglePlayouts {
  /** Returns the fastest kind for the board of an engine that is at its start. */
  static RectanglePlayouts of(RectangleEngine engine, Deck deck) {
    return engine.rows() <= ShortColumnPlayouts.MAX_ROWS
        ? new ShortColumnPlayouts(engine, deck)
        : new TallColumnPlayouts(engine, deck);
  }

  /** Returns the number of moves up to and including the first rectangle, or 0 if none comes. */
  int run(int firstColour, long seed);
}
