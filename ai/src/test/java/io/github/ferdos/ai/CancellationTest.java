package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A user's rules may be slow, so a search that must stop asks them little more. */
class CancellationTest {
  private static final Size SIZE = Size.of(25);
  private static final int FEW_CALLS_A_CELL = 13 * SIZE.area();

  private final LongAdder calls = new LongAdder();
  private final Rules endless =
      (board, move, mover) -> {
        calls.increment();
        return Optional.empty();
      };
  private final Position start = Ruleset.of(Variant.of("endless", endless)).start(SIZE);

  static Stream<Named<BiConsumer<Position, Budget>>> searches() {
    Strategies players = Strategies.load();
    return Stream.concat(
        Stream.of(
            Named.of("solveWinner", (p, b) -> Solver.create().solveWinner(p, b)),
            Named.of("solve", (p, b) -> Solver.create().solve(p, b)),
            Named.of("solveWithin", (p, b) -> Solver.create().solveWithin(p, 9, b)),
            Named.of("Mcts.analyse", (p, b) -> Mcts.create().analyse(p, b)),
            Named.of("evaluator", Mcts.builder().evaluator(cursor -> 0).build()::choose),
            Named.of("AlphaBeta", AlphaBeta.of(cursor -> 0)::choose),
            Named.of("hint", Hint::of),
            Named.of("review", (p, b) -> Review.of(p.play("a1 b2 c3"), b)),
            Named.of("puzzles", (p, b) -> assertThat(Puzzles.find(p, 5, b)).isEmpty()),
            Named.of("analyse", (p, b) -> Solver.create().analyse(p, b))),
        Stream.of("greedy", "mcts", "perfect")
            .map(id -> Named.of(id, (p, b) -> players.create(id).choose(p, b))));
  }

  @ParameterizedTest
  @MethodSource("searches")
  void aCancelledSearchStopsWithinAFewCallsForEachCell(BiConsumer<Position, Budget> search) {
    for (int moment : List.of(0, 1, 5_000, 50_000)) {
      calls.reset();
      search.accept(start, Budget.unlimited().withCancellation(() -> calls.sum() >= moment));
      assertThat(calls.sum()).isBetween((long) moment, (long) moment + FEW_CALLS_A_CELL);
    }
  }

  @Test
  void soDoesAnAnalysisWithNoStepsToSpend() {
    assertThat(Solver.create().analyse(start, Budget.steps(0)).value().isKnown()).isFalse();
    assertThat(calls.sum()).isLessThan(FEW_CALLS_A_CELL);
  }
}
