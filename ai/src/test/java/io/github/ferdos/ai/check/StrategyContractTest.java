package io.github.ferdos.ai.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each broken player here is a sound one with one fault. */
class StrategyContractTest {
  private static final Variants VARIANTS = Variants.load();
  private static final List<Ruleset> NORMAL = List.of(VARIANTS.get("normal"));

  /** For the checks that are not about time, so that a busy machine cannot fail them. */
  private static final Duration AMPLE = Duration.ofSeconds(10);

  private static Move first(Position position) {
    return position.legalMoves().get(0);
  }

  private static StrategyContract contract(Strategy player) {
    return StrategyContract.of(() -> player).withRulesets(NORMAL).withTolerance(AMPLE);
  }

  private static String failure(StrategyContract contract) {
    Throwable thrown = catchThrowable(contract::check);
    assertThat(thrown).isExactlyInstanceOf(AssertionError.class);
    return thrown.getMessage();
  }

  /** Returns the failure of a player that dawdles whenever it gets this kind of call. */
  private static String failureIfLate(Predicate<Budget> when) {
    Duration tolerance = Duration.ofMillis(250);
    Strategy player =
        (position, budget) -> {
          if (when.test(budget)) {
            Uninterruptibles.sleepUninterruptibly(tolerance.plusMillis(20));
          }
          return first(position);
        };
    return failure(contract(player).withTolerance(tolerance));
  }

  @Test
  void anIllegalOpeningUnderThePieRuleFails() {
    Strategy player =
        new Strategy() {
          @Override
          public Move choose(Position position, Budget budget) {
            return first(position);
          }

          @Override
          public Move chooseOpening(Position position, int plies, Budget budget) {
            return Move.parse("y25=b");
          }
        };

    assertThat(failure(contract(player))).contains("not a legal move", "pie rule");
  }

  static Stream<String> builtIn() {
    return Strategies.load().all().stream().map(StrategyProvider::id);
  }

  @ParameterizedTest
  @MethodSource("builtIn")
  void everyBuiltInPlayerPasses(String id) {
    Strategies players = Strategies.load();
    StrategyContract.of(() -> players.create(id)).withTolerance(AMPLE).check();
  }

  @Test
  void aLambdaThatNeverSearchesPasses() {
    contract((position, budget) -> first(position)).check();
  }

  @Test
  void playingATakenCellFailsWithTheSeedAndTheGame() {
    Strategy player = (position, budget) -> Move.of(Cell.parse("a1"), position.toMove());
    assertThat(failure(contract(player).withSeed(42)))
        .matches(
            "it chose a1=w, which is not a legal move \\(seed 42; budget: .*; game: normal 4x3 a1 ..\\)");
  }

  @Test
  void everyVariantFoundIsPlayed() {
    // Only in the handicap set-up is a stone not the mover's own.
    Strategy player = (position, budget) -> Move.of(first(position).cell(), position.toMove());
    contract(player).check();
    assertThat(failure(StrategyContract.of(() -> player).withTolerance(AMPLE)))
        .contains("not a legal move", "game: handicap");
  }

  @Test
  void havingNoMoveOnAnEmptyBudgetFails() {
    Strategy player =
        (position, budget) -> budget.stepLimit().orElse(1) == 0 ? null : first(position);
    assertThat(failure(contract(player))).contains("returned null", "budget: 0 steps");
  }

  @Test
  void throwingFailsAndKeepsTheCause() {
    Error cause = new StackOverflowError("too deep");
    Strategy player =
        (position, budget) -> {
          throw cause;
        };
    assertThatThrownBy(contract(player)::check)
        .hasMessageContaining("it failed: java.lang.StackOverflowError: too deep")
        .hasCause(cause);
  }

  @Test
  void overrunningTheStepLimitFails() {
    Strategy player =
        (position, budget) -> Strategies.random().choose(position, budget.withSteps(100));
    assertThat(failure(contract(player))).contains("overran its step limit", "budget: 0 steps");
  }

  @Test
  void overrunningTheTimeLimitFails() {
    assertThat(failureIfLate(budget -> budget.timeLimit().isPresent()))
        .contains("does not heed its time limit");
  }

  @Test
  void ignoringCancellationFails() {
    Predicate<Budget> endless =
        budget -> budget.timeLimit().isEmpty() && budget.stepLimit().isEmpty();
    assertThat(failureIfLate(endless.and(budget -> !Thread.currentThread().isInterrupted())))
        .contains("does not heed cancellation");
  }

  @Test
  void ignoringAnInterruptFails() {
    assertThat(failureIfLate(budget -> Thread.currentThread().isInterrupted()))
        .contains("does not heed an interrupt");
  }

  @Test
  void clearingTheInterruptFlagFails() {
    Strategy player =
        (position, budget) -> Thread.interrupted() ? position.legalMoves().get(1) : first(position);
    assertThat(failure(contract(player))).contains("cleared the thread's interrupt flag");
  }

  @Test
  void ignoringTheSeedFails() {
    Random own = new Random(7);
    Strategy player =
        (position, budget) -> position.legalMoves().get(own.nextInt(position.legalMoves().size()));
    assertThat(failure(contract(player))).contains("its seed does not repeat");
  }

  @Test
  void aPlayerThatNeverReturnsFailsAndDoesNotHangTheCheck() {
    Semaphore never = new Semaphore(0);
    Strategy player =
        (position, budget) -> {
          never.acquireUninterruptibly();
          return first(position);
        };
    assertThat(failure(contract(player).withTolerance(Duration.ofMillis(5))))
        .contains("did not return within 100 ms");
    never.release();
  }

  @Test
  void everyInstanceIsClosed() {
    AtomicInteger made = new AtomicInteger();
    AtomicInteger closed = new AtomicInteger();
    Supplier<Strategy> factory =
        () -> {
          made.incrementAndGet();
          return new Strategy() {
            @Override
            public Move choose(Position position, Budget budget) {
              return first(position);
            }

            @Override
            public void close() {
              closed.incrementAndGet();
            }
          };
        };
    StrategyContract.of(StrategyProvider.of("test", factory)).withTolerance(AMPLE).check();
    assertThat(closed.get()).isPositive().isEqualTo(made.get());
  }

  @Test
  void aCheckWithNoGameToPlayIsRefused() {
    StrategyContract contract = StrategyContract.of(Strategies::random);
    assertThatIllegalArgumentException()
        .isThrownBy(contract.withRulesets(List.of())::check)
        .withMessageContaining("no variant");
    assertThatIllegalArgumentException()
        .isThrownBy(
            contract.withRulesets(List.of(VARIANTS.get("handicap"))).withSize(Size.of(2))::check)
        .withMessageContaining("2x2");
  }
}
