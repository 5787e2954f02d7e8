package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Maps;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SolveWithinTest {
  private static final Budget ANY = Budget.unlimited();

  @ParameterizedTest
  @MethodSource(TestGames.SMALL)
  void aWinIsFoundJustWhenMinimaxNeedsNoMorePlies(Position start) {
    Minimax minimax = new Minimax();
    Solver solver = Solver.create();
    for (Position position : TestGames.positions(start, 6).toList()) {
      Value truth = minimax.value(position);
      for (int plies = 0; plies <= 13; plies++) {
        Solution full = solver.solveWithin(position, plies, ANY);
        Solution quick = solver.solveWinnerWithin(position, plies, ANY);
        assertThat(full.isComplete() && quick.isComplete()).isTrue();
        assertThat(quick.value().winner()).isEqualTo(full.value().winner());
        if (truth.plies().orElse(Integer.MAX_VALUE) <= plies) {
          assertThat(full.value()).as("%s within %s", position, plies).isEqualTo(truth);
          assertThat(full.bestMoves())
              .containsExactlyElementsOf(
                  Maps.filterValues(minimax.moves(position), truth::equals).keySet());
        } else {
          assertThat(full.value().winner()).as("%s within %s", position, plies).isEmpty();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"normal, 25", "misere, 25", "shapes, 19", "'shapes:shape=line4,gravity=yes', 7x6"})
  void aGameFarTooLongToSolveIsAnsweredInAFewNodes(String variant, String size) {
    Position position = Fixtures.start(variant, size).play("c1 d1");
    Solution solution = Solver.create().solveWithin(position, 4, Budget.steps(10_000));
    assertThat(solution.isComplete()).isTrue();
    assertThat(solution.value().isKnown()).isFalse();
    assertThat(solution).hasToString("no win within the plies");
  }

  @ParameterizedTest
  @MethodSource(TestGames.SMALL)
  void aSideIsFoundToWinJustWhenMinimaxSaysSo(Position start) {
    Minimax minimax = new Minimax();
    for (Position position : TestGames.positions(start, 6).toList()) {
      for (Colour side : Colour.values()) {
        Solution solution = Solver.create().solveWinFor(position, side, ANY);
        assertThat(solution.isComplete()).isTrue();
        assertThat(solution.value().winner().filter(side::equals))
            .as("%s for %s", position, side)
            .isEqualTo(minimax.value(position).winner().filter(side::equals));
      }
    }
  }

  @Test
  void aSideThatDoesNotWinIsNamed() {
    assertThat(Solver.create().solveWinFor(Fixtures.start("misere", "4x3"), Colour.WHITE, ANY))
        .hasToString("white does not win");
  }

  @Test
  void aSpentBudgetIsNotTakenForNoWin() {
    Position position = Fixtures.start("misere", "6");
    assertThat(Solver.create().solveWithin(position, 30, Budget.steps(50)).isComplete()).isFalse();
    assertThat(Solver.create().analyse(position, Budget.steps(50)).isComplete()).isFalse();
    assertThat(Solver.create().analyse(Fixtures.start("misere", "3"), ANY).isComplete()).isTrue();
  }

  @Test
  void thePliesCannotBeNegative() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.create().solveWithin(Fixtures.start("normal", "5"), -1, ANY))
        .withMessageContaining("-1");
  }
}
