package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A position in which the side to move wins in so many plies by one first move only. Any other
 * first move wins later, or not at all. {@link Puzzles} finds them. Immutable and thread-safe.
 */
public final class Puzzle {
  private final Position position;
  private final List<Move> solution;

  Puzzle(Position position, List<Move> solution) {
    this.position = position;
    this.solution = ImmutableList.copyOf(solution);
  }

  /** Returns the position, with the moves that lead to it. */
  public Position position() {
    return position;
  }

  /**
   * Returns best moves for both sides to the end of the game, one for each ply. Only the first is
   * sure to be the one best move.
   */
  public List<Move> solution() {
    return solution;
  }

  /** Returns the length of the win: the number of moves in the solution. */
  public int plies() {
    return solution.size();
  }

  /** Returns the first move of the solution, with the reason for it. */
  public Hint hint() {
    Value win = Value.win(position.toMove(), OptionalInt.of(plies()));
    return Hint.explain(position, solution.get(0), win, /* proven= */ true, isForced());
  }

  /**
   * Returns whether an attempt is right so far: the puzzle's side has won, or still forces its win
   * in the plies that are left. After the first move, there may be right moves that are not in the
   * {@link #solution}. This runs the solver, about as long as finding the puzzle did.
   *
   * @param attempt the puzzle's position with any moves played
   * @throws IllegalArgumentException if the attempt does not go on from the puzzle's position
   * @throws CancellationException if the thread is interrupted before the answer is known
   */
  public boolean accepts(Position attempt) {
    return accepts(attempt, Budget.unlimited());
  }

  /**
   * As {@link #accepts(Position)}, within a budget, which can also cancel it.
   *
   * @throws CancellationException if the budget ends before the answer is known
   */
  public boolean accepts(Position attempt, Budget budget) {
    Position from = attempt;
    while (from.ply() > position.ply()) {
      from = from.undo();
    }
    checkArgument(from.equals(position), "\"%s\" does not go on from \"%s\"", attempt, position);
    int left = position.ply() + plies() - attempt.ply();
    if (left < 0) {
      return false;
    }
    Solution found = Solver.create().solveWinnerWithin(attempt, left, budget);
    if (!found.isComplete()) {
      throw new CancellationException("stopped while checking " + attempt);
    }
    return found.value().winner().equals(Optional.of(position.toMove()));
  }

  /** Returns whether any other first move loses at once, or to the reply. */
  boolean isForced() {
    return Tactics.onlySafeMove(position, () -> false).isPresent();
  }

  /** Returns a record that opens at the puzzle, and has the solution as a variation. */
  public GameRecord toRecord() {
    return GameRecord.of(position).withVariation(position.play(solution));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle that
        && position.equals(that.position)
        && solution.equals(that.solution);
  }

  @Override
  public int hashCode() {
    return 31 * position.hashCode() + solution.hashCode();
  }

  @Override
  public String toString() {
    return position + ", solved by " + solution;
  }
}
