package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Size;
import java.nio.FloatBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NetworkTest {
  private static final Position OPEN = Fixtures.start("shapes:shape=line5", "9x7").play("c3 e4");

  private static Mcts player(Network network, int batch) {
    return Mcts.builder().network(network, batch).build();
  }

  private static Network constant(float logit, float value) {
    return (planes, count, size) ->
        Network.Output.of(filled(count * 2 * size.area(), logit), filled(count, value));
  }

  private static float[] filled(int length, float number) {
    float[] numbers = new float[length];
    Arrays.fill(numbers, number);
    return numbers;
  }

  @ParameterizedTest
  @MethodSource({TestGames.SMALL, TestGames.AWKWARD})
  void thePlanesAreWhatTheRulesSay(Position start) {
    TestGames.positions(start, 20)
        .forEach(at -> assertThat(Network.planes(at)).as("%s", at).isEqualTo(plainPlanes(at)));
  }

  private static float[] plainPlanes(Position at) {
    Board board = at.board();
    Colour me = at.toMove();
    Colour other = me.opposite();
    float[] planes = new float[10 * board.size().area()];
    for (Cell cell : board.size().cells()) {
      boolean[] marks = {
        board.stoneAt(cell).equals(Optional.of(me)),
        board.stoneAt(cell).equals(Optional.of(other)),
        board.isBlocked(cell),
        at.legalMoves().contains(Move.of(cell, me)),
        at.legalMoves().contains(Move.of(cell, other)),
        ends(at, Move.of(cell, me), me),
        ends(at, Move.of(cell, me), other),
        ends(at, Move.of(cell, other), other),
        ends(at, Move.of(cell, other), me),
        me == Colour.WHITE
      };
      for (int plane = 0; plane < marks.length; plane++) {
        int row = plane * board.size().rows() + cell.row();
        planes[row * board.size().columns() + cell.column()] = marks[plane] ? 1 : 0;
      }
    }
    return planes;
  }

  private static boolean ends(Position at, Move move, Colour winner) {
    Rules rules = at.ruleset().rules();
    return at.board().isEmpty(move.cell())
        && rules
            .outcome(rules.after(at.board().with(move), move, move.colour()), move, move.colour())
            .flatMap(Outcome::winner)
            .equals(Optional.of(winner));
  }

  @ParameterizedTest
  @MethodSource({TestGames.SMALL, TestGames.AWKWARD})
  void itProvesWhatMinimaxDoesWhateverTheNetworkSays(Position start) {
    Minimax minimax = new Minimax();
    Mcts player = player(TestGames.NONSENSE, 16);
    for (Position at : TestGames.positions(start, 3).toList()) {
      Analysis analysis = player.analyse(at, Budget.steps(300_000).withSeed(1));
      assertThat(analysis.moves().get(0).value().isKnown()).as("%s", at).isTrue();
      Map<Move, Value> truth = minimax.moves(at);
      for (Analysis.RatedMove move : analysis.moves()) {
        if (move.value().isKnown()) {
          assertThat(move.value().winner()).as("%s", at).isEqualTo(truth.get(move.move()).winner());
        }
      }
      assertThat(analysis.policy().keySet())
          .allMatch(move -> truth.get(move).winner().equals(minimax.value(at).winner()));
    }
  }

  /** The network knows the truth, so a wrong sign would make a short search avoid the wins. */
  @Test
  void valuesKeepTheirSignWhenASideMovesTwice() {
    Position start = TestGames.whiteMovesThriceAndNeedsTheCorner();
    Network wantsTheCorner =
        (planes, count, size) -> {
          float[] values = new float[count];
          for (int i = 0; i < count; i++) {
            int from = i * Network.PLANES * size.area();
            boolean white = planes[from + 9 * size.area()] == 1;
            boolean has = planes[from + (white ? 0 : size.area())] == 1;
            values[i] = has == white ? 0.9f : -0.9f;
          }
          return Network.Output.of(new float[count * 2 * size.area()], values);
        };
    for (Position at : List.of(start, start.play("b2"), start.play("b2 c3"))) {
      Analysis analysis = player(wantsTheCorner, 4).analyse(at, Budget.steps(600).withSeed(1));
      assertThat(analysis.score()).isGreaterThan(0.3);
    }
  }

  @Test
  void aPriorLeadsToItsOwnCellAndColour() {
    Position wild = TestGames.wild(Size.of(6, 4)).play("a1=w");
    Network likesOneMove =
        (planes, count, size) -> {
          float[] policy = filled(count * 2 * size.area(), Float.NEGATIVE_INFINITY);
          policy[size.area() + size.columns() + 4] = 0;
          return Network.Output.of(policy, new float[count]);
        };
    assertThat(player(likesOneMove, 1).choose(wild, Budget.steps(1)))
        .isEqualTo(Move.of(Cell.parse("e2"), Colour.WHITE));
  }

  @ParameterizedTest
  @CsvSource({"32, 1", "8, 4"})
  void batchesFillWithDifferentLeaves(int batch, int threads) {
    List<Integer> counts = new CopyOnWriteArrayList<>();
    List<FloatBuffer> seen = Collections.synchronizedList(new ArrayList<>());
    Network watched =
        (planes, count, size) -> {
          counts.add(count);
          int length = planes.length / count;
          for (int i = 0; i < count; i++) {
            seen.add(FloatBuffer.wrap(Arrays.copyOfRange(planes, i * length, (i + 1) * length)));
          }
          return TestGames.NONSENSE.evaluate(planes, count, size);
        };
    Mcts player = Mcts.builder().network(watched, batch).threads(threads).build();
    Analysis analysis = player.analyse(OPEN, Budget.steps(1600).withSeed(1));
    assertThat(analysis.steps()).isEqualTo(1600);
    assertThat(counts).allMatch(count -> count <= batch).hasSizeLessThan(1600 / batch + 12);
    // Two orders of moves may still reach one position.
    assertThat(seen.stream().distinct().count()).isBetween(1400L, 1600L);
    assertThat(player.analyse(OPEN, Budget.steps(1600).withSeed(1))).isEqualTo(analysis);
  }

  @Test
  void aFullTreeSearchesOn() {
    Mcts small = Mcts.builder().network(TestGames.NONSENSE, 8).maxMemory(0).build();
    assertThat(small.analyse(OPEN, Budget.steps(2000)).steps()).isEqualTo(2000);
  }

  @Test
  void symmetricMovesDivideTheirVisitsInThePolicy() {
    Position start = Fixtures.start("misere", "7x7").play("a1");
    Analysis analysis = Mcts.create().analyse(start, Budget.steps(300).withSeed(1));
    Map<Move, Double> policy = analysis.policy();
    assertThat(policy.values().stream().mapToDouble(share -> share).sum())
        .isCloseTo(1, within(1e-9));
    Analysis.RatedMove apart =
        analysis.moves().stream()
            .filter(move -> move.move().equals(start.parseMove("d4")))
            .findFirst()
            .orElseThrow();
    assertThat(policy.get(apart.move())).isCloseTo(apart.visits() / 36.0 / 300, within(1e-9));
  }

  @Test
  void wrongOutputsAreNamed() {
    Map.<Network, String>of(
            constant(0, Float.NaN),
            "the value NaN",
            constant(0, 2),
            "the value 2.0",
            constant(Float.NaN, 0),
            "NaN for a logit",
            constant(Float.POSITIVE_INFINITY, 0),
            "Infinity for a logit",
            (planes, count, size) -> Network.Output.of(new float[63], new float[count]),
            "63 logits",
            (planes, count, size) -> Network.Output.of(new float[126], new float[2]),
            "2 values for a batch of 1")
        .forEach(
            (network, words) ->
                assertThatIllegalStateException()
                    .isThrownBy(() -> player(network, 8).choose(OPEN, Budget.steps(10)))
                    .withMessageContaining(words));
    assertThatIllegalStateException()
        .isThrownBy(() -> Mcts.builder().network(constant(0, 0), 1).evaluator(cursor -> 0));
  }

  @Test
  void itKeepsTheContract() {
    StrategyProvider provider =
        new StrategyProvider() {
          @Override
          public String id() {
            return "network";
          }

          @Override
          public Strategy create(Options options) {
            return Mcts.builder().network(TestGames.NONSENSE, 8).threads(2).build();
          }
        };
    StrategyContract.of(provider).withTolerance(Duration.ofSeconds(10)).check();
  }
}
