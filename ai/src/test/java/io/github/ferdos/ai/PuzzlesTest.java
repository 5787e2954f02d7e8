package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Maps;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzlesTest {
  private static final Budget SEEDED = Budget.unlimited().withSeed(1);

  @Tag("slow")
  @ParameterizedTest
  @MethodSource(TestGames.SMALL)
  void minimaxWinsEachPuzzleInItsPliesByItsFirstMoveAlone(Position start) {
    Minimax minimax = new Minimax();
    int found = 0;
    for (int plies = 1; plies <= 4; plies++) {
      for (Puzzle puzzle : Puzzles.find(start, plies, SEEDED.withSteps(2000)).limit(3).toList()) {
        Position at = puzzle.position();
        Value win = Value.win(at.toMove(), OptionalInt.of(plies));
        assertThat(minimax.value(at)).as("%s", puzzle).isEqualTo(win);
        assertThat(Maps.filterValues(minimax.moves(at), win::equals))
            .containsOnlyKeys(puzzle.solution().get(0));
        assertThat(puzzle.hint().move()).isEqualTo(puzzle.solution().get(0));
        assertThat(puzzle.hint().value()).isEqualTo(win);
        for (Move move : puzzle.solution()) {
          assertAcceptsJustTheMovesThatWinInTime(puzzle, at, minimax);
          assertThat(minimax.moves(at)).containsEntry(move, minimax.value(at));
          at = at.play(move);
        }
        assertThat(at.winner()).isEqualTo(win.winner());
        found++;
      }
    }
    assertThat(found).isPositive();
  }

  private static void assertAcceptsJustTheMovesThatWinInTime(
      Puzzle puzzle, Position at, Minimax minimax) {
    int left = puzzle.position().ply() + puzzle.plies() - at.ply();
    minimax
        .moves(at)
        .forEach(
            (move, value) ->
                assertThat(puzzle.accepts(at.play(move)))
                    .isEqualTo(
                        value.winner().equals(Optional.of(puzzle.position().toMove()))
                            && value.plies().orElseThrow() <= left));
  }

  @Test
  void anAttemptAtAnotherPositionIsRefused() {
    Position start = Fixtures.start("normal", "5");
    Puzzle puzzle = Puzzles.find(start, 3, SEEDED).findFirst().orElseThrow();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> puzzle.accepts(start))
        .withMessageContaining("does not go on from");
  }

  @Test
  void anInterruptNeverRejectsARightAnswer() {
    Puzzle puzzle =
        Puzzles.find(Fixtures.start("normal", "5"), 7, SEEDED).findFirst().orElseThrow();
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(CancellationException.class)
          .isThrownBy(() -> puzzle.accepts(puzzle.position()));
    } finally {
      Thread.interrupted();
    }
  }

  @Tag("slow")
  @Test
  void anAnswerIsSeldomAForcedBlock() {
    assertThat(Puzzles.find(Fixtures.start("normal", "5"), 5, SEEDED).limit(10))
        .filteredOn(puzzle -> puzzle.hint().reason().equals(Hint.Reason.BLOCKS))
        .hasSizeLessThan(3);
  }

  @Test
  void aSmallBoardGivesEachOfItsPuzzlesOnceUpToSymmetryAndThenEnds() {
    Position start = Fixtures.start("normal", "3");
    Minimax minimax = new Minimax();
    List<Position> level = List.of(start);
    List<Board> all = new ArrayList<>();
    while (!level.isEmpty()) {
      Set<Board> seen = new HashSet<>();
      level =
          level.stream()
              .flatMap(at -> at.legalMoves().stream().map(at::play))
              .filter(at -> !at.isOver() && seen.add(at.board().canonical()))
              .toList();
      for (Position at : level) {
        Value win = Value.win(at.toMove(), OptionalInt.of(1));
        if (Maps.filterValues(minimax.moves(at), win::equals).size() == 1) {
          all.add(at.board().canonical());
        }
      }
    }
    assertThat(Puzzles.find(start, 1, SEEDED).map(p -> p.position().board().canonical()))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(all);
  }

  @Test
  void aLengthThatNoWinHasGivesNoPuzzles() {
    assertThat(Puzzles.find(Fixtures.start("normal", "2"), 2, SEEDED)).isEmpty();
    assertThat(Puzzles.find(Fixtures.start("normal", "5"), 99, SEEDED)).isEmpty();
  }

  @Tag("slow")
  @Test
  void aSeedRepeatsThePuzzlesAndAnotherChangesThem() {
    Position start = Fixtures.start("normal", "5");
    List<List<Puzzle>> runs =
        IntStream.of(1, 1, 2)
            .mapToObj(seed -> Puzzles.find(start, 5, SEEDED.withSeed(seed)).limit(10).toList())
            .toList();
    assertThat(runs.get(0)).hasSize(10).isEqualTo(runs.get(1)).isNotEqualTo(runs.get(2));
  }

  @Test
  void aRecordOpensAtThePuzzleAndHoldsTheSolution() {
    Puzzle puzzle =
        Puzzles.find(Fixtures.start("normal", "5"), 3, SEEDED).findFirst().orElseThrow();
    GameRecord record = puzzle.toRecord();
    assertThat(record.position()).isEqualTo(puzzle.position());
    Position solved = puzzle.position().play(puzzle.solution());
    assertThat(record.continuations(solved.undo())).containsExactly(solved);
  }
}
