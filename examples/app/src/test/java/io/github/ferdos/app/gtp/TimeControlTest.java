package io.github.ferdos.app.gtp;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimeControlTest {
  private final TimeControl time = new TimeControl();
  private Position position = Variants.load().get("normal").start();

  @Test
  void aPeriodLeavesAMarginAndIsSharedByItsStones() {
    time.set(ZERO, ofSeconds(1), 1);
    assertThat(allowed(WHITE)).isEqualTo(ofMillis(850));
    time.set(ZERO, ofSeconds(20), 2);
    time.charge(WHITE, ofSeconds(4));
    assertThat(allowed(WHITE)).isEqualTo(ofMillis(14_350));
    assertThat(allowed(BLACK)).isEqualTo(ofMillis(8_950));
    time.charge(WHITE, ofSeconds(4));
    assertThat(allowed(WHITE)).isEqualTo(allowed(BLACK));
  }

  @Test
  void mainTimeIsSharedOutForTheBoardAsItIsNow() {
    time.set(ofSeconds(60), ZERO, 0);
    Duration onSmallBoard = allowed(WHITE);
    position = position.ruleset().start(Size.of(19));
    assertThat(allowed(WHITE)).isPositive().isLessThan(onSmallBoard);
  }

  @Test
  void mainTimeNeverRunsOutAndComesBackForANewGame() {
    time.set(ofSeconds(10), ZERO, 0);
    Duration first = allowed(WHITE);
    Duration spent = ZERO;
    for (int move = 0; move < 300; move++) {
      spent = spent.plus(allowed(WHITE));
      time.charge(WHITE, allowed(WHITE));
    }
    assertThat(spent).isBetween(ofSeconds(9), ofMillis(9950));
    time.restart();
    assertThat(allowed(WHITE)).isEqualTo(first);
  }

  @Test
  void theControllersLatestWordCountsButNeverLengthensTheCommandLines() {
    time.set(ofSeconds(600), ofSeconds(30), 5);
    time.setLeft(WHITE, ofSeconds(2), 2);
    assertThat(allowed(WHITE)).isEqualTo(ofMillis(850));
    GameClock clock = GameClock.of(ofSeconds(9), ZERO);
    time.setExact(ofMillis(20), clock);
    assertThat(allowed(WHITE)).isEqualTo(ofMillis(20));
    Budget own = time.limit(Budget.time(ofMillis(5)), position, WHITE);
    assertThat(own.timeLimit()).hasValue(ofMillis(5));
    assertThat(own.clock()).hasValue(clock);
    time.set(ZERO, ofSeconds(1), 0);
    assertThat(time.limit(Budget.unlimited(), position, WHITE).timeFor(position)).isEmpty();
  }

  private Duration allowed(Colour colour) {
    return time.limit(Budget.unlimited(), position, colour).timeFor(position).orElseThrow();
  }
}
