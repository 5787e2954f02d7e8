package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a board with no history leaves unsaid: who moves, and whether the game is over.
 */
final class DiagramStart {
  /** How the game would have ended, had some stone been the last. */
  private record Ending(Board before, boolean inTurn, Outcome outcome) {}

  private DiagramStart() {}

  /** Returns the position on a board. With no side given, the rules say who moves. */
  static Position of(Ruleset ruleset, Board board, @Nullable Colour given) {
    Board start = ruleset.startingBoard(board.size());
    Board whole = completed(ruleset, board, start);
    Colour toMove = given == null ? ruleset.rules().firstMover(whole) : given;
    Colour side = mustPass(ruleset, whole, toMove, given != null) ? toMove.opposite() : toMove;
    Outcome outcome = whole.equals(start) ? null : outcomeOf(ruleset, whole, side);
    return new Position(ruleset, whole, side, outcome);
  }

  /**
   * Returns whether a side cannot move, and the other would have been next. A side that was named
   * stays unless that is so after any last move, since it may be stuck in the middle of its turn.
   */
  private static boolean mustPass(Ruleset ruleset, Board board, Colour side, boolean named) {
    Colour other = side.opposite();
    if (ruleset.legality.hasMove(board, side, null)
        || !ruleset.legality.hasMove(board, other, null)) {
      return false;
    }
    Function<Colour, Set<Colour>> nextAfter =
        mover ->
            lastMoves(board, mover)
                .map(move -> ruleset.rules().nextMover(board, move, mover))
                .collect(toSet());
    Set<Colour> next = nextAfter.apply(other);
    return next.contains(other)
        && (!named || (!next.contains(side) && !nextAfter.apply(side).contains(side)));
  }

  /** Returns what a side's last move may have been: one of its stones, or if it has none, any. */
  private static Stream<Move> lastMoves(Board board, Colour mover) {
    Colour colour = board.stoneCount(mover) > 0 ? mover : mover.opposite();
    return board.stones(colour).stream().map(cell -> Move.of(cell, colour));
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

  private static @Nullable Outcome outcomeOf(Ruleset ruleset, Board board, Colour side) {
    Outcome byStone = outcomeOfStones(ruleset, board, side.opposite());
    if (byStone != null || ruleset.legality.hasMove(board, side, null)) {
      return byStone;
    }
    // The rules judge a side with no move after the move before, which either side may have made.
    return Stream.of(side.opposite(), side)
        .flatMap(
            mover ->
                lastMoves(board, mover)
                    .flatMap(move -> ruleset.rules().outcome(board, move, mover).stream()))
        .findFirst()
        .map(outcome -> DerivedRules.withStuckSide(outcome, side))
        .orElse(null);
  }

  /** Tries each stone as the last move: {@code previous}'s if legal, else its own colour's. */
  private static @Nullable Outcome outcomeOfStones(Ruleset ruleset, Board board, Colour previous) {
    List<Ending> endings = new ArrayList<>();
    for (Move move : endingStones(ruleset, board)) {
      Board before = board.without(Cells.of(board.size(), move.cell()));
      boolean legal = ruleset.legality.isLegal(before, previous, null, move);
      byStone(ruleset, board, move, legal ? previous : move.colour())
          .ifPresent(outcome -> endings.add(new Ending(before, legal, outcome)));
    }
    if (winners(endings) > 1) {
      // The last stone may win and lose at once, as in Squava. But it was played in turn, in a game
      // that was not over. Effects would hide what the board was then.
      endings.removeIf(
          it -> !ruleset.hasNoEffects || !it.inTurn || !endingStones(ruleset, it.before).isEmpty());
      checkArgument(winners(endings) == 1, "both sides have already won on this board");
    }
    return endings.isEmpty() ? null : endings.get(0).outcome;
  }

  private static long winners(List<Ending> endings) {
    return endings.stream().map(it -> it.outcome.winner()).distinct().count();
  }

  /** Returns the stones that would have ended the game, found only as they are asked for. */
  private static FluentIterable<Move> endingStones(Ruleset ruleset, Board board) {
    return FluentIterable.from(Colour.values())
        .transformAndConcat(
            colour -> Iterables.transform(board.stones(colour), it -> Move.of(it, colour)))
        .filter(move -> byStone(ruleset, board, move, move.colour()).isPresent());
  }

  private static Optional<Outcome> byStone(Ruleset ruleset, Board board, Move move, Colour mover) {
    return ruleset.rules().outcome(board, move, mover).filter(not(DerivedRules::isForNoMove));
  }
}
