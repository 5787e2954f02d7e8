package io.github.ferdos.ai.proof;

import io.github.ferdos.ai.model.Candidate;
import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.ai.model.Verdict;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One query about an unfinished position. Each method proves as much as the budget allows. */
public final class Analysis {
  private final Position position;
  private final Table table;
  private final int threads;
  private final IntUnaryOperator claim;
  private final State state;
  private final Prover prover;
  private final List<Move> candidates = new ArrayList<>();
  private final Narrowing score;

  /** The best move found, and the score that it is proved to reach. */
  private @Nullable Move witness;

  private int witnessScore = -Score.LIMIT;
  private long lineNodes;

  /** Starts a query; {@code claim} is asked for nodes and returns how many it grants. */
  public Analysis(Position position, Table table, int threads, IntUnaryOperator claim) {
    this.position = position;
    this.table = table;
    this.threads = threads;
    this.claim = claim;
    state = State.of(position);
    table.use(List.of(position.ruleset().rules(), position.board().size(), state.getClass()));
    prover = new Prover(position, table, threads, claim);
    int[] codes = new int[state.maxMoves()];
    for (int i = 0, count = state.candidates(codes); i < count; i++) {
      candidates.add(Cursor.decode(Candidate.bringBest(codes, i, count)));
    }
    score = narrowing(this::reaches);
    int unbeaten = state.canDraw() ? Score.DRAW : Score.win(position.board().size().area());
    if (Mirror.faces(position)) {
      score.know(Score.denial(unbeaten), Verdict.NO);
    }
    witness = Mirror.move(position).orElse(null);
    if (witness != null) {
      witnessScore = unbeaten;
      score.know(unbeaten, Verdict.YES);
    }
  }

  /** Finds who wins. */
  public Range winner() {
    return score.winner();
  }

  /** Finds who wins and how soon. */
  public Range distance() {
    return score.distance();
  }

  /** Returns a best move, or else the best that is proved not to lose. */
  public Optional<Move> provenMove() {
    Range range = score.range();
    if (witnessScore < range.low() && (range.isExact() || range.low() >= Score.DRAW)) {
      List<Move> moves = new ArrayList<>(candidates);
      moves.addAll(position.legalMoves());
      anyReaches(moves, range.low());
    }
    return Optional.ofNullable(witness).filter(m -> witnessScore >= Math.min(range.high(), 0));
  }

  /** Returns all the best moves, or none if the list cannot be completed. */
  public List<Move> bestMoves() {
    Range range = distance();
    List<Move> best = new ArrayList<>();
    for (Move move : position.legalMoves()) {
      Verdict verdict = range.isExact() ? prover.after(move, range.low()) : Verdict.OPEN;
      if (verdict == Verdict.OPEN) {
        return List.of();
      }
      if (verdict == Verdict.YES) {
        best.add(move);
      }
    }
    return best;
  }

  /** Returns best moves for both sides, as far as they can be proved. */
  public List<Move> bestLine() {
    List<Move> line = new ArrayList<>();
    for (Position at = position; !at.isOver(); at = at.play(line.get(line.size() - 1))) {
      Analysis step = new Analysis(at, table, threads, claim);
      Move move = step.distance().isExact() ? step.provenMove().orElse(null) : null;
      lineNodes += step.nodes();
      if (move == null || step.witnessScore < step.score.range().low()) {
        break;
      }
      line.add(move);
    }
    return line;
  }

  /** Returns bounds for each legal move. Every winner is sought before any distance. */
  public Map<Move, Range> everyMove() {
    Map<Move, Narrowing> scores = new LinkedHashMap<>();
    for (Move move : position.legalMoves()) {
      Narrowing ofMove = narrowing(target -> prover.after(move, target));
      ofMove.know(score.range().high() + 1, Verdict.NO);
      if (move.equals(witness)) {
        ofMove.know(witnessScore, Verdict.YES);
      }
      ofMove.winner();
      scores.put(move, ofMove);
    }
    Map<Move, Range> ranges = new LinkedHashMap<>();
    scores.forEach((move, ofMove) -> ranges.put(move, ofMove.distance()));
    return ranges;
  }

  /** Returns the nodes searched so far. */
  public long nodes() {
    return prover.nodes() + lineNodes;
  }

  private Narrowing narrowing(IntFunction<Verdict> reaches) {
    int area = position.board().size().area();
    return new Narrowing(reaches, state.stones(), area, !state.isAttrition());
  }

  private Verdict reaches(int target) {
    Verdict verdict = state.test(target);
    return verdict == Verdict.OPEN ? anyReaches(candidates, target) : verdict;
  }

  private Verdict anyReaches(List<Move> moves, int target) {
    for (Move move : moves) {
      Verdict verdict = prover.after(move, target);
      if (verdict == Verdict.YES) {
        witness = move;
        witnessScore = target == Score.ANY_WIN ? Score.win(position.board().size().area()) : target;
      }
      if (verdict != Verdict.NO) {
        return verdict;
      }
    }
    return Verdict.NO;
  }
}
