package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import io.github.ferdos.core.check.RulesContract;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  /** No stone may touch one of its own colour, or one of the other's. */
  private record Shy(boolean ofOwn, String turns) implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return Optional.empty();
    }

    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      Cells shunned = board.cells(ofOwn ? mover : mover.opposite());
      return board.vacant().minus(shunned.neighbours(Directions.ORTHOGONAL)).moves(mover);
    }

    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      boolean again =
          switch (turns) {
            case "passing" -> legalMoves(board, mover.opposite(), move).isEmpty();
            case "double" -> board.stoneCount() % 2 == 1;
            case "earned" ->
                Cells.of(board.size(), move.cell())
                    .neighbours(Directions.ORTHOGONAL)
                    .intersects(board.cells(mover));
            default -> false;
          };
      return again ? mover : mover.opposite();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"alternate", "passing", "double", "earned"})
  void aDiagramWithItsSideIsJudgedAsTheGameThatReachedIt(String turns) {
    for (boolean ofOwn : List.of(true, false)) {
      Rules normal = Rules.noMoveLoses(new Shy(ofOwn, turns));
      for (Rules rules : List.of(normal, Rules.misereOf(normal))) {
        Traverser<Position> games =
            Traverser.forTree(at -> Lists.transform(at.legalMoves(), at::play));
        for (Size size : List.of(Size.of(2), Size.of(3, 2), Size.of(3))) {
          for (Position played : games.depthFirstPreOrder(ruleset(rules).start(size))) {
            Position drawn = played.ruleset().start(played.board(), played.toMove());
            assertThat(drawn.outcome()).as("%s", played).isEqualTo(played.outcome());
            assertThat(drawn.toMove()).as("%s", played).isEqualTo(played.toMove());
          }
        }
      }
    }
  }

  @Test
  void aSideIsStuckOrPassesThoughTheOtherHasNoStone() {
    Board board = Board.parse("O./.O");
    Ruleset alternate = ruleset(Rules.noMoveLoses(new Shy(true, "alternate")));
    assertThat(alternate.start(board, WHITE).winner()).contains(BLACK);
    assertThat(ruleset(new Shy(true, "passing")).start(board, WHITE).toMove()).isEqualTo(BLACK);
  }

  @Test
  void aDiagramOfAWinThatPassesThroughALosingShapeIsWon() {
    Rules squava =
        (board, move, mover) ->
            Shape.line(4)
                .patternAt(board, move.cell())
                .map(four -> Outcome.win(mover, four))
                .or(
                    () ->
                        Shape.line(3)
                            .patternAt(board, move.cell())
                            .map(three -> Outcome.win(mover.opposite(), three)));
    Position end = ruleset(squava).start().play("a1 a5 b1 b5 d1 d5 c2 e4 c3 a4 c1");
    assertThat(end.ruleset().start(end.board()).winner()).contains(WHITE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> end.ruleset().start("OOOO./...../XXXX."))
        .withMessageContaining("both sides");
  }

  @Test
  void ifAnyStoneCouldHaveEndedTheGameItWasThatOfTheSideThatMoved() {
    Rules fillingLoses =
        (board, move, mover) ->
            Optional.of(Outcome.win(mover.opposite())).filter(any -> board.isFull());
    for (Colour next : Colour.values()) {
      assertThat(ruleset(fillingLoses).start(Board.parse("OX/XO"), next).winner()).contains(next);
    }
  }
}
