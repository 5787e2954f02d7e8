package io.github.ferdos.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class BudgetsTest {
  private static final Position START = Variants.load().get("normal").start();

  @Test
  void aShareHasAPartOfEachLimitAndTheSameSeed() {
    Budget whole = Budget.time(Duration.ofSeconds(8)).withSteps(100).withSeed(5);
    assertThat(Budgets.share(whole, START, 0.25)).hasToString("PT2S, 25 steps, seed 5");
  }

  @Test
  void aLimitThatIsAbsentStaysSo() {
    assertThat(Budgets.share(Budget.unlimited(), START, 0.5)).hasToString("unlimited");
  }

  @Test
  void whatIsLeftOfAClocksShareIsATimeLimitThatNoLaterSearchRenews() {
    Budget clocked =
        Budget.unlimited().withClock(GameClock.of(Duration.ofMinutes(1), Duration.ZERO));
    Budget rest = Budgets.change(clocked, START, nanos -> nanos - 1000, steps -> steps);
    assertThat(rest.clock()).isEmpty();
    assertThat(rest.timeLimit()).contains(clocked.timeFor(START).orElseThrow().minusNanos(1000));
  }
}
