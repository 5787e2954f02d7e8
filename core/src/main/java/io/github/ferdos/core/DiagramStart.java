package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import org.jspecify.annotations.Nullable;

/**
 * Works out what a board with no history leaves unsaid: who moves, and whether the game is over.
 */
final class DiagramStart {
  private DiagramStart() {}

  /** Returns the position on a board. With no side given, the rules say who moves. */
  static Position of(Ruleset ruleset, Board board, @Nullable Colour given) {
    Board start = ruleset.startingBoard(board.size());
    Board whole = completed(ruleset, board, start);
    Colour toMove = given == null ? ruleset.rules().firstMover(whole) : given;
    Colour side = mustPass(ruleset, whole, toMove) ? toMove.opposite() : toMove;
    Outcome outcome = whole.equals(start) ? null : outcomeOf(ruleset, whole, side.opposite());
    return new Position(ruleset, whole, side, outcome);
  }

  /** Returns whether a side cannot move, and the other would move again after one of its stones. */
  private static boolean mustPass(Ruleset ruleset, Board board, Colour side) {
    Colour other = side.opposite();
    return ruleset.legality.legalMoves(board, side, null).isEmpty()
        && !ruleset.legality.legalMoves(board, other, null).isEmpty()
        && board.stones(other).stream()
            .anyMatch(
                cell -> ruleset.rules().nextMover(board, Move.of(cell, other), other) == other);
  }

  /** Adds the blocked cells and the memory of the rules' own start. */
  private static Board completed(Ruleset ruleset, Board board, Board start) {
    checkArgument(
        board.memory() == 0 || board.memory() == start.memory(),
        "a game cannot start from a board whose memory is %s, since no record could store that; %s starts with %s",
        board.memory(),
        ruleset,
        start.memory());
    Board whole = board.withMemory(start.memory());
    for (Cell cell : board.size().cells()) {
      if (start.isBlocked(cell) && !board.isBlocked(cell)) {
        checkArgument(
            board.isEmpty(cell), "%s holds a stone, but %s blocks that cell", cell, ruleset);
        whole = whole.withBlocked(cell);
      }
    }
    return whole;
  }

  /** Tries each stone as the last move: {@code previous}'s if legal, else its own colour's. */
  private static @Nullable Outcome outcomeOf(Ruleset ruleset, Board board, Colour previous) {
    Rules rules = ruleset.rules();
    Outcome found = null;
    for (Colour colour : Colour.values()) {
      for (Cell cell : board.stones(colour)) {
        Move move = Move.of(cell, colour);
        if (rules.outcome(board, move, colour).isPresent()) {
          Board before = board.without(Cells.of(board.size(), cell));
          boolean legal = ruleset.legality.isLegal(before, previous, null, move);
          Outcome outcome = rules.outcome(board, move, legal ? previous : colour).orElse(found);
          if (outcome != null && DerivedRules.isForNoMove(outcome)) {
            // Only the side that really is to move can have run out of moves.
            boolean stuck = ruleset.legality.legalMoves(board, previous.opposite(), null).isEmpty();
            outcome = stuck ? rules.outcome(board, move, previous).orElse(found) : found;
          }
          checkArgument(
              found == null || outcome == null || found.winner().equals(outcome.winner()),
              "both sides have already won on this board");
          found = found == null ? outcome : found;
        }
      }
    }
    return found;
  }
}
