package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FingerprintTest {
  private static final Rules FIVE = ShapeRules.make(Shape.line(5));

  private static String of(Rules rules, String size) {
    return Ruleset.of(Variant.of("any", rules)).fingerprint(Size.parse(size));
  }

  /** Stored files hold these values, so a failure here is never mended by changing them. */
  @Test
  void everyReleaseGivesTheSameValues() {
    assertThat(
            List.of(
                of(RectangleRules.normal(), "5"),
                of(RectangleRules.misere(), "7x5"),
                of(RectangleRules.normal().withSetUpStones(2), "5"),
                of(ShapeRules.make(Shape.line(4)).withGravity(), "7x6"),
                of(ShapeRules.make(Shape.line(3)).withStart(s -> Board.parse("#../..X", s)), "3"),
                of(FIVE, "25")))
        .containsExactly(
            "0be1bcb4eab2ac3b",
            "5e8a0fe42bf95014",
            "5b73e0c4819adc66",
            "4c9c023e7f472c81",
            "8b67506b2861fe2c",
            "3dcd8602086b09d8");
  }

  @Test
  void aRewriteKeepsIt() {
    Rules inCode =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return board.rectangleAt(move.cell()).map(any -> Outcome.win(mover));
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return Lists.reverse(board.moves(mover));
          }
        };
    assertThat(of(inCode, "6x5")).isEqualTo(of(RectangleRules.normal(), "6x5"));
  }

  @Test
  void everyTweakChangesIt() {
    ShapeRules five = ShapeRules.make(Shape.line(5));
    assertThat(
            Stream.of(
                    five,
                    five.withExactRows(),
                    five.withGravity(),
                    five.withStonesPerTurn(2),
                    five.withLosing(Shape.of("xxx/xxx")),
                    five.withStart(size -> Board.parse("#", size)),
                    Rules.misereOf(five),
                    ShapeRules.make(Shape.line(5).wrapped()))
                .map(rules -> of(rules, "15")))
        .doesNotHaveDuplicates();
  }
}
