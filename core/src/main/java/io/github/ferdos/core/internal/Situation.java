package io.github.ferdos.core.internal;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import java.util.BitSet;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * All that rules can be asked about one moment of a game.
 *
 * @param board the board with the last stone on it, before that move's effects
 * @param last the move that {@code mover} has just made, or null at the start
 * @param game the moves so far, each after a space
 * @param pliesLeft those up to the rules' limit, or {@link Effects#NO_LIMIT}
 */
public record Situation(
    Board board, @Nullable Move last, Colour mover, String game, int pliesLeft) {
  /**
   * What the rules said of a situation.
   *
   * @param board the board after any effects
   * @param moves the codes of the legal moves; a finished game has none
   */
  public record Ruling(Board board, Optional<Outcome> outcome, Colour toMove, BitSet moves) {
    /** Leaves out what may depend on how the board is held: which of several shapes is named. */
    Ruling essence() {
      return outcome
          .map(end -> end.winner().map(Outcome::win).orElse(end))
          .map(end -> new Ruling(board, Optional.of(end), Colour.WHITE, moves))
          .orElse(this);
    }

    /** Compares as {@code equals} does, whose first call takes a new JVM longer than a probe. */
    boolean matches(Ruling other) {
      return board.equals(other.board)
          && outcome.equals(other.outcome)
          && toMove == other.toMove
          && moves.equals(other.moves);
    }

    /** Says how another ruling differs, in words that finish "the rules gave". */
    public String against(Ruling other) {
      if (board.memory() != other.board.memory()) {
        return "the memory %s after the move and then %s"
            .formatted(board.memory(), other.board.memory());
      }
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

  /** Returns the situation before the first move. */
  public static Situation start(Rules rules, Board board) {
    return new Situation(board, null, Colour.WHITE, "", Effects.maxPlies(rules, board.size()));
  }

  /** Says what is wrong with the board that the rules made of this one, or returns null. */
  public @Nullable String fault(Board settled) {
    String fault = Effects.fault(board, settled, pliesLeft != Effects.NO_LIMIT);
    return fault == null ? null : "after " + fault;
  }

  /** Returns the board once the last move has had its effects. */
  public Board settled(Rules rules) {
    return last == null
        ? board
        : requireNonNull(rules.after(board, last, mover), "after gave null");
  }

  /** Puts every question to the rules. */
  public Ruling ask(Rules rules) {
    Board now = settled(rules);
    Optional<Outcome> outcome = last == null ? Optional.empty() : rules.outcome(now, last, mover);
    requireNonNull(outcome, "outcome gave null");
    Colour toMove = last == null ? rules.firstMover(now) : rules.nextMover(now, last, mover);
    requireNonNull(toMove, "the side to move is null");
    BitSet moves = new BitSet();
    if (outcome.isEmpty() && pliesLeft > 0) {
      for (Move move :
          requireNonNull(rules.legalMoves(now, toMove, last), "legalMoves gave null")) {
        // A cell that is not empty stays in, for a check to find.
        boolean refused =
            now.isEmpty(move.cell())
                && requireNonNull(rules.refusal(now, move, toMove), "refusal gave null")
                    .isPresent();
        moves.set(Cursor.encode(move), !refused);
      }
    }
    return new Ruling(now, outcome, toMove, moves);
  }

  /** Returns the situation after a random one of a ruling's moves, of which it must have some. */
  public Situation next(Ruling ruling, Random random) {
    int code = ruling.moves.nextSetBit(0);
    for (int skip = random.nextInt(ruling.moves.cardinality()); skip > 0; skip--) {
      code = ruling.moves.nextSetBit(code + 1);
    }
    Move move = Cursor.decode(code);
    boolean choice =
        ruling.moves.get(Cursor.encode(Move.of(move.cell(), move.colour().opposite())));
    String word = choice ? move.toString() : move.cell().toString();
    int left = pliesLeft == Effects.NO_LIMIT ? pliesLeft : pliesLeft - 1;
    return new Situation(ruling.board.with(move), move, ruling.toMove, game + " " + word, left);
  }
}
