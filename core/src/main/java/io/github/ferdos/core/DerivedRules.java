package io.github.ferdos.core;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rules that are played as some others are, but end differently. */
class DerivedRules implements Rules {
  /** The outcomes of a side's having no move: White's loss and win, and then Black's. */
  private static final List<Outcome> NO_MOVE =
      List.of(
          Outcome.win(Colour.BLACK).withReason("White has no legal move."),
          Outcome.win(Colour.WHITE).withReason("White has no legal move."),
          Outcome.win(Colour.WHITE).withReason("Black has no legal move."),
          Outcome.win(Colour.BLACK).withReason("Black has no legal move."));

  private final Rules play;
  private final Rules ending;

  /** Turns data that the others resemble into rules that these do. */
  private final UnaryOperator<Rules> likeness;

  private DerivedRules(Rules play, UnaryOperator<Rules> likeness, Rules ending) {
    this.play = play;
    this.likeness = likeness;
    this.ending = ending;
  }

  /** Only rules that may refuse a move get a form that may, since that slows every listing. */
  private static Rules of(Rules play, UnaryOperator<Rules> likeness, Rules ending) {
    if (!Legality.overrides(play, "refusal", Move.class, Colour.class)) {
      return new DerivedRules(play, likeness, ending);
    }
    return new DerivedRules(play, likeness, ending) {
      @Override
      public Optional<String> refusal(Board board, Move move, Colour mover) {
        return play.refusal(board, move, mover);
      }
    };
  }

  static Rules misereOf(Rules rules) {
    Rules ending =
        (board, move, mover) -> rules.outcome(board, move, mover).map(DerivedRules::swap);
    return Engines.data(rules)
        .flatMap(DataRules::opposite)
        .orElseGet(() -> of(rules, DerivedRules::misereOf, ending));
  }

  private static Outcome swap(Outcome outcome) {
    int noMove = indexInNoMove(outcome);
    return noMove >= 0
        ? NO_MOVE.get(noMove ^ 1)
        : outcome
            .winner()
            .map(side -> Outcome.win(side.opposite(), outcome.cells()))
            .orElse(outcome);
  }

  static Rules noMoveLoses(Rules rules) {
    Legality legality = new Legality(rules, "the rules");
    return of(
        rules,
        UnaryOperator.identity(),
        (board, move, mover) -> {
          Optional<Outcome> outcome = rules.outcome(board, move, mover);
          if (outcome.isPresent()) {
            return outcome;
          }
          Colour next = rules.nextMover(board, move, mover);
          return legality.allowsAny(rules.legalMoves(board, next, move), board, next, move)
              ? outcome
              : Optional.of(NO_MOVE.get(2 * next.bit()));
        });
  }

  /** Returns whether an outcome came of whose turn it is, and not of any stone on the board. */
  static boolean isForNoMove(Outcome outcome) {
    return indexInNoMove(outcome) >= 0;
  }

  /** Returns the like of such an outcome for a side that has no move. Any other stays as it is. */
  static Outcome withStuckSide(Outcome outcome, Colour side) {
    int noMove = indexInNoMove(outcome);
    return noMove < 0 ? outcome : NO_MOVE.get(2 * side.bit() + noMove % 2);
  }

  @SuppressWarnings("ReferenceEquality") // An equal outcome may have another cause.
  private static int indexInNoMove(Outcome outcome) {
    return Iterables.indexOf(NO_MOVE, each -> each == outcome);
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return ending.outcome(board, move, mover);
  }

  @Override
  public Board after(Board board, Move move, Colour mover) {
    return play.after(board, move, mover);
  }

  @Override
  public OptionalInt maxPlies(Size size) {
    return play.maxPlies(size);
  }

  @Override
  public Board start(Size size) {
    return play.start(size);
  }

  @Override
  public Colour firstMover(Board board) {
    return play.firstMover(board);
  }

  @Override
  public Colour nextMover(Board board, Move move, Colour mover) {
    return play.nextMover(board, move, mover);
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    return play.legalMoves(board, mover, last);
  }

  @Override
  public Symmetry symmetry() {
    return play.symmetry();
  }

  @Override
  public Optional<Rules> resembles() {
    return play.resembles().map(likeness).flatMap(Engines::data).map(Rules.class::cast);
  }
}
