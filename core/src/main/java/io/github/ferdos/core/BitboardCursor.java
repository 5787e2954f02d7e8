package io.github.ferdos.core;

import io.github.ferdos.core.internal.Bitboards;
import io.github.ferdos.core.internal.Hashes;
import org.jspecify.annotations.Nullable;

/** The engine for {@link RectangleRules}: each colour's stones as a bit mask for every line. */
final class BitboardCursor extends Cursor {
  private final Board start;
  private final boolean misere;

  /** The side to move and the colour of the next stone, at each depth. */
  private final Colour[] movers;

  private final Colour[] stoneColours;

  /** The depth from which each side places its own colour in turn. */
  private final int setUpLeft;

  private final Bitboards stones;
  private final Playouts playouts;
  private @Nullable Colour winner;

  BitboardCursor(Position position, RectangleRules rules) {
    super(position.board());
    start = position.board();
    misere = rules.isMisere();
    winner = position.winner().orElse(null);
    stones = bitboardsOf(start);
    playouts = new Playouts(start, stones);
    setUpLeft = Math.max(0, 2 * rules.setUpStones() - start.stoneCount());
    movers = new Colour[start.emptyCount() + 1];
    stoneColours = new Colour[movers.length];
    // Turns depend on the count of stones alone, so any line of play shows them.
    Board board = start;
    Colour mover = position.toMove();
    for (int depth = 0; depth < movers.length; depth++) {
      movers[depth] = mover;
      stoneColours[depth] = mover;
      mover = mover.opposite();
      if (depth < setUpLeft && !board.isFull()) {
        Move move = rules.legalMoves(board, movers[depth], null).get(0);
        board = board.with(move);
        stoneColours[depth] = move.colour();
        mover = rules.nextMover(board, move, movers[depth]);
      }
    }
  }

  @Override
  public int legalMoves(int[] moves) {
    int count = 0;
    for (int column = 0; column < start.size().columns() && winner == null; column++) {
      count = list(column, stones.empty[column], stoneColours[depth()], moves, count);
    }
    return count;
  }

  @Override
  int movesWonBy(Colour side, int[] moves) {
    Colour colour = stoneColours[depth()];
    if (winner != null || side != winnerAfterRectangle(colour)) {
      return 0;
    }
    int count = 0;
    for (int column = 0; column < start.size().columns(); column++) {
      count = list(column, stones.threats(colour.bit(), column), colour, moves, count);
    }
    return count;
  }

  @Override
  void apply(int move) {
    if (stones.completes(move)) {
      winner = winnerAfterRectangle(stoneColours[depth()]);
    }
    stones.toggle(move);
  }

  @Override
  void retract(int move) {
    stones.toggle(move);
    winner = null;
  }

  @Override
  public Colour toMove() {
    return movers[depth()];
  }

  @Override
  public boolean isOver() {
    return winner != null || depth() == start.emptyCount();
  }

  @Override
  public @Nullable Colour winner() {
    return winner;
  }

  @Override
  public Board board() {
    Board board = start;
    for (int i = 0; i < depth(); i++) {
      board = board.with(Move.at(moveAt(i)));
    }
    return board;
  }

  @Override
  @Nullable Colour finish(long seed) {
    if (depth() < setUpLeft) {
      return finishSetUp(seed);
    }
    Colour first = toMove();
    int length = playouts.run(first.bit(), seed);
    if (length == 0) {
      return ended(null, start.emptyCount() - depth());
    }
    return ended(winnerAfterRectangle(length % 2 == 1 ? first : first.opposite()), length);
  }

  private @Nullable Colour finishSetUp(long seed) {
    play(playouts.anyEmptyCell(seed) << 1 | stoneColours[depth()].bit());
    Colour result = isOver() ? ended(null, 0) : finish(Hashes.mix(seed));
    undo();
    return ended(result, playoutLength() + 1);
  }

  @Override
  long legalMovesHash() {
    return openMovesHash(stoneColours[depth()]);
  }

  private static Bitboards bitboardsOf(Board board) {
    Bitboards stones = new Bitboards(board.size().columns(), board.size().rows());
    for (Colour colour : Colour.values()) {
      board.stones(colour).forEach(cell -> stones.toggle(Move.of(cell, colour).code));
    }
    for (int column = 0; column < board.size().columns(); column++) {
      stones.empty[column] = board.emptiesIn(column); // Blocked cells are not empty either.
    }
    return stones;
  }

  private Colour winnerAfterRectangle(Colour maker) {
    return misere ? maker.opposite() : maker;
  }
}
