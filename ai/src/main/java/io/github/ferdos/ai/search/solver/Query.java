package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One query about an unfinished position. Each method proves as much as the budget allows. */
public final class Query {
  /** What a query works with. The table must be for the query's game. */
  public record Context(TranspositionTable table, int threads, NodeBudget budget) {
    /** Returns a context with one thread, and a new table. */
    public static Context alone(NodeBudget budget) {
      return new Context(new TranspositionTable(Resources.DEFAULT), 1, budget);
    }

    /** Returns this context with another budget. */
    public Context with(NodeBudget other) {
      return new Context(table, threads, other);
    }

    TargetSearch searchOf(Position position) {
      return new TargetSearch(() -> Games.knowledge(position), table, threads, budget);
    }
  }

  private final Position position;
  private final Context context;
  private final TargetSearch targets;
  private final Knowledge root;
  private final Engine engine;
  private final int[] candidates;
  private final ScoreSearch score;

  /** The best move found, and the score that it is proved to reach. */
  private @Nullable Move witness;

  private int witnessScore = -Scores.LIMIT;
  private long lineNodes;

  /** Starts a query. */
  public Query(Position position, Context context) {
    this.position = position;
    this.context = context;
    targets = context.searchOf(position);
    root = targets.root();
    engine = root.engine();
    candidates = engine.newMoveArray();
    score =
        new ScoreSearch(targets, (target, nodes) -> tryMove(TargetSearch.ANY_MOVE, target, nodes));
  }

  /** Takes it as proved that the side to move reaches a score. */
  void know(int target) {
    score.know(target, Answer.YES);
  }

  /** Finds who wins. */
  public Bounds winner() {
    return score.winner();
  }

  /**
   * Finds whether either side wins within so many plies, and returns whether that is settled. If
   * one does, no later question looks any further ahead.
   */
  public boolean winnerWithin(int plies) {
    return score.winnerWithin(plies);
  }

  /** Finds only whether one side wins, and returns whether that is settled. */
  public boolean winFor(Colour side) {
    return score.winFor(side == position.toMove());
  }

  /** Returns what has been proved so far. */
  public Bounds bounds() {
    return score.bounds();
  }

  /** Finds who wins and how soon. */
  public Bounds distance() {
    return score.distance();
  }

  /** Returns a best move, or else the best that is proved not to lose. */
  public Optional<Move> provenMove() {
    Bounds bounds = score.bounds();
    int wanted = bounds.isExact() ? bounds.low() : Math.max(bounds.low(), Scores.DRAW);
    if (witnessScore < wanted && wanted <= bounds.high()) {
      // A move that is left open says that the budget is spent, but a later one may need no search.
      int count = root.candidates(candidates);
      for (int i = 0; i < count && witnessScore < wanted; i++) {
        tryMove(Candidate.bringBest(candidates, i, count), wanted, TargetSearch.NO_LIMIT);
      }
      count = wanted == bounds.low() ? engine.legalMoves(candidates) : 0;
      for (int i = 0; i < count && witnessScore < wanted; i++) {
        tryMove(candidates[i], wanted, TargetSearch.NO_LIMIT);
      }
    }
    return Optional.ofNullable(witness).filter(m -> witnessScore >= Math.min(bounds.high(), 0));
  }

  /**
   * Returns the bounds that hold after the {@link #provenMove}. The position may be proved better
   * than any one move is, if the budget ran out in between.
   */
  public Bounds boundsOfProvenMove() {
    return new Bounds(Math.min(witnessScore, bounds().low()), bounds().high());
  }

  /** Returns all the best moves, or none if the list cannot be completed. */
  public List<Move> bestMoves() {
    return bestMoves(Integer.MAX_VALUE);
  }

