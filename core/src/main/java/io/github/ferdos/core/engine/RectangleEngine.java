package io.github.ferdos.core.engine;

import io.github.ferdos.core.engine.Engine.Start;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.GridMaps;
import io.github.ferdos.core.internal.Hashes;
import java.util.List;
import java.util.function.IntConsumer;

/** The engine for rectangles. It finds them on {@link Bitboards}, with no list of patterns. */
public final class RectangleEngine extends PatternEngine {
  private final Bitboards bitboards = new Bitboards();
  private final Deck deck = new Deck(this);
  private final RectanglePlayouts playouts;

  /** Creates an engine. */
  public RectangleEngine(Start start, Goal goal, Turns turns) {
    super(start, goal, turns, false);
    putStartStones();
    playouts = RectanglePlayouts.of(this, deck);
  }

  /** Passes on each stone as a move. */
  void forEachStone(IntConsumer action) {
    for (int colour = WHITE; colour <= BLACK; colour++) {
      for (int column = 0; column < columns(); column++) {
        for (int rows = bitboards.inColumn(colour, column); rows != 0; rows &= rows - 1) {
          action.accept(Moves.of(column, Integer.numberOfTrailingZeros(rows), colour));
        }
      }
    }
  }

  /** Returns the stones, which follow the play. */
  public Bitboards bitboards() {
    return bitboards;
  }

  @Override
  public boolean completes(int move) {
    int colour = Moves.colour(move);
    int linkedRows = bitboards.inAnyColumn(colour, bitboards.inRow(colour, Moves.row(move)));
    return (linkedRows & bitboards.inColumn(colour, Moves.column(move))) != 0;
  }

  @Override
  public void put(int move) {
    bitboards.toggle(move);
    empty[Moves.column(move) & (empty.length - 1)] ^= 1 << Moves.row(move);
  }

  @Override
  public void take(int move) {
    put(move); // It only flips bits.
  }

  @Override
  public void threats(int colour, int[] rowsByColumn) {
    for (int column = 0; column < columns(); column++) {
      rowsByColumn[column] = threatsIn(colour, column);
    }
  }

  /** Returns the rows of a column that hold a threat: those with a stone in a linked column. */
  public int threatsIn(int colour, int column) {
    int rows = bitboards.inColumn(colour, column);
    return rows == 0
        ? 0
        : bitboards.inAnyColumn(colour, bitboards.inAnyRow(colour, rows)) & empty[column];
  }

  @Override
  public int playout(long seed) {
    if (!turns().alternate(clock())) {
      return playoutFromSetUp(seed);
    }
    int side = side();
    int length = playouts.run(side, seed);
    playoutLength = length == 0 ? pliesLeft() : length;
    return length == 0 ? NOBODY : goal().winnerByPattern(side ^ ((length - 1) & 1));
  }

  private int playoutFromSetUp(long seed) {
    play(deck.anyEmptyCell(this, seed) | colour());
    playoutLength = 0;
    int winner = isOver() ? winner() : playout(Hashes.mix(seed));
    playoutLength++;
    undo();
    return winner;
  }

  @Override
  boolean isBlack(int column, int row) {
    return ((bitboards.inColumn(BLACK, column) >> row) & 1) != 0;
  }

  @Override
  public List<int[]> symmetries() {
    return new GridMaps(columns(), rows()).reflections();
  }

  @Override
  public Canonizer newCanonizer() {
    return Canonizer.permutations(columns(), rows());
  }
}
