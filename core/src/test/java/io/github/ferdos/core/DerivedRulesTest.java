package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.check.RulesContract;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DerivedRulesTest {
  /** White plays only in the first row, and Black only in the others. */
  private static final Rules APART =
      new Rules() {
        @Override
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          return Optional.empty();
        }

        @Override
        public List<Move> legalMoves(Board board, Colour mover, Move last) {
          return board.moves(mover).stream()
              .filter(move -> (move.cell().row() == 0) == (mover == WHITE))
              .toList();
        }
      };

  private static Ruleset ruleset(Rules rules) {
    return Ruleset.of(Variant.of("derived", rules));
  }

  @Test
  void theMisereFormSwapsTheWinnerAndKeepsTheCells() {
    Ruleset misere = ruleset(Rules.misereOf(Games.wrapped(Games.NORMAL).rules()));
    assertThat(misere.start().play("a1 e1 a2 e2 b1 e3 b2").outcome())
        .contains(Outcome.parse("black wins: a1 a2 b1 b2"));
    assertThat(misere.start(Size.of(2)).play("a1 a2 b1 b2").outcome()).contains(Outcome.draw());
  }

  @Test
  void theMisereFormOfDataIsData() {
    Shape line = Shape.line(3);
    assertThat(Rules.misereOf(RectangleRules.normal().withSetUpStones(1)))
        .isEqualTo(RectangleRules.misere().withSetUpStones(1));
    assertThat(Rules.misereOf(ShapeRules.avoid(line).withGravity()))
        .isEqualTo(ShapeRules.make(line).withGravity());
    assertThat(
            ruleset(Rules.misereOf(ShapeRules.makerBreaker(line)))
                .start()
                .play("a1 b1 a2 b2 a3")
                .winner())
        .contains(BLACK);
  }

  @Test
  void aSideWithNoMoveLosesInPlayAndOnADiagram() {
    for (Rules rules :
        List.of(Rules.noMoveLoses(APART), Rules.misereOf(Rules.noMoveLoses(APART)))) {
      RulesContract.of(ruleset(rules)).withSize(Size.of(3)).check();
      for (Size size : List.of(Size.of(2), Size.of(2, 3))) {
        Position end = ruleset(rules).start(size).play("a1 a2 b1 b2");
        assertThat(end.winner()).isPresent();
        for (Position position : Games.history(end)) {
          assertThat(ruleset(rules).start(position.board()).outcome())
              .isEqualTo(position.outcome());
        }
      }
    }
    assertThat(ruleset(Rules.noMoveLoses(APART)).start(Size.of(2)).play("a1 a2 b1 b2").winner())
        .contains(BLACK);
  }
}
