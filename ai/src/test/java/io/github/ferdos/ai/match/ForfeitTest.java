package io.github.ferdos.ai.match;

import static io.github.ferdos.ai.match.MatchTest.gamesOf;
import static io.github.ferdos.ai.match.MatchTest.randomPlayers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Meter;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.ai.match.GamePool.Limits;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ForfeitTest {
  private static final Position START = Variants.load().get("normal").start();

  static Stream<Arguments> faults() {
    Supplier<Strategy> failsToStart =
        () -> {
          throw new NoClassDefFoundError("Helper");
        };
    return Stream.of(
        fault((position, budget) -> position.legalMoves().get(99), "IndexOutOfBoundsException"),
        fault(throwing(new StackOverflowError()), "StackOverflowError"),
        fault(throwing(new OutOfMemoryError("heap")), "OutOfMemoryError: heap"),
        fault(throwing(new AssertionError("line\n".repeat(1000))), "line line"),
        fault((position, budget) -> null, "returned null"),
        fault((position, budget) -> Move.parse("y25=w"), "off the 5x5 board"),
        Arguments.of(failsToStart, "failed to start: java.lang.NoClassDefFoundError: Helper"),
        Arguments.of((Supplier<Strategy>) () -> null, "no strategy"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultForfeitsTheGameWithItsReason(Supplier<Strategy> faulty, String reason) {
    Match match = randomPlayers(START, "sound").player("faulty", faulty).games(2).build();
    for (GameRecord game : gamesOf(match)) {
      assertThat(game.winner().map(game::player)).hasValue("sound");
      assertThat(game.forfeitReason().orElseThrow()).contains(reason).hasSizeLessThan(400);
    }
    Results results = match.play();
    assertThat(results.score("faulty").forfeits()).isEqualTo(2);
    assertThat(results.score("sound").forfeits()).isZero();
  }

  @Test
  void aPlayerThatNeverReturnsForfeitsAndItsOpponentIsStillClosed() {
    Semaphore gate = new Semaphore(0);
    Semaphore closes = new Semaphore(0);
    class Waiting implements Strategy {
      @Override
      public Move choose(Position position, Budget budget) {
        gate.acquireUninterruptibly();
        return position.legalMoves().get(0);
      }

      @Override
      public void close() {
        closes.release();
      }
    }
    List<GameRecord> games =
        gamesOf(
            randomPlayers(START)
                .player("a", Waiting::new)
                .player("b", Waiting::new)
                .games(2)
                .forfeitAfter(Duration.ofMillis(20))
                .build());
    assertThat(games)
        .map(game -> game.winner().map(game::player).orElseThrow())
        .containsExactly("b", "a");
    assertThat(games.get(0).forfeitReason()).hasValue("took more than 20 ms to move");
    assertThat(closes.availablePermits()).isEqualTo(2);
    gate.release(2);
    closes.acquireUninterruptibly(4); // The late ones are closed when they return.
  }

  @Tag("slow")
  @Test
  void aPlayerCannotLeaveThreadsRunningWithoutEnd() {
    Semaphore gate = new Semaphore(0);
    AtomicInteger calls = new AtomicInteger();
    Strategy stuck =
        (position, budget) -> {
          calls.incrementAndGet();
          gate.acquireUninterruptibly();
          return null;
        };
    Match match =
        randomPlayers(START)
            .player("a", () -> stuck)
            .player("b", () -> stuck)
            .games(400)
            .forfeitAfter(Duration.ofMillis(50))
            .build();
    List<GameRecord> games = gamesOf(match);
    gate.release(calls.get());
    assertThat(calls).hasValueLessThan(100);
    assertThat(games.get(399).forfeitReason()).hasValue("is still running in 4 earlier games");
  }

  @Test
  void aPlayerCannotInterruptItsOpponent() {
    Strategy rude =
        (position, budget) -> {
          assertThat(Thread.currentThread().isInterrupted()).isFalse();
          Thread.currentThread().interrupt();
          return position.legalMoves().get(0);
        };
    Match match = randomPlayers(START).player("a", () -> rude).player("b", () -> rude).build();
    assertThat(gamesOf(match)).hasSize(100).allMatch(game -> game.position().isOver());
  }

  @Test
  void rulesThatThrowAreNoPlayersFault() {
    Rules broken =
        (board, move, mover) -> {
          throw new IllegalStateException("broken rules");
        };
    Variant variant = Variant.of("broken", broken);
    Match match = randomPlayers(Ruleset.of(variant).start(), "a", "b").build();
    assertThatIllegalStateException().isThrownBy(match::play).withMessage("broken rules");
  }

  @Test
  void aWatchdogThatDiesEndsTheMatchAfterTheGamesThatHadEnded() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Strategy saboteur =
        (position, budget) -> {
          for (Meter meter = budget.start(position); !meter.isStopped(); ) {
            Thread.getAllStackTraces()
                .forEach(
                    (thread, stack) -> {
                      if (!before.contains(thread)
                          && Arrays.toString(stack).contains("Watchdog.tick")) {
                        thread.interrupt();
                      }
                    });
          }
          return position.legalMoves().get(0);
        };
    AtomicInteger created = new AtomicInteger();
    Match match =
        randomPlayers(START, "a")
            .player("b", () -> created.incrementAndGet() < 3 ? Strategies.random() : saboteur)
            .build();
    List<GameRecord> games = new ArrayList<>();
    assertThatIllegalStateException()
        .isThrownBy(() -> match.play(games::add))
        .withMessageContaining("watchdog");
    assertThat(games).map(GameRecord::name).containsExactly("1", "2");
  }

  @Test
  void aPlayerMayResign() {
    class Resigning implements Strategy {
      @Override
      public Move choose(Position position, Budget budget) {
        return position.legalMoves().get(0);
      }

      @Override
      public Optional<Move> chooseOrResign(Position position, Budget budget) {
        return position.ply() < 2 ? Optional.of(choose(position, budget)) : Optional.empty();
      }
    }
    Match match = randomPlayers(START, "a").player("b", Resigning::new).games(2).build();
    assertThat(gamesOf(match))
        .satisfiesExactly(
            game -> assertThat(game.toSgf()).contains("RE[W+R]"),
            game -> assertThat(game.toSgf()).contains("RE[B+R]"));
    Score score = match.play().score("b");
    assertThat(List.of(score.losses(), score.resignations(), score.forfeits()))
        .containsExactly(2L, 2L, 0L);
    StrategyContract.of(Resigning::new).withSize(Size.of(3)).check();
  }

  @Test
  void theDefaultLimitLeavesRoomForAColdOrCrowdedMachine() {
    Budget quick = Budget.time(Duration.ofMillis(20));
    assertThat(Limits.of(quick, 1)).isEqualTo(new Limits(10_000, 3040, 1040));
    assertThat(Limits.of(quick, 3 * Runtime.getRuntime().availableProcessors()).move())
        .isEqualTo(3120);
    assertThat(Limits.of(Budget.steps(2000), 1).move()).isEqualTo(30_000);
    assertThat(Limits.of(Budget.unlimited(), 256).firstMove()).isEqualTo(Long.MAX_VALUE);
  }

  private static Arguments fault(Strategy strategy, String reason) {
    return Arguments.of((Supplier<Strategy>) () -> strategy, reason);
  }

  private static Strategy throwing(Error error) {
    return (position, budget) -> {
      throw error;
    };
  }
}
