package io.github.ferdos.examples.variant;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.check.RulesContract;
import org.junit.jupiter.api.Test;

class VanishingTest {
  private static final Ruleset VANISHING = Ruleset.of(new Vanishing());

  @Test
  void itKeepsTheContract() {
    RulesContract.of(VANISHING).check();
  }

  @Test
  void aSixthStoneRemovesTheOldestBeforeARectangleIsJudged() {
    Position five = VANISHING.start().play("a1 e5 a2 d4 b1 c3 c5 e2 d3 b4");
    assertThat(VANISHING.variant().status(five.board())).contains("Next to vanish: a1 and e5");
    Position six = five.play("b2");
    assertThat(six.board().isEmpty(Cell.parse("a1"))).isTrue();
    assertThat(six.isOver()).isFalse();
  }

  @Test
  void aRectangleOfTheLastFiveWins() {
    Position end = VANISHING.start().play("c5 e5 a1 d4 a2 c3 b1 e2 d3 b4 b2");
    assertThat(end.outcome().orElseThrow()).hasToString("white wins: a1 a2 b1 b2");
  }

  @Test
  void theLastCellOfTheLargestBoardIsRemembered() {
    Position game = VANISHING.start(Size.of(9)).play("a1 i9 b2 i8 c3 i7 d4 i6 e5 i5 f6 h1");
    assertThat(game.board().isEmpty(Cell.parse("i9"))).isTrue();
    assertThat(game.board().stoneCount()).isEqualTo(10);
  }
}
