package io.github.ferdos.core.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Size;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What {@link Rules#after} may do to a board, and the limit that lets it do more. */
public final class Effects {
  /** In place of a number of plies: the rules give no limit. */
  public static final int NO_LIMIT = Integer.MAX_VALUE;

  private static final int MOST_PLIES = 1000;

  private Effects() {}

  /**
   * Returns {@link Rules#maxPlies}, or {@link #NO_LIMIT}.
   *
   * @throws IllegalStateException if it is out of range
   */
  public static int maxPlies(Rules rules, Size size) {
    OptionalInt limit = requireNonNull(rules.maxPlies(size), "maxPlies gave null");
    int plies = limit.orElse(1);
    checkState(
        plies >= 1 && plies <= MOST_PLIES,
        "Rules.maxPlies must be 1 to 1,000, not %s on %s",
        plies,
        size);
    return limit.orElse(NO_LIMIT);
  }

  /** Says what is wrong with the board that rules made of one with a new stone, or returns null. */
  public static @Nullable String fault(Board placed, @Nullable Board next, boolean limited) {
    if (next == null) {
      return "gave null";
    }
    if (!placed.size().equals(next.size())) {
      return "changed the size to " + next.size();
    }
    return limited || next.vacant().minus(placed.vacant()).isEmpty() ? null : emptied(placed, next);
  }

  private static String emptied(Board placed, Board next) {
    Cell cell = next.vacant().minus(placed.vacant()).iterator().next();
    return (placed.isBlocked(cell) ? "unblocked " : "removed the stone on ")
        + cell
        + ", but only rules that give maxPlies may empty a cell";
  }

  /** Returns the clock of an engine that stands at a position. No effect of a move changes it. */
  public static int clockAt(Position position) {
    return position.start().board().stoneCount() + position.ply();
  }
}
