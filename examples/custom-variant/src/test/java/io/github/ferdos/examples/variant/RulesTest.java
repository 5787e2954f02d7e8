package io.github.ferdos.examples.variant;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.check.RulesContract;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  private static final Variants VARIANTS = Variants.load();

  private static Position play(String game) {
    return Position.parse(game, VARIANTS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"squares", "hip", "gravity", "double", "tally", "wild"})
  void eachKeepsTheContractAndStartsWithWhite(String id) {
    RulesContract.of(VARIANTS.get(id)).check();
    assertThat(VARIANTS.get(id).start().toMove()).isEqualTo(Colour.WHITE);
  }

  @ParameterizedTest
  @CsvSource({
    "an oblong is no square,         squares 5 a1 e5 a2 e4 c1 e3 c2,",
    "a square wins,                  squares 5 a1 e5 a3 e4 c1 e3 c3,   white wins: a1 a3 c1 c3",
    "a tilted square does not,       squares 5 b1 e5 a2 e4 b3 e3 c2,",
    "a tilted square loses,          hip 5 b1 e5 a3 e4 c4 e3 d2,       black wins: a3 b1 c4 d2",
    "so does an upright one,         hip 5 a1 e5 a2 e4 b1 e3 b2,       black wins: a1 a2 b1 b2",
    "an oblong is safe,              hip 5 a1 e5 a2 e4 c1 e3 c2,",
    "stones stack up to a rectangle, gravity 5 a1 e1 a2 e2 b1 e3 b2,   white wins: a1 a2 b1 b2",
    "the first of two stones wins,   double 5 a1 e5 e4 a2 b1 e3 e2 b2, white wins: a1 a2 b1 b2",
    "a rectangle ends nothing,       tally 3 a1 c3 a2 c2 b1 c1 b2,",
    "more rectangles win,            tally 3 a1 c3 a2 c2 b1 c1 b2 a3 b3, white wins",
    "even for the side that waits,   tally 3 c3 a1 c2 a2 c1 b1 a3 b2 b3, black wins",
    "as many is a draw,              tally 4x2 a1 c1 a2 c2 b1 d1 b2 d2, draw",
    "white stones can win for Black, wild 5 a1=w a2=w b1=w b2=w,       black wins: a1 a2 b1 b2",
    "mixed corners are nothing,      wild 5 a1=w a2=w b1=w b2=b,",
  })
  void gamesEndAsTheRulesSay(String rule, String game, String outcome) {
    assertThat(play(game).outcome())
        .as(rule)
        .isEqualTo(Optional.ofNullable(outcome).map(Outcome::parse));
  }

  @Test
  void gravityOffersTheLowestEmptyCellOfEachColumn() {
    Position position = play("gravity 3x2 a1 a2 b1");
    assertThat(position.legalMoves()).map(position::notation).containsExactly("b2", "c1");
  }

  @ParameterizedTest
  @CsvSource({"double, wbbwwbb", "wild, wbwbwbw"})
  void turnsAreTheSameInPlayAndFromADiagram(String id, String turns) {
    Position position = VARIANTS.get(id).start(Size.of(2, 9));
    for (int ply = 0; ply < turns.length(); ply++) {
      Colour expected = Colour.parse(turns.substring(ply, ply + 1));
      assertThat(position.toMove()).isEqualTo(expected);
      assertThat(VARIANTS.get(id).start(position.board()).toMove()).isEqualTo(expected);
      position = position.play(position.legalMoves().get(0));
    }
  }
}
