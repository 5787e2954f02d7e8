package io.github.ferdos.examples.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersTest {
  private static final Variants VARIANTS = Variants.load();

  private static String move(String player, Position position) {
    return position.notation(
        Strategies.load().create(player).choose(position, Budget.steps(20_000).withSeed(1)));
  }

  @Test
  void bothKeepTheContract() {
    Duration ample = Duration.ofSeconds(10); // A busy machine must not fail the build.
    StrategyContract.of(new Threats()).withTolerance(ample).check();
    StrategyContract.of(new Uct()).withTolerance(ample).check();
  }

  @ParameterizedTest
  @ValueSource(strings = {"threats", "uct"})
  void bothTakeAWinAndBlockALoss(String player) {
    Position threat = VARIANTS.get("normal").start(Size.of(4)).play("a1 d4 a2 c3 b1");
    assertThat(move(player, threat)).isEqualTo("b2");
    assertThat(move(player, threat.play("d1"))).isEqualTo("b2");
  }

  @Test
  void uctCreditsWhoeverMovesAndNotEveryOtherPly() {
    // White makes every move, and wins only with c3 and then a1.
    Rules solitaire =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            boolean found = move.cell().equals(Cell.parse("a1")) && board.hasStone(2, 2, mover);
            return board.stoneCount() < 2
                ? Optional.empty()
                : Optional.of(Outcome.win(found ? mover : mover.opposite()));
          }

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return mover;
          }
        };
    assertThat(move("uct", Ruleset.of(Variant.of("solitaire", solitaire)).start(Size.of(3))))
        .isEqualTo("c3");
  }
}
