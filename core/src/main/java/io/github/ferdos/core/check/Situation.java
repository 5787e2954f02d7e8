package io.github.ferdos.core.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedSet;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that rules can be asked about one moment of a game.
 *
 * @param last the move that {@code mover} has just made, or null at the start
 * @param game the moves so far, each after a space
 */
record Situation(Board board, @Nullable Move last, Colour mover, String game) {
  /** What the rules said. A finished game has no moves. */
  record Answer(Optional<Outcome> outcome, Colour toMove, List<Move> moves) {
    /** Leaves out what may depend on how the board is held: which of several shapes is named. */
    Answer essence() {
      return outcome
          .map(end -> end.winner().map(Outcome::win).orElse(end))
          .map(end -> new Answer(Optional.of(end), Colour.WHITE, moves))
          .orElse(this);
    }

    /** Says how another answer differs, in words that finish "the rules gave". */
    String against(Answer other) {
      if (!outcome.equals(other.outcome)) {
        return result() + " and then " + other.result();
      }
      if (toMove != other.toMove) {
        return toMove + " to move and then " + other.toMove;
      }
      return "different legal moves";
    }

    private String result() {
      return outcome.map(end -> "\"" + end + "\"").orElse("no outcome");
    }
  }

  static Situation start(Board board) {
    return new Situation(board, null, Colour.WHITE, "");
  }

  Answer ask(Rules rules) {
    Optional<Outcome> outcome = last == null ? Optional.empty() : rules.outcome(board, last, mover);
    requireNonNull(outcome, "outcome gave null");
    Colour toMove = last == null ? rules.firstMover(board) : rules.nextMover(board, last, mover);
    requireNonNull(toMove, "the side to move is null");
    List<Move> moves = outcome.isPresent() ? List.of() : rules.legalMoves(board, toMove, last);
    requireNonNull(moves, "legalMoves gave null");
    return new Answer(outcome, toMove, ImmutableSortedSet.copyOf(moves).asList());
  }

  /** Returns the situation that follows one of an answer's moves. */
  Situation after(Move move, Answer answer) {
    boolean choice = answer.moves.contains(Move.of(move.cell(), move.colour().opposite()));
    String word = choice ? move.toString() : move.cell().toString();
    return new Situation(board.with(move), move, answer.toMove, game + " " + word);
  }
}
