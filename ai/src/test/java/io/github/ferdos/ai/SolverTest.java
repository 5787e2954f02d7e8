package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.base.Splitter;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class SolverTest {
  private static final Budget NO_LIMIT = Budget.unlimited();

  /** These live across all the cases, so their tables are reused and changed over too. */
  private static final List<Solver> SOLVERS =
      List.of(
          Solver.create(),
          Solver.builder().maxMemory(0).build(),
          Solver.builder().threads(3).build());

  @Provide
  Arbitrary<Position> endings() {
    return Arbitraries.oneOf(Endings.ofRectangles(8), Endings.ofShapes(8), Endings.ofTweaks(8));
  }

  @Property(seed = "1", tries = 400)
  void theSolverAgreesWithPlainMinimax(@ForAll("endings") Position position, @ForAll long seed) {
    Minimax minimax = new Minimax();
    Value value = minimax.value(position);
    Map<Move, Value> moves = minimax.moves(position);
    Symmetry claim =
        List.of(Symmetry.NONE, Symmetry.MIRROR, Symmetry.SQUARE, Symmetry.PERMUTATIONS)
            .get(Math.floorMod(seed, 4));
    claim =
        position.ruleset().rules() instanceof RectangleRules
            ? claim
            : position.ruleset().rules().symmetry();
    for (Position asked : List.of(position, Fixtures.disguise(position, claim))) {
      for (Solver solver : SOLVERS) {
        assertThat(solver.solveWinner(asked, NO_LIMIT).value().winner()).isEqualTo(value.winner());
        Solution solution = solver.analyse(asked, NO_LIMIT);
        assertThat(solution.value()).isEqualTo(value);
        assertThat(solution.moveValues()).containsExactlyEntriesOf(moves);
        assertThat(solution.bestMoves())
            .isEqualTo(moves.keySet().stream().filter(m -> moves.get(m).equals(value)).toList());
        Position end = position;
        for (Move move : solution.bestLine()) {
          assertThat(minimax.moves(end).get(move)).isEqualTo(minimax.value(end));
          end = end.play(move);
        }
        assertThat(end.isOver()).isTrue();
      }
    }
  }

  @Property(seed = "2")
  void whatASmallBudgetProvesIsTrue(@ForAll("endings") Position position, @ForAll long seed) {
    Minimax minimax = new Minimax();
    int steps = Math.floorMod(seed, 60);
    Solution solution = Solver.create().analyse(position, Budget.steps(steps));
    assertThat(solution.nodes()).isLessThanOrEqualTo(steps);
    assertNoGuess(solution.value(), minimax.value(position));
    minimax
        .moves(position)
        .forEach((move, truth) -> assertNoGuess(solution.moveValues().get(move), truth));
    assertThat(solution.bestMoves())
        .isIn(List.of(), Solver.create().solve(position, NO_LIMIT).bestMoves());
  }

  private static void assertNoGuess(Value claimed, Value truth) {
    Value winnerOnly = truth.winner().map(w -> Value.win(w, OptionalInt.empty())).orElse(truth);
    assertThat(claimed).isIn(Value.UNKNOWN, winnerOnly, truth);
  }

  /** Too deep for minimax; the general engine shares none of the misère bounds, keys or pruning. */
  @ParameterizedTest
  @CsvSource({"5x5, 14", "6x6, 16", "7x7, 20", "8x8, 28", "9x3, 13", "9x5, 18"})
  void misereKnowledgeChangesNoValue(String size, int emptyCells) {
    for (int seed = 0; seed < 6; seed++) {
      Position position = Fixtures.fill(start("misere", size), emptyCells, new Random(seed));
      Position disguised = Fixtures.disguise(position, Symmetry.NONE);
      assertThat(Solver.create().solve(position, NO_LIMIT).toString())
          .isEqualTo(Solver.create().solve(disguised, NO_LIMIT).toString());
    }
  }

  @Test
  void positionsThatDifferOnlyInTheLastMoveAreNotConfused() {
    Rules followTheLine =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r));
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return Stream.concat(board.moves(WHITE).stream(), board.moves(BLACK).stream())
                .filter(
                    move ->
                        last == null
                            || move.cell().row() == last.cell().row()
                            || (move.cell().column() == last.cell().column()
                                && move.colour() != last.colour()))
                .toList();
          }

          @Override
          public Symmetry symmetry() {
            return Symmetry.MIRROR;
          }
        };
    Position start = Ruleset.of(Variant.of("line", followTheLine)).start(Size.of(4, 3));
    Solver solver = Solver.create();
    Minimax minimax = new Minimax();
    for (int seed = 0; seed < 12; seed++) {
      Position position = Fixtures.fill(start, 8, new Random(seed));
      assertThat(solver.analyse(position, NO_LIMIT).moveValues())
          .isEqualTo(minimax.moves(position));
    }
  }

  @Test
  void threadsShareAHardSolveAndLeaveNoneBehind() throws InterruptedException {
    Set<Thread> helpers = ConcurrentHashMap.newKeySet();
    Budget watched =
        NO_LIMIT.withCancellation(
            () -> {
              helpers.add(Thread.currentThread());
              return false;
            });
    Solver solver = Solver.builder().threads(4).maxMemory(1 << 20).build();
    assertThat(solver.solve(start("misere", "5"), watched).value())
        .hasToString("black wins in 23 plies");
    helpers.remove(Thread.currentThread());
    assertThat(helpers).isNotEmpty();
    for (Thread helper : helpers) {
      helper.join(10_000);
      assertThat(helper.isAlive()).isFalse();
    }
  }

  @Test
  void aTableServesQueriesBeforeAndAfterTheSetUp() {
    Position start = start("misere-set-up", "4");
    Solver reused = Solver.create();
    for (String moves : List.of("", "a1 b2", "a1", "a1 b2 c3", "")) {
      Position position = start.play(moves);
      assertThat(reused.analyse(position, NO_LIMIT).moveValues())
          .isEqualTo(Solver.create().analyse(position, NO_LIMIT).moveValues());
    }
  }

  @Test
  void aTableDoesNotServeABoardWithOtherBlockedLines() {
    Solver reused = Solver.create();
    assertThat(reused.solve(start("misere", "4"), NO_LIMIT).value().plies()).hasValue(15);
    assertThat(reused.solve(blocked("misere", "4", "a1 a2 a3 a4"), NO_LIMIT).value().isDraw())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "misere, 5, 6x5, f1 f2 f3 f4 f5",
    "misere, 5, 5x6, a2 b2 c2 d2 e2",
    "normal, 9, 9, e5",
    "handicap, 5, 6x5, a1 a2 a3 a4 a5"
  })
  void blockedCellsCostAboutWhatThePlainBoardDoes(
      String variant, String plainSize, String size, String holes) {
    Solution plain = Solver.create().solveWinner(start(variant, plainSize), NO_LIMIT);
    // A hole makes its row and its column unlike the rest, so there are more moves to try.
    Budget little = Budget.steps(4 * plain.nodes());
    assertThat(Solver.create().solveWinner(blocked(variant, size, holes), little).value())
        .isEqualTo(plain.value());
  }

  private static Position blocked(String variant, String size, String holes) {
    Position start = start(variant, size);
    Board board = start.board();
    for (String hole : Splitter.on(' ').split(holes)) {
      board = board.withBlocked(Cell.parse(hole));
    }
    return start.ruleset().start(board);
  }

  @Test
  void aFailureOnAnotherThreadReachesTheCaller() {
    Thread caller = Thread.currentThread();
    Budget failing =
        NO_LIMIT.withCancellation(
            () -> {
              if (!Thread.currentThread().equals(caller)) {
                throw new IllegalStateException("from a helper");
              }
              return false;
            });
    assertThatIllegalStateException()
        .isThrownBy(() -> Solver.builder().threads(2).build().solve(start("misere", "7"), failing))
        .withMessage("from a helper");
  }

  @Test
  void aLaterQueryReusesTheTable() {
    Solver solver = Solver.create();
    Position position = start("misere", "5").play("c3 b2");
    long first = solver.solve(position, NO_LIMIT).nodes();
    assertThat(solver.solve(start("misere", "5").play("a1 e5"), NO_LIMIT).nodes())
        .isLessThan(first / 100);
  }

  @Test
  void aLongSolveShowsProgressAndCanBeCancelled() {
    LongAdder nodes = new LongAdder();
    Budget budget = NO_LIMIT.withStepCounter(nodes).withCancellation(() -> nodes.sum() >= 5000);
    Solution solution = Solver.create().solve(start("misere", "7"), budget);
    assertThat(solution.value()).hasToString("unknown");
    assertThat(solution.value().isKnown()).isFalse();
    assertThat(solution.bestMoves()).isEmpty();
    assertThat(solution.nodes()).isBetween(5000L, 5100L);
  }

  @ParameterizedTest
  @CsvSource({
    "6x5, '', black wins",
    "25x24, m12, black wins",
    "8x8, a1 h8 c2 f7, black wins",
    "8x7, a1 h1 c2, black wins",
    "7x7, '', unknown",
    "8x8, a1 b1 b2 c2, unknown",
    "6x4, '', unknown"
  })
  void aMirrorDecidesMisereWithNoSearchWhereNoDrawExists(String size, String moves, String value) {
    assertThat(
            Solver.create().solveWinner(start("misere", size).play(moves), Budget.steps(0)).value())
        .hasToString(value);
  }

  @Test
  void aFinishedGameHasItsResultAndNoMoves() {
    Position over = start("normal", "5").play("a1 e1 a2 e2 b1 e3 b2");
    assertThat(Solver.create().analyse(over, NO_LIMIT)).hasToString("white wins");
    assertThat(Solver.create().solve(over, NO_LIMIT).value().plies()).hasValue(0);
    assertThat(Census.of(over).classes()).isZero();
    assertThatIllegalStateException().isThrownBy(() -> Census.of(over).next());
  }
}
