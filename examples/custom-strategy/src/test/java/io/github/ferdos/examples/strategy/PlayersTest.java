package io.github.ferdos.examples.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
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
  void aLittleSelfPlayTeachesThatAThreatOfOnesOwnIsBadInMisere() {
    Position start = VARIANTS.get("misere").start(Size.of(7));
    Model model = new Model();
    Random random = new Random(1);
    for (int game = 0; game < 10; game++) {
      SelfPlay.learnFromOneGame(model, start, random);
    }
    Position position = start.play("a1 g7 a2 f6 a3 e5 c4 d7");
    int[] moves =
        Stream.of("b1", "b5")
            .mapToInt(cell -> Cursor.encode(Move.of(Cell.parse(cell), Colour.WHITE)))
            .toArray();
    double[] priors = new double[2];
    model.priors(position.cursor(), moves, 2, priors);
    assertThat(priors[0]).isLessThan(priors[1]);
  }

  @Test
  void trainingMovesAValueTowardsTheResult() {
    Position position = VARIANTS.get("misere").start(Size.of(7)).play("a1 g7 a2 f6");
    for (int result : List.of(-1, 1)) {
      Model model = new Model();
      model.train(SelfPlay.player(model).analyse(position, Budget.steps(10)), result);
      assertThat(result * model.value(position.cursor())).isPositive();
    }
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
