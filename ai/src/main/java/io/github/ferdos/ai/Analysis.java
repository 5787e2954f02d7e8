package io.github.ferdos.ai;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import io.github.ferdos.ai.search.mcts.Findings;
import io.github.ferdos.ai.search.mcts.Findings.RootMove;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Mcts#analyse} thinks of a position. A score is the expected result for the side to
 * move there, from -1 for a loss through 0 for a draw to 1 for a win. Scores are estimates; a
 * {@link Value} is a proof, and names no number of plies. Immutable and thread-safe.
 */
public final class Analysis {
  private final Position position;
  private final List<RatedMove> moves;
  private final List<Move> line;
  private final long steps;

  Analysis(Position position, Findings findings, long steps) {
    this.position = position;
    this.steps = steps;
    moves = findings.moves().stream().map(move -> new RatedMove(move, position.toMove())).toList();
    line = findings.line().stream().map(Cursor::decode).toList();
  }

  /** Returns the position that was analysed. */
  public Position position() {
    return position;
  }

  /** Returns the expected result for the side to move, which is the score of the best move. */
  public double score() {
    return moves.get(0).score();
  }

  /**
   * Returns the main line: the best move, and then the play that the search expects of both sides.
   * It is never empty. If the best move is proved, it keeps that result to the end of the game,
   * unless the time runs out; else it may stop sooner.
   */
  public List<Move> line() {
    return line;
  }

  /**
   * Returns every legal move, best first. Proved wins lead and proved losses come last. The others
   * are ranked by their visits, which are a steadier guide than their scores, and proved draws come
   * before the first of them that looks worse than a draw.
   */
  public List<RatedMove> moves() {
    return moves;
  }

  /**
   * Returns the search's preference among the moves, best first, as shares above 0 that add up to
   * 1. Proved wins, if there are any, share it evenly, and so do proved draws if one is the best
   * move. Otherwise it follows the visits, which moves that are the same by symmetry divide among
   * them. A proved loss has no share unless every move loses.
   */
  public Map<Move, Double> policy() {
    RatedMove best = moves.get(0);
    List<RatedMove> fit =
        moves.stream()
            .filter(move -> best.value.isKnown() ? move.value.equals(best.value) : !move.loses())
            .toList();
    double visits = fit.stream().mapToDouble(move -> move.found.ownVisits()).sum();
    boolean even = visits == 0 || (best.value.isKnown() && !best.loses());
    return fit.stream()
        .filter(move -> even || move.found.ownVisits() > 0)
        .collect(
            toImmutableMap(
                RatedMove::move,
                move -> even ? 1.0 / fit.size() : move.found.ownVisits() / visits));
  }

  /** Returns how many steps the search took, on all of its threads. */
  public long steps() {
    return steps;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Analysis that
        && position.equals(that.position)
        && moves.equals(that.moves)
        && line.equals(that.line)
        && steps == that.steps;
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, moves, line, steps);
  }

  /** Returns text such as {@code +0.25 after 1000 steps: c3=w b2=b}. */
  @Override
  public String toString() {
    String moves = line.stream().map(Move::toString).collect(Collectors.joining(" "));
    return String.format(Locale.ROOT, "%+.2f after %d steps: %s", score(), steps, moves);
  }

  /** A legal move, and what the search found out about it. Immutable and thread-safe. */
  public static final class RatedMove {
    /** With fewer results than this, their average may be a quarter of its range off. */
    private static final int FEW_VISITS = 16;

    private final RootMove found;
    private final Value value;

    private RatedMove(RootMove found, Colour mover) {
      this.found = found;
      value = found.isProved() ? Value.of(mover, found.proof()) : Value.UNKNOWN;
    }

    private boolean loses() {
      return value.isKnown() && score() < 0;
    }

    /** Returns the move. */
    public Move move() {
      return Cursor.decode(found.move());
    }

    /**
     * Returns the expected result for the side that makes the move: exactly 1, 0 or -1 if it is
     * proved. With no proof and no visits it is only a guess, no higher than the score of any
     * unproved move that has visits.
     */
    public double score() {
      return found.score();
    }

    /**
     * Returns how many steps began with this move. Moves that are the same by symmetry may be
     * searched as one, and then each shows the visits, score and proof that they share.
     */
    public long visits() {
      return found.visits();
    }

    /** Returns whether the move is unproved and was hardly searched, so that its score is luck. */
    public boolean isGuess() {
      return !value.isKnown() && visits() < FEW_VISITS;
    }

    /** Returns what perfect play leads to after this move, as far as the search has proved it. */
    public Value value() {
      return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof RatedMove that
          && found.move() == that.found.move()
          && Double.compare(score(), that.score()) == 0
          && visits() == that.visits()
          && value.equals(that.value);
    }

    @Override
    public int hashCode() {
      return Objects.hash(move(), score(), visits(), value);
    }

    /** Returns text such as {@code c3=w +0.25, 310 visits}, and then any proof. */
    @Override
    public String toString() {
      String text = String.format(Locale.ROOT, "%s %+.2f, %d visits", move(), score(), visits());
      return value.isKnown() ? text + ", " + value : text;
    }
  }
}
