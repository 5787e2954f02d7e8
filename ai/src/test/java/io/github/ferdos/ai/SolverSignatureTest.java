package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variants;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Better knowledge or a better search takes fewer nodes; a refactoring changes nothing. */
class SolverSignatureTest {
  private static final Variants VARIANTS = Variants.load();
  private static final String AS_CODE = "as code: ";

  @ParameterizedTest
  @CsvFileSource(resources = "/signatures/solves.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aFixedSolveTakesFixedNodes(String game, String expected) {
    Solution solution = Solver.create().solve(parse(game), Budget.steps(50_000));
    assertThat(solution.value() + ", " + solution.nodes() + " nodes").as(game).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "normal, 9, 227",
    "handicap, 5, 676",
    "misere, 5, 31946",
    "misere, 9x3, 130032",
    "'shapes:shape=line5', 7x6, 1626",
    "'shapes:shape=xxxx', 7, 25865",
    "'shapes:shape=line4,gravity=yes', 5, 23681"
  })
  void aFixedSolveForTheWinnerTakesFixedNodes(String variant, String size, long nodes) {
    assertThat(
            Solver.create().solveWinner(Fixtures.start(variant, size), Budget.unlimited()).nodes())
        .isEqualTo(nodes);
  }

  private static Position parse(String game) {
    Position position = Position.parse(game.replace(AS_CODE, ""), VARIANTS);
    return game.startsWith(AS_CODE) ? Fixtures.disguise(position, Symmetry.MIRROR) : position;
  }
}
