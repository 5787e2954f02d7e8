package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variants;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Pins what the searches make of tweaks and hints. A change that moves it must be judged by
 * matches.
 */
class TweakSignatureTest {
  private static final String HINTED = "hinted: ";

  @ParameterizedTest
  @CsvFileSource(resources = "/signatures/tweaks.tsv", delimiter = '\t', numLinesToSkip = 1)
  void fixedSearchesGiveFixedFigures(String game, String expected) {
    Position position = Position.parse(game.replace(HINTED, ""), Variants.load());
    if (game.startsWith(HINTED)) {
      position =
          Fixtures.disguise(position, Symmetry.NONE, Optional.of(position.ruleset().rules()));
    }
    Solution solution = Solver.create().solve(position, Budget.steps(20_000));
    Analysis analysis = Mcts.create().analyse(position, Budget.steps(300).withSeed(1));
    assertThat(
            "%s, %s nodes; %s"
                .formatted(solution.value(), solution.nodes(), analysis.moves().get(0)))
        .as(game)
        .isEqualTo(expected);
  }
}
