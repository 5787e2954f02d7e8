package io.github.ferdos.ai;

import static io.github.ferdos.ai.knowledge.Proved.LOSS;
import static io.github.ferdos.ai.knowledge.Proved.WIN;
import static java.lang.Integer.signum;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.ai.ReviewedMove.Outlook;
import io.github.ferdos.ai.internal.Budgets;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.solver.NodeBudget;
import io.github.ferdos.ai.search.solver.Query;
import io.github.ferdos.ai.search.solver.Query.Bounds;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Transform;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a game's moves, from the last to the first, by the outlook before and after each. */
final class Reviewer {
  // Of the settings tried against the solver, on Connect Four and two smaller games, these two
  // kept most of the true mistakes and raised few false alarms.

  /** An estimated mistake lowers the score by at least this. */
  private static final double MARGIN = 0.25;

  /** A game looks won from this score up, and lost from its negative down. */
  private static final double CLEAR = 0.2;

  /**
   * What the searches made of a position, for the side to move.
   *
   * @param best is proved to reach the outlook's low end; there is none if the game is over or
   *     lost, or too hard for the solver alone
   * @param value the outlook's, with the plies if they are known
   * @param guess whether the search was so short that its score is luck
   */
  private record Finding(Outlook outlook, @Nullable Move best, Value value, boolean guess) {}

  private final Solver solver = Solver.create();
  private final Budget budget;
  private final boolean estimates;
  private Position after;

  /** The outlook in that position, once it has been searched. */
  private @Nullable Outlook later;

  private Reviewer(Position game, Budget budget, boolean estimates) {
    after = requireNonNull(game);
    this.budget = requireNonNull(budget);
    this.estimates = estimates;
  }

