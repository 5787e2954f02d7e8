package io.github.ferdos.classics;

import static io.github.ferdos.core.Directions.ORTHOGONAL;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import java.util.List;
import java.util.Optional;

/**
 * The variant {@code nogo}: Go on 9x9 in which nothing may be captured. Black starts, and a side
 * with no move loses. It shows how rules refuse a move.
 */
public final class NoGo extends SimpleVariant {
  /** Creates the variant. */
  public NoGo() {
    super("nogo", "Leave every group, of either colour, a liberty; a side with no move loses.");
  }

  @Override
  public Size defaultSize() {
    return Size.of(9);
  }

  @Override
  public Rules rules(Options options) {
    return Rules.noMoveLoses(this);
  }

  @Override
  public Colour firstMover(Board board) {
    boolean blackLeads = board.stoneCount(Colour.BLACK) > board.stoneCount(Colour.WHITE);
    return blackLeads ? Colour.WHITE : Colour.BLACK;
  }

  @Override
  public Optional<String> refusal(Board board, Move move, Colour mover) {
    Board next = board.with(move);
    Cells breathing = next.vacant().neighbours(ORTHOGONAL);
    for (Colour colour : List.of(mover.opposite(), mover)) {
      Cells stones = next.cells(colour);
      if (!breathing.connected(stones, ORTHOGONAL).equals(stones)) {
        return Optional.of(
            colour == mover ? "Your group would have no liberty." : "That would capture a group.");
      }
    }
    return Optional.empty();
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return Optional.empty();
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.SQUARE;
  }
}
