package io.github.ferdos.ai;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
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

  /** Returns the finished game: the position with the solution played. */
  public Position solved() {
    return Games.after(position, solution);
  }

  /** Returns a record that opens at the puzzle, and has the solution as a variation. */
  public GameRecord toRecord() {
    return GameRecord.of(position).withVariation(solved());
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
