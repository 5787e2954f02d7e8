package io.github.ferdos.ai.match;

import static io.github.ferdos.ai.match.MatchTest.gamesOf;
import static io.github.ferdos.ai.match.MatchTest.randomPlayers;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.Watchdog.RunningTime;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTest {
  private static final Position START = Variants.load().get("normal").start();

  @Test
  void aSearchGetsTheLesserOfItsTimeLimitAndItsShareOfTheClock() {
    // White has at most 13 moves, so 63 ms are held back.
    Budget budget = clock(ofMillis(13_063), ofMillis(100));
    assertThat(budget.timeFor(START)).hasValue(ofMillis(1100));
    assertThat(budget.withTime(ofSeconds(1)).timeFor(START)).hasValue(ofSeconds(1));
    assertThat(budget.withTime(ofHours(1)).timeFor(START)).hasValue(ofMillis(1100));
    assertThat(budget.withoutClock().timeFor(START)).isEmpty();
    assertThat(clock(ofMillis(40), ofHours(1)).start(START).step()).isFalse();
    assertThat(clock(ofHours(100), ZERO).start(START).step()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "5, 10000, 0, 1",
    "5, 200, 1000, 1",
    "9, 1000, 10, 1",
    "25, 5000, 0, 1",
    "25, 10000, 0, 5"
  })
  void theSharesLastAGameThatFillsTheBoardAndUseMostOfTheClock(
      int side, long time, long more, long leastForAMove) {
    Variant endless = Variant.of("endless", (board, move, mover) -> Optional.empty());
    Position position = Ruleset.of(endless).start(Board.empty(Size.of(side)));
    GameClock clock = GameClock.of(ofMillis(time), ofMillis(more));
    Duration thought = ZERO;
    for (; !position.isOver(); position = position.play(position.legalMoves().get(0))) {
      if (position.ply() % 2 == 0) {
        Duration share = Budget.unlimited().withClock(clock).timeFor(position).orElseThrow();
        thought = thought.plus(share);
        Duration taken = Comparators.max(share.plusMillis(1), ofMillis(leastForAMove));
        clock = clock.afterMove(taken); // It throws if the flag falls.
      }
    }
    assertThat(thought).isGreaterThan(ofMillis(time * 8 / 10));
  }

  @Test
  void eachMoveIsChargedAndThenEarnsTheIncrement() {
    List<Budget> given = new ArrayList<>();
    Strategy slow =
        (position, budget) -> {
          given.add(budget);
          Uninterruptibles.sleepUninterruptibly(ofMillis(5));
          return position.legalMoves().get(0);
        };
    Budget budget = clock(ofHours(1), ofHours(10));
    randomPlayers(START)
        .player("a", () -> slow)
        .player("b", () -> slow)
        .games(1)
        .budget(budget)
        .build()
        .play();
    assertThat(given.subList(0, 2)).allMatch(first -> first.clock().equals(budget.clock()));
    assertThat(given.get(0).timeLimit()).isEqualTo(budget.timeFor(START));
    assertThat(given.get(2).clock().orElseThrow().remaining())
        .isBetween(ofHours(10), ofHours(11).minusMillis(5));
  }

  @Test
  void aPlayerThatOverrunsItsClockLosesOnTimeWhetherItMovesOrMustBeStopped() {
    Strategy stuck =
        (position, budget) -> {
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
          return position.legalMoves().get(0);
        };
    Strategy prompt = (position, budget) -> position.legalMoves().get(0);
    for (Strategy player : List.of(stuck, prompt)) {
      Match match =
          Match.builder(START)
              .player("a", () -> player)
              .player("b", () -> player)
              .games(1)
              .budget(clock(Duration.ofNanos(1), ofHours(1)))
              .build();
      assertThat(gamesOf(match).get(0).toSgf()).contains("RE[B+T]");
      Score score = match.play().score("a");
      assertThat(List.of(score.lossesOnTime(), score.forfeits())).containsExactly(1L, 1L);
    }
  }

  @Test
  void aClockOfIncrementsAloneStartsWithOne() {
    List<Budget> given = new ArrayList<>();
    Strategy first =
        (position, budget) -> {
          given.add(budget);
          return position.legalMoves().get(0);
        };
    Match.selfPlay(START, () -> first).games(1).budget(clock(ZERO, ofHours(1))).build().play();
    assertThat(given.get(0).clock()).hasValue(GameClock.of(ofHours(1), ofHours(1)));
  }

  @Test
  void aPauseOfTheProcessCostsAClockNextToNothing() {
    Iterator<Duration> readings =
        List.of(ZERO, ofMillis(10), ofHours(1), ofHours(1).plusMillis(3)).iterator();
    RunningTime time =
        new RunningTime(
            new Ticker() {
              @Override
              public long read() {
                return readings.next().toNanos();
              }
            });
    assertThat(List.of(time.read(), time.read(), time.read()))
        .map(Duration::ofNanos)
        .containsExactly(ofMillis(10), ofMillis(60), ofMillis(63));
  }

  @Test
  void aClockWithNoTimeIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> GameClock.of(ofMillis(-1), ZERO));
    assertThatIllegalArgumentException().isThrownBy(() -> GameClock.of(ZERO, ofMillis(-1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Match.builder(START).budget(clock(ZERO, ZERO)))
        .withMessageContaining("above zero");
  }

  private static Budget clock(Duration time, Duration increment) {
    return Budget.unlimited().withClock(GameClock.of(time, increment));
  }
}
