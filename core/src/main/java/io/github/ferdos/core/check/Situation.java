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
 * @param board the board with the last stone on it, before that move's effects
 * @param last the move that {@code mover} has just made, or null at the start
 * @param game the moves so far, each after a space
 */
record Situation(Board board, @Nullable Move last, Colour mover, String game) {
  /** What the rules said: the board after any effects, and so on. A finished game has no moves. */
  record Answer(Board board, Optional<Outcome> outcome, Colour toMove, List<Move> moves) {
    /** Leaves out what may depend on how the board is held: which of several shapes is named. */
    Answer essence() {
      return outcome
          .map(end -> end.winner().map(Outcome::win).orElse(end))
          .map(end -> new Answer(board, Optional.of(end), Colour.WHITE, moves))
          .orElse(this);
    }

    /** Says how another answer differs, in words that finish "the rules gave". */
    String against(Answer other) {
      if (!board.equals(other.board)) {
        return "%s after the move and then %s"
            .formatted(board.toDiagram(), other.board.toDiagram());
      }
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

  /** Returns the board once the last move has had its effects. */
  Board settled(Rules rules) {
    return last == null
        ? board
        : requireNonNull(rules.after(board, last, mover), "after gave null");
  }

  Answer ask(Rules rules) {
    Board now = settled(rules);
    Optional<Outcome> outcome = last == null ? Optional.empty() : rules.outcome(now, last, mover);
    requireNonNull(outcome, "outcome gave null");
    Colour toMove = last == null ? rules.firstMover(now) : rules.nextMover(now, last, mover);
    requireNonNull(toMove, "the side to move is null");
    List<Move> moves = outcome.isPresent() ? List.of() : rules.legalMoves(now, toMove, last);
    requireNonNull(moves, "legalMoves gave null");
    return new Answer(now, outcome, toMove, ImmutableSortedSet.copyOf(moves).asList());
  }

  /** Returns the situation that follows one of an answer's moves. */
  Situation after(Move move, Answer answer) {
    boolean choice = answer.moves.contains(Move.of(move.cell(), move.colour().opposite()));
    String word = choice ? move.toString() : move.cell().toString();
    return new Situation(answer.board.with(move), move, answer.toMove, game + " " + word);
  }
}