  /** As {@link #bestMoves()}, but the list is complete when it has so many. */
  public List<Move> bestMoves(int most) {
    Bounds bounds = distance();
    List<Move> best = new ArrayList<>();
    for (Move move : position.legalMoves()) {
      Answer answer =
          bounds.isExact()
              ? targets.reaches(Cursor.encode(move), bounds.low(), TargetSearch.NO_LIMIT)
              : Answer.OPEN;
      if (answer == Answer.OPEN) {
        return List.of();
      }
      if (answer == Answer.YES) {
        best.add(move);
      }
      if (best.size() == most) {
        break;
      }
    }
    return best;
  }

  /** Returns best moves for both sides, as far as they can be proved. */
  public List<Move> bestLine() {
    List<Move> line = new ArrayList<>();
    Bounds bounds = distance();
    for (Position at = position; bounds.isExact() && !at.isOver(); ) {
      Query step = new Query(at, context);
      step.score.know(at.toMove() == position.toMove() ? bounds.low() : -bounds.low());
      Move move = step.provenMove().orElse(null);
      lineNodes += step.nodes();
      if (move == null || step.witnessScore < step.score.bounds().low()) {
        break;
      }
      line.add(move);
      at = at.play(move);
    }
    return line;
  }

  /** Returns bounds for each legal move. Every winner is sought before any distance. */
  public Map<Move, Bounds> everyMove() {
    Map<Move, ScoreSearch> scores = new LinkedHashMap<>();
    for (Move move : position.legalMoves()) {
      int code = Cursor.encode(move);
      ScoreSearch ofMove =
          new ScoreSearch(targets, (target, nodes) -> targets.reaches(code, target, nodes));
      ofMove.know(score.bounds().high() + 1, Answer.NO);
      if (move.equals(witness)) {
        ofMove.know(witnessScore, Answer.YES);
      }
      knowIfFinal(code, ofMove);
      ofMove.winner();
      scores.put(move, ofMove);
    }
    Map<Move, Bounds> bounds = new LinkedHashMap<>();
    scores.forEach((move, ofMove) -> bounds.put(move, ofMove.distance()));
    return bounds;
  }

  /** Returns the nodes searched so far. */
  public long nodes() {
    return targets.nodes() + lineNodes;
  }

  /** A move that ends the game has its score, and the rules need not be asked again and again. */
  private void knowIfFinal(int move, ScoreSearch ofMove) {
    int side = engine.side();
    root.play(move);
    if (engine.isOver()) {
      ofMove.know(engine.side() == side ? root.finalScore() : -root.finalScore());
    }
    root.undo();
  }

  private Answer tryMove(int move, int target, long nodes) {
    Answer answer = targets.reaches(move, target, nodes);
    if (answer == Answer.YES && targets.reachedBy() != TargetSearch.ANY_MOVE) {
      witness = Cursor.decode(targets.reachedBy());
      boolean wins = target == Scores.ANY_WIN || (target == Scores.DRAW && !root.canDraw());
      witnessScore = wins ? Scores.win(engine.capacity()) : target;
    }
    return answer;
  }

  /** Proved bounds on a {@link Scores}, both inclusive. */
  public record Bounds(int low, int high) {

    /** Returns whether the score is known. */
    public boolean isExact() {
      return low == high;
    }

    /** Returns whether it is known who wins, or that nobody does. */
    public boolean decidesWinner() {
      return Integer.signum(low) == Integer.signum(high);
    }

    /** Returns bounds that say no more than who wins. */
    public Bounds withoutDistance() {
      return new Bounds(
          low >= 0 ? Integer.signum(low) : -Scores.LIMIT,
          high <= 0 ? Integer.signum(high) : Scores.LIMIT);
    }

    boolean isOpen(int target) {
      return Answer.of(low, high, target) == Answer.OPEN;
    }

    /** Returns these bounds with an answer on one target taken in. */
    Bounds narrow(int target, Answer answer) {
      return switch (answer) {
        case YES -> new Bounds(Math.max(low, target), high);
        case NO -> new Bounds(low, Math.min(high, target - 1));
        case OPEN -> this;
      };
    }
  }
}