  /** Returns the moves lazily. Without estimates, they end where the solver first fails. */
  static Stream<ReviewedMove> backwards(Position game, Budget budget, boolean estimates) {
    return Stream.generate(new Reviewer(game, budget, estimates)::next)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow);
  }

  private Optional<ReviewedMove> next() {
    if (after.ply() == 0 || isCancelled()) {
      return Optional.empty();
    }
    Outlook kept = (later == null ? search(after).outlook : later).seenBy(after.undo().toMove());
    if (isCancelled() || !(estimates || Value.of(kept).isKnown())) {
      return Optional.empty();
    }
    ReviewedMove move = judge(kept);
    after = after.undo();
    return Optional.of(move).filter(m -> !isCancelled() && (estimates || isSolved(m)));
  }

  private static boolean isSolved(ReviewedMove move) {
    return move.isProved() && move.valueBefore().isKnown();
  }

  private ReviewedMove judge(Outlook afterwards) {
    Position before = after.undo();
    Move played = after.lastMove().orElseThrow();
    if (afterwards.low() == WIN || isOnlyChoice(before, played)) {
      return verdict(afterwards, afterwards, /* proved= */ true, null);
    }
    // What is proved on either side of the move bounds the other.
    Finding found = search(before);
    Move best = found.best;
    Outlook offered = found.outlook.atLeast(afterwards.low());
    Outlook kept =
        afterwards.atMost(offered.high()).atLeast(played.equals(best) ? offered.low() : LOSS);
    boolean sound = offered.high() <= kept.low();
    if (sound || best == null) {
      return verdict(offered, kept, /* proved= */ sound, null);
    }
    if (offered.low() > kept.high()) {
      return verdict(offered, kept, /* proved= */ true, hint(best, found.value, true));
    }
    if (estimates && kept.low() == LOSS) {
      ShortLosses losses = new ShortLosses(before, budget);
      OptionalInt plies = losses.pliesAfter(played);
      if (plies.isPresent()) {
        return afterBlunder(
            offered, kept.atMost(LOSS), losses.escape(best, plies.getAsInt()), best);
      }
    }
    if (found.guess
        || !looksWorse(kept, offered)
        || isCancelled()
        || areAlike(before, played, best)) {
      return verdict(offered, kept, /* proved= */ false, null);
    }
    // The search after the move saw a ply further, and may have found a loss that no move avoids.
    // So the other move is searched from as far on, and the two are compared like with like.
    Outlook other = search(before.play(best)).outlook.seenBy(before.toMove());
    offered = offered.atLeast(other.low());
    boolean proved = other.low() > kept.high();
    boolean mistake = proved || looksWorse(kept, other);
    Hint better = mistake ? hint(best, Value.of(offered), other.low() >= offered.high()) : null;
    return verdict(offered, kept, proved, better);
  }

  /**
   * A move that allows a short win is a mistake however bad the game looked, unless it was lost.
   */
  private ReviewedMove afterBlunder(
      Outlook offered, Outlook kept, ShortLosses.Escape escape, Move best) {
    Move better = offered.low() > LOSS ? best : escape.move();
    if (better == null) {
      Outlook lost = escape.allLose() ? offered.atMost(LOSS) : offered;
      return verdict(lost, kept, /* proved= */ escape.allLose(), null);
    }
    boolean proved = offered.low() > LOSS;
    return verdict(offered, kept, proved, hint(better, Value.of(offered), proved));
  }

  /** A drop in the score changes no result if the game still looks won, or looked lost before. */
  private static boolean looksWorse(Outlook kept, Outlook offered) {
    return offered.score() - kept.score() >= MARGIN
        && kept.score() < CLEAR
        && offered.score() > -CLEAR;
  }

  private ReviewedMove verdict(
      Outlook offered, Outlook kept, boolean proved, @Nullable Hint better) {
    later = offered;
    Move longer = estimates && offered.high() == LOSS ? longerDefence() : null;
    return new ReviewedMove(after, offered, kept, proved, better, longer);
  }

  private @Nullable Move longerDefence() {
    Move played = after.lastMove().orElseThrow();
    ShortLosses losses = new ShortLosses(after.undo(), budget);
    OptionalInt plies = losses.pliesAfter(played);
    return plies.isEmpty() ? null : losses.escape(played, 2 * plies.getAsInt()).move();
  }

  private Hint hint(Move better, Value value, boolean proven) {
    Position before = after.undo();
    Optional<Move> onlySafe = Tactics.onlySafeMove(before, budget.start(before)::isStopped);
    return Hint.explain(before, better, value, proven, onlySafe.equals(Optional.of(better)));
  }

  /** Returns whether every legal move is this one, or the same by symmetry. */
  private static boolean isOnlyChoice(Position position, Move move) {
    Knowledge knowledge = Games.knowledge(position);
    int same = knowledge.equivalentMoves(Cursor.encode(move), knowledge.engine().newMoveArray());
    return same == position.legalMoves().size();
  }

  /** Returns true only if the rules' symmetry turns the result of one move into the other's. */
  private static boolean areAlike(Position position, Move one, Move other) {
    return canonicalResult(position, one).equals(canonicalResult(position, other));
  }

  /** The move is a part of it, since rules may depend on the last move. */
  private static List<Object> canonicalResult(Position position, Move move) {
    Position result = position.play(move);
    Transform canonical = result.canonicalTransform();
    return List.of(canonical.apply(result.board()), canonical.apply(move), result.toMove());
  }

  private Finding search(Position position) {
    Colour mover = position.toMove();
    if (position.isOver()) {
      Value value = Value.ofFinished(position);
      return new Finding(value.outlook(mover, 0), null, value, false);
    }
    Meter meter = budget.start(position);
    NodeBudget nodes = estimates ? meter.halfOfTheNodes() : meter.nodes();
    Finding found = solver.ask(position, nodes, query -> solve(position, query));
    return found.value.isKnown() || !estimates || isCancelled()
        ? found
        : withEstimate(position, found);
  }

  private Finding solve(Position position, Query query) {
    // Of the moves that win, a reader would like to be shown the quickest.
    Bounds bounds = query.winner().low() > 0 && estimates ? query.distance() : query.bounds();
    Move proven = bounds.low() < 0 ? null : query.provenMove().orElse(null);
    bounds = query.boundsOfProvenMove();
    Outlook proved = new Outlook(position.toMove(), signum(bounds.low()), signum(bounds.high()), 0);
    return new Finding(proved, proven, Value.of(position, bounds), false);
  }

  private Finding withEstimate(Position position, Finding solved) {
    Colour mover = position.toMove();
    Analysis analysis = Mcts.create().analyse(position, Budgets.share(budget, position, 0.5));
    int low = solved.outlook.low();
    int high = LOSS;
    Move best = solved.best == null ? analysis.moves().get(0).move() : solved.best;
    for (RatedMove rated : analysis.moves()) {
      Outlook ofMove = rated.value().outlook(mover, rated.score());
      high = Math.max(high, ofMove.high());
      if (ofMove.low() > low) {
        low = ofMove.low();
        best = rated.move();
      }
    }
    Outlook outlook =
        new Outlook(mover, low, Math.min(high, solved.outlook.high()), analysis.score());
    return new Finding(outlook, best, Value.of(outlook), analysis.moves().get(0).isGuess());
  }

  private boolean isCancelled() {
    return budget.isCancelled() || Thread.currentThread().isInterrupted();
  }

  /** Finds whether a move lets the other side force a short win, and a move that does not. */
  private static final class ShortLosses {
    /** About as far as a person sees a forced win. */
    private static final int MAX_PLIES = 7;

    /** A move that holds out, if one was found; or else whether every move is proved to lose. */
    record Escape(@Nullable Move move, boolean allLose) {}

    private final Position position;
    private final Meter meter;
    private final Query.Context context;

    /** Looks at the moves of this position, on half of the budget. */
    ShortLosses(Position position, Budget budget) {
      this.position = position;
      meter = Budgets.share(budget, position, 0.5).start(position);
      context = Query.Context.alone(meter.nodes());
    }

    /** Returns the plies after a move in which it loses, if they are few. */
    OptionalInt pliesAfter(Move move) {
      Query.Context half = context.with(meter.halfOfTheNodes());
      for (int plies = 0; plies <= MAX_PLIES; plies++) {
        Answer loses = loses(move, plies, half);
        if (loses != Answer.NO) {
          return loses == Answer.YES ? OptionalInt.of(plies) : OptionalInt.empty();
        }
      }
      return OptionalInt.empty();
    }

    /** Looks for a move that does not lose within so many plies, and tries this one first. */
    Escape escape(Move first, int plies) {
      boolean allLose = true;
      for (Move move : Iterables.concat(List.of(first), position.legalMoves())) {
        Answer loses = loses(move, plies, context);
        if (loses == Answer.NO) {
          return new Escape(move, false);
        }
        allLose &= loses == Answer.YES;
      }
      return new Escape(null, allLose);
    }

    private Answer loses(Move move, int plies, Query.Context within) {
      Position after = position.play(move);
      Optional<Colour> other = Optional.of(position.toMove().opposite());
      if (after.isOver() || plies == 0) {
        return after.winner().equals(other) ? Answer.YES : Answer.NO;
      }
      if (within.budget().isSpent()) {
        return Answer.OPEN;
      }
      Query query = new Query(after, within);
      if (!query.winnerWithin(plies)) {
        return Answer.OPEN;
      }
      return Value.of(after, query.bounds()).winner().equals(other) ? Answer.YES : Answer.NO;
    }
  }
}
