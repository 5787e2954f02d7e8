package io.github.ferdos.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rules that are played as some others are, but end differently. */
class DerivedRules implements Rules {
  /** For each winner, the one outcome that says that the loser had no move. */
  private static final List<Outcome> NO_MOVE =
      List.of(Outcome.win(Colour.WHITE), Outcome.win(Colour.BLACK));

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
    return outcome
        .winner()
        .map(Colour::opposite)
        .map(
            winner ->
                isForNoMove(outcome)
                    ? NO_MOVE.get(winner.bit())
                    : Outcome.win(winner, outcome.cells()))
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
              : Optional.of(NO_MOVE.get(next.opposite().bit()));
        });
  }

  /** Returns whether an outcome came of whose turn it is, and not of any stone on the board. */
  @SuppressWarnings("ReferenceEquality") // An equal outcome may have another cause.
  static boolean isForNoMove(Outcome outcome) {
    return outcome == NO_MOVE.get(0) || outcome == NO_MOVE.get(1);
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
