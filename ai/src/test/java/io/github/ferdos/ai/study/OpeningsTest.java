package io.github.ferdos.ai.study;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.study.OpeningFinder.Calibration;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningsTest {
  private static final Examiner EXAMINER = Examiner.create();
  private static final Budget BUDGET = Budget.steps(2000).withSeed(1);

  @ParameterizedTest
  @CsvSource({
    "shapes:shape=line3 3x3, 2",
    "shapes:shape=line3 4x3, 3",
    "normal 4x4, 4",
    "normal 5x5, 2"
  })
  void onASmallBoardTheyAreExactlyTheDraws(String game, int plies) {
    Position start = game(game);
    Solver solver = Solver.create();
    Stream<Position> all = Stream.of(start);
    for (int ply = 0; ply < plies; ply++) {
      all = all.flatMap(position -> position.legalMoves().stream().map(position::play));
    }
    List<Board> draws =
        all.filter(position -> solver.solveWinner(position, Budget.unlimited()).value().isDraw())
            .map(OpeningsTest::canonical)
            .distinct()
            .toList();

    List<Opening> found = EXAMINER.openings(start, plies, 1000, BUDGET);

    assertThat(found).allMatch(opening -> opening.isProvedDraw() && opening.score() == 0);
    assertThat(found)
        .extracting(opening -> canonical(opening.position()))
        .containsExactlyInAnyOrderElementsOf(draws);
  }

  @Test
  void elsewhereTheMostEvenComeFirstAndRepeatOnAnyNumberOfThreads() {
    Position start = game("shapes:shape=line4,gravity=yes 8x7");

    List<Opening> found = EXAMINER.openings(start, 4, 5, BUDGET);

    assertThat(found).hasSize(5).allMatch(opening -> opening.position().ply() == 4);
    assertThat(found.stream().map(opening -> Math.abs(opening.score())).toList())
        .isSorted()
        .allMatch(score -> score < 0.2);
    assertThat(EXAMINER.withThreads(3).openings(start, 4, 5, BUDGET)).hasToString(found.toString());
  }

  @Test
  void thereAreNoneIfEveryGameEndsSooner() {
    assertThat(EXAMINER.openings(game("shapes:shape=line2 6x6"), 30, 1, BUDGET)).isEmpty();
  }

  @Test
  void gamesMoveTheScoreThatCountsAsEven() {
    Calibration calibration = new Calibration();
    assertThat(calibration.expectedResult(0.1)).isEqualTo(0.1);

    for (int i = 0; i < 200; i++) {
      calibration.add(0, i % 4 == 0 ? -1 : 1);
      calibration.add(-0.2, i % 4 == 0 ? 1 : -1);
    }

    assertThat(calibration.expectedResult(-0.1)).isBetween(-0.02, 0.02);
    assertThat(calibration.expectedResult(0)).isBetween(0.45, 0.5);
    assertThat(calibration.expectedResult(0.9)).isEqualTo(1);
  }

  private static Board canonical(Position position) {
    return position.canonicalTransform().apply(position.board());
  }

  private static Position game(String line) {
    return Position.parse(line, Variants.load());
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"shapes:shape=xx./.xx 13x13, 2", "'shapes:shape=line4,losing=xx/x. 6x6 b4 c4', 1"})
  void aForcedWinIsNotOfferedHoweverEvenItLooks(String game, int plies) {
    for (Opening opening :
        EXAMINER.openings(game(game), plies, 3, Budget.steps(30_000).withSeed(1))) {
      Analysis second = Mcts.create().analyse(opening.position(), Budget.steps(5000).withSeed(2));
      assertThat(second.moves().get(0).value().winner()).as("%s", opening).isEmpty();
    }
  }

  @Test
  void anUnevenGameHasNoEvenOpening() {
    Rules mostlyWhite =
        (board, move, mover) ->
            board.isFull()
                ? Optional.of(Outcome.win(board.hashCode() % 50 == 0 ? Colour.BLACK : Colour.WHITE))
                : Optional.empty();
    Position start = Ruleset.of(Variant.of("uneven", mostlyWhite)).start(Size.of(6));
    assertThat(EXAMINER.openings(start, 2, 3, BUDGET)).isEmpty();
  }
}
