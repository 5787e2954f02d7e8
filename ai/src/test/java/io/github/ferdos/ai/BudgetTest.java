package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private final Position position = start("normal", "5");

  @Test
  void aMeterGrantsExactlyItsSteps() {
    LongAdder counter = new LongAdder();
    Meter meter = Budget.steps(3).withStepCounter(counter).start(position);
    assertThat(Stream.generate(meter::step).limit(5))
        .containsExactly(true, true, true, false, false);
    assertThat(meter.steps()).isEqualTo(3).isEqualTo(counter.sum());
    assertThat(meter.isStopped()).isFalse();
  }

  @Test
  void noTimeACancellationOrAnInterruptStopsIt() {
    Budget free = Budget.unlimited();
    assertThat(free.withTime(Duration.ofDays(365_000)).start(position).step()).isTrue();
    assertThat(Budget.time(Duration.ZERO).start(position).step()).isFalse();
    assertThat(
            free.withCancellation(() -> true).withCancellation(() -> false).start(position).step())
        .isFalse();
    Thread.currentThread().interrupt();
    boolean stepped = free.start(position).step();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stepped).isFalse();
  }

  @Test
  void randomNumbersFollowTheSeedAndThePosition() {
    Budget seeded = Budget.steps(1).withSeed(1);
    assertThat(draw(seeded, position)).isEqualTo(draw(seeded, position));
    assertThat(
            List.of(
                draw(seeded, position),
                draw(seeded, position.play("a1")),
                draw(seeded.withSeed(2), position),
                draw(Budget.steps(1), position),
                draw(Budget.steps(1), position)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aNegativeLimitIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.steps(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.time(Duration.ofMillis(-1)));
  }

  private static long draw(Budget budget, Position position) {
    return budget.start(position).random().nextLong();
  }
}
