package io.github.ferdos.core;

/** Tells gravity by the legal moves, so that rules written as code can have it too. */
final class Gravity {
  private Gravity() {}

  /**
   * Looks at this position and at the game's first two plies, since a late one may have few cells.
   */
  static boolean holdsIn(Position game) {
    Position start = game.ruleset().start(game.board().size());
    return !start.isOver()
        && offersOnlyLowestCells(start)
        && offersOnlyLowestCells(start.play(start.legalMoves().get(0)))
        && offersOnlyLowestCells(game);
  }

  private static boolean offersOnlyLowestCells(Position position) {
    Board board = position.board();
    return position.legalMoves().stream()
        .map(Move::cell)
        .allMatch(
            cell -> cell.row() == Integer.numberOfTrailingZeros(board.emptiesIn(cell.column())));
  }
}
