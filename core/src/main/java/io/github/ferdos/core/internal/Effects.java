package io.github.ferdos.core.internal;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import org.jspecify.annotations.Nullable;

/** What {@link io.github.ferdos.core.Rules#after} may do to a board. */
public final class Effects {
  private Effects() {}

  /** Says what is wrong with the board that rules made of one with a new stone, or returns null. */
  public static @Nullable String fault(Board placed, Board next) {
    String change =
        placed.size().equals(next.size())
            ? forbiddenChange(placed, next)
            : "changed the size to " + next.size();
    return change == null ? null : change + ", but may only flip stones and block empty cells";
  }

  private static @Nullable String forbiddenChange(Board placed, Board next) {
    Cells before = placed.cells(Colour.WHITE).or(placed.cells(Colour.BLACK));
    Cells after = next.cells(Colour.WHITE).or(next.cells(Colour.BLACK));
    Cells emptied = next.vacant().minus(placed.vacant());
    if (before.equals(after) && emptied.isEmpty()) {
      return null;
    }
    Cells wrong = before.minus(after).or(after.minus(before)).or(emptied);
    Cell cell = wrong.iterator().next();
    return (before.contains(cell)
            ? "removed the stone on "
            : placed.isBlocked(cell) ? "unblocked " : "added a stone on ")
        + cell;
  }
}
