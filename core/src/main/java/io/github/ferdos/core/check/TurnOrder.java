package io.github.ferdos.core.check;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.internal.Situation;
import io.github.ferdos.core.internal.Situation.Ruling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares {@link Rules#firstMover} with who really moves on the boards of some games. Where equal
 * counts of stones have come with different sides to move, the turn may depend on more than the
 * board, and no answer is wrong.
 */
final class TurnOrder {
  private final Rules rules;
  private final Map<List<Integer>, Colour> movers = new HashMap<>();
  private boolean boardDecides = true;
  private @Nullable Situation firstMistake;

  TurnOrder(Rules rules) {
    this.rules = rules;
  }

  void add(Situation situation, Ruling ruling) {
    if (ruling.moves().isEmpty()) {
      return;
    }
    Board board = ruling.board();
    List<Integer> counts = List.of(board.stoneCount(Colour.WHITE), board.stoneCount(Colour.BLACK));
    boardDecides &= movers.computeIfAbsent(counts, any -> ruling.toMove()) == ruling.toMove();
    if (firstMistake == null && !agrees(board, ruling.toMove())) {
      firstMistake = situation;
    }
  }

  /** Returns the first situation in which {@code firstMover} is wrong, if the board decides. */
  Optional<Situation> mistake() {
    return boardDecides ? Optional.ofNullable(firstMistake) : Optional.empty();
  }

  private boolean agrees(Board board, Colour toMove) {
    try {
      return rules.firstMover(board) == toMove;
    } catch (RuntimeException notForThisBoard) {
      return false; // The contract asks only that it answers at the start.
    }
  }
}
