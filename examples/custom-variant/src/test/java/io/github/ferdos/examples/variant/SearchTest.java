package io.github.ferdos.examples.variant;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The library's searches must be right in these variants, be they shapes or code. */
class SearchTest {
  private static final Variants VARIANTS = Variants.load();

  /** A result for White: 100 less the plies to a win, its negative for a loss, 0 for a draw. */
  private static final class Minimax {
    private record Key(Board board, Colour toMove) {}

    private final Map<Key, Integer> known = new HashMap<>();

    int score(Position position) {
      if (position.isOver()) {
        return position.winner().map(side -> side == Colour.WHITE ? 100 : -100).orElse(0);
      }
      Key key = new Key(position.board(), position.toMove());
      if (!known.containsKey(key)) {
        IntStream scores = position.legalMoves().stream().mapToInt(move -> score(position, move));
        known.put(
            key, (position.toMove() == Colour.WHITE ? scores.max() : scores.min()).orElseThrow());
      }
      return known.get(key);
    }

    int score(Position position, Move move) {
      int after = score(position.play(move));
      return after - Integer.signum(after);
    }
  }

  private static Position randomGame(String id, Size size, Random random) {
    Position position = VARIANTS.get(id).start(size);
    while (!position.isOver()) {
      position =
          position.play(position.legalMoves().get(random.nextInt(position.legalMoves().size())));
    }
    return position;
  }

  private static List<Move> winsInOne(Position position) {
    return position.legalMoves().stream()
        .filter(move -> position.play(move).winner().equals(Optional.of(position.toMove())))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"squares", "hip", "gravity", "double", "tally", "wild"})
  void theSolverAgreesWithPlainMinimax(String id) {
    Random random = new Random(1);
    Set<Integer> results = new HashSet<>();
    // Whole games on 3x3, and the last plies on boards where more can happen.
    for (Map.Entry<Size, Integer> entry :
        List.of(Map.entry(Size.of(3), 9), Map.entry(Size.of(4, 3), 7), Map.entry(Size.of(4), 6))) {
      Minimax minimax = new Minimax();
      Solver solver = Solver.create();
      for (int game = 0; game < 12; game++) {
        for (Position at = randomGame(id, entry.getKey(), random);
            at.ply() > 0 && at.board().emptyCells().size() < entry.getValue(); ) {
          at = at.undo();
          results.add(Integer.signum(assertSolved(at, solver, minimax)));
        }
      }
    }
    assertThat(results).as("wins for each side, and draws").containsOnly(-1, 0, 1);
  }

  private static int assertSolved(Position position, Solver solver, Minimax minimax) {
    int score = minimax.score(position);
    Solution solution = solver.solve(position, Budget.unlimited());
    assertThat(solution.value().winner())
        .as("%s", position)
        .isEqualTo(
            score == 0 ? Optional.empty() : Optional.of(score > 0 ? Colour.WHITE : Colour.BLACK));
    assertThat(solution.value().plies())
        .as("%s", position)
        .isEqualTo(score == 0 ? OptionalInt.empty() : OptionalInt.of(100 - Math.abs(score)));
    assertThat(solution.bestMoves())
        .as("%s", position)
        .isEqualTo(
            position.legalMoves().stream()
                .filter(move -> minimax.score(position, move) == score)
                .toList());
    return score;
  }

  @ParameterizedTest
  @ValueSource(strings = {"squares", "gravity", "double", "tally", "wild"})
  void mctsTakesAWinInOne(String id) {
    Random random = new Random(2);
    List<Position> chances =
        Stream.generate(() -> randomGame(id, Size.of(5), random).undo())
            .limit(30)
            .filter(position -> !winsInOne(position).isEmpty())
            .toList();
    assertThat(chances)
        .isNotEmpty()
        .allSatisfy(position -> assertThat(mcts(position)).isIn(winsInOne(position)));
  }

  /** No move of hip wins on the spot; the nearest thing is one that leaves only losing replies. */
  @Test
  void mctsTakesTheMoveThatLeavesNoSafeReplyInHip() {
    Random random = new Random(3);
    int chances = 0;
    for (int game = 0; game < 200; game++) {
      Position position = randomGame("hip", Size.of(4), random).undo().undo();
      List<Move> wins =
          position.legalMoves().stream().filter(move -> mustLose(position.play(move))).toList();
      if (!wins.isEmpty() && wins.size() < position.legalMoves().size()) {
        Position after = position.play(mcts(position));
        assertThat(Integer.signum(new Minimax().score(after)))
            .as("%s", after)
            .isEqualTo(position.toMove() == Colour.WHITE ? 1 : -1);
        chances++;
      }
    }
    assertThat(chances).isPositive();
  }

  private static boolean mustLose(Position position) {
    return !position.isOver()
        && position.legalMoves().stream()
            .allMatch(move -> position.play(move).winner().isPresent());
  }

  private static Move mcts(Position position) {
    return Strategies.mcts().choose(position, Budget.steps(2000).withSeed(1));
  }

  static Stream<String> players() {
    return Strategies.load().all().stream().map(StrategyProvider::id);
  }

  @ParameterizedTest
  @MethodSource("players")
  void everyBuiltInPlayerKeepsItsContractInThemAll(String id) {
    Strategies players = Strategies.load();
    StrategyContract.of(() -> players.create(id))
        .withSize(Size.of(5, 4))
        .withTolerance(Duration.ofSeconds(10))
        .check();
  }
}
