package io.github.ferdos.ai.search.solver;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static io.github.ferdos.ai.search.solver.TargetSearch.ANY_MOVE;
import static io.github.ferdos.ai.search.solver.TargetSearch.NO_LIMIT;

import com.google.common.collect.Maps;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Knowledge.Tuning.Deepening;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.solver.Query.Bounds;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One query about an unfinished position. It closes in on the score by asking whether it reaches a
 * target: by iterative deepening for short wins, for the winner, and then by halving what is left.
 * Each method proves as much as the budget allows.
 */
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
  }

  /** A sparing turn is this many times shorter than the others. */
  private static final int SPARING = 16;

  private final Position position;
  private final Context context;
  private final TargetSearch targets;
  private final Knowledge root;
  private final Engine engine;

  /** The one move whose score is sought, or {@link TargetSearch#ANY_MOVE}. */
  private final int subject;

  private Bounds bounds;
  private boolean stopped;

  /** The best move found, and the score that it is proved to reach. */
  private @Nullable Move witness;

  private int witnessScore = -Scores.LIMIT;
  private long lineNodes;

  /** Starts a query. */
  public Query(Position position, Context context) {
    this(position, context, new TargetSearch(position, context), ANY_MOVE);
  }

  private Query(Position position, Context context, TargetSearch targets, int subject) {
    this.position = position;
    this.context = context;
    this.targets = targets;
    this.subject = subject;
    root = targets.root();
    engine = root.engine();
    bounds = new Bounds(-Scores.win(engine.clock() + 1), Scores.win(engine.clock() + 1));
  }

  /** Returns what has been proved so far. */
  public Bounds bounds() {
    return bounds;
  }

  /** Takes in an answer that is known without asking. */
  void know(int target, Answer answer) {
    bounds = bounds.narrow(target, answer);
    // No game ends after the last ply, so no score lies between that and a draw.
    int slowest = Scores.win(engine.capacity());
    int low = bounds.low() > 0 ? Math.max(bounds.low(), slowest) : bounds.low();
    int high = bounds.high() < 0 ? Math.min(bounds.high(), -slowest) : bounds.high();
    bounds = new Bounds(low < 0 && low > -slowest ? 0 : low, high > 0 && high < slowest ? 0 : high);
  }

  /** Takes in the score itself. */
  private void know(int score) {
    know(score, Answer.YES);
    know(score + 1, Answer.NO);
  }

  /** Finds who wins. */
  public Bounds winner() {
    settle(Scores.ANY_WIN);
    return bounds;
  }

  /**
   * Finds whether either side wins within so many plies, and returns whether that is settled. If
   * one does, no later question looks any further ahead.
   */
  public boolean winnerWithin(int plies) {
    return settle(plies < engine.pliesLeft() ? Scores.win(engine.clock() + plies) : Scores.ANY_WIN);
  }

  /** Finds only whether one side wins, and returns whether that is settled. */
  public boolean winFor(Colour side) {
    int target = side == position.toMove() ? Scores.ANY_WIN : Scores.denial(Scores.ANY_WIN);
    return settle(Scores.ANY_WIN, target, target);
  }

  /** Finds who wins and how soon. */
  public Bounds distance() {
    winner();
    while (!stopped && !bounds.isExact()) {
      ask(Math.floorDiv(bounds.low() + bounds.high() + 1, 2), NO_LIMIT);
    }
    return bounds;
  }

  /** Asks whether either side reaches a winning score, and returns whether that is settled. */
  private boolean settle(int win) {
    return settle(win, win, Scores.denial(win));
  }

  /** Asks about two targets, after or alongside the wins that are no longer than this one. */
  private boolean settle(int win, int first, int second) {
    Deepening deepening = root.tuning().deepening();
    boolean sparing = deepening == Deepening.SPARINGLY;
    boolean inTurns = sparing || deepening == Deepening.ALONGSIDE;
    long turn = inTurns ? TargetSearch.FIRST_TURN : NO_LIMIT;
    for (; bounds.isOpen(first) || bounds.isOpen(second); turn *= 2) {
      if (stopped) {
        return false;
      }
      if (deepening != Deepening.NEVER) {
        deepen(Math.min(engine.capacity(), Scores.end(win)), sparing ? turn / SPARING : turn);
      }
      if (ask(first, turn)) {
        ask(second, turn);
      }
    }
    return true;
  }

  /** Asks for ever longer wins, of either side, until so many nodes are gone. */
  private void deepen(int lastEnd, long nodes) {
    long before = targets.nodes();
    for (int end = engine.clock() + 1; end <= lastEnd; end++) {
      long left = nodes - (targets.nodes() - before);
      if (left <= 0 || !ask(Scores.win(end), left) || !ask(Scores.denial(Scores.win(end)), left)) {
        return;
      }
    }
  }

  /** Returns whether the target is now settled. */
  private boolean ask(int target, long nodes) {
    if (!stopped && bounds.isOpen(target)) {
      Answer answer = tryMove(subject, target, nodes);
      stopped = answer == Answer.OPEN && context.budget.isSpent();
      know(target, answer);
    }
    return !bounds.isOpen(target);
  }

  /** Returns a best move, or else the best that is proved not to lose. */
  public Optional<Move> provenMove() {
    int wanted = bounds.isExact() ? bounds.low() : Math.max(bounds.low(), Scores.DRAW);
    if (witnessScore < wanted && wanted <= bounds.high()) {
      // A move that is left open says that the budget is spent, but a later one may need no search.
      int[] candidates = engine.newMoveArray();
      int count = root.candidates(candidates);
      for (int i = 0; i < count && witnessScore < wanted; i++) {
        tryMove(Candidate.bringBest(candidates, i, count), wanted, NO_LIMIT);
      }
      count = wanted == bounds.low() ? engine.legalMoves(candidates) : 0;
      for (int i = 0; i < count && witnessScore < wanted; i++) {
        tryMove(candidates[i], wanted, NO_LIMIT);
      }
    }
    return Optional.ofNullable(witness).filter(m -> witnessScore >= Math.min(bounds.high(), 0));
  }

  /**
   * Returns the bounds that hold after the {@link #provenMove}. The position may be proved better
   * than any one move is, if the budget ran out in between.
   */
  public Bounds boundsOfProvenMove() {
    return new Bounds(Math.min(witnessScore, bounds.low()), bounds.high());
  }

  /** Returns all the best moves, or none if the list cannot be completed. */
  public List<Move> bestMoves() {
    return bestMoves(Integer.MAX_VALUE);
  }

  /** As {@link #bestMoves()}, but the list is complete when it has so many. */
  public List<Move> bestMoves(int most) {
    distance();
    List<Move> best = new ArrayList<>();
    for (Move move : position.legalMoves()) {
      Answer answer =
          bounds.isExact()
              ? targets.reaches(Cursor.encode(move), bounds.low(), NO_LIMIT)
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
    distance();
    for (Position at = position; bounds.isExact() && !at.isOver(); ) {
      Query step = new Query(at, context);
      step.know(at.toMove() == position.toMove() ? bounds.low() : -bounds.low());
      Move move = step.provenMove().orElse(null);
      lineNodes += step.nodes();
      if (move == null || step.witnessScore < step.bounds.low()) {
        break;
      }
      line.add(move);
      at = at.play(move);
    }
    return line;
  }

  /** Returns bounds for each legal move. Every winner is sought before any distance. */
  public Map<Move, Bounds> everyMove() {
    Map<Move, Query> queries = Maps.toMap(position.legalMoves(), this::winnerAfter);
    return queries.entrySet().stream()
        .collect(toImmutableMap(Map.Entry::getKey, entry -> entry.getValue().distance()));
  }

  private Query winnerAfter(Move move) {
    Query ofMove = new Query(position, context, targets, Cursor.encode(move));
    ofMove.know(bounds.high() + 1, Answer.NO);
    if (move.equals(witness)) {
      ofMove.know(witnessScore, Answer.YES);
    }
    // A move that ends the game has its score, and the rules need not be asked again and again.
    int side = engine.side();
    root.play(ofMove.subject);
    if (engine.isOver()) {
      ofMove.know(engine.side() == side ? root.finalScore() : -root.finalScore());
    }
    root.undo();
    ofMove.winner();
    return ofMove;
  }

  /** Returns the nodes searched so far. */
  public long nodes() {
    return targets.nodes() + lineNodes;
  }

  private Answer tryMove(int move, int target, long nodes) {
    Answer answer = targets.reaches(move, target, nodes);
    if (answer == Answer.YES && targets.reachedBy() != ANY_MOVE) {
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
