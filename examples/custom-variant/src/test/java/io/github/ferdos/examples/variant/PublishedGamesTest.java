package io.github.ferdos.examples.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.check.RulesContract;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hex, Othello and Yavalath. */
class PublishedGamesTest {
  private static final Variants VARIANTS = Variants.load();

  private static Position play(String game) {
    return Position.parse(game, VARIANTS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "othello"})
  void eachStartsWithBlack(String id) {
    assertThat(VARIANTS.get(id).start().toMove()).isEqualTo(Colour.BLACK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "othello", "yavalath"})
  void eachKeepsTheContract(String id) {
    RulesContract.of(VARIANTS.get(id)).check();
  }

  @Test
  void yavalathIsPlayedOnAHexagonAndSaysItsGoal() {
    assertThat(play("yavalath").legalMoves()).hasSize(61);
    assertThat(Briefing.of(play("yavalath")).goal()).startsWith("Four in a row wins");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> play("yavalath 6"))
        .withMessageContaining("odd square");
  }

  @Test
  void othelloHasItsKnownNumbersOfGames() {
    Cursor cursor = play("othello").cursor();
    assertThat(IntStream.rangeClosed(1, 8).mapToLong(plies -> games(cursor, plies)))
        .containsExactly(4L, 12L, 56L, 244L, 1_396L, 8_200L, 55_092L, 390_216L);
  }

  private static long games(Cursor cursor, int plies) {
    int[] moves = cursor.newMoveArray();
    int count = cursor.legalMoves(moves);
    long games = plies == 1 ? count : 0;
    for (int i = 0; i < count && plies > 1; i++) {
      cursor.play(moves[i]);
      games += games(cursor, plies - 1);
      cursor.undo();
    }
    return games;
  }

  @ParameterizedTest
  @ValueSource(strings = {"white", "black", ""})
  void aSideThatCannotMoveOnADiagramPasses(String side) {
    Position position = play("othello 4 XO../..../..../.... " + side);
    assertThat(position.isOver()).isFalse();
    assertThat(position).hasToString("othello 4x4 XO../..../..../.... black");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "5", "6x5", "2x4"})
  void othelloRefusesABoardWithNoMiddle(String size) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> play("othello " + size))
        .withMessageContaining("even sides");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/reference.tsv", delimiter = '\t', numLinesToSkip = 1)
  void theSolverAgreesWithTheReference(
      String size, String moves, String winner, String plies, String keep, String best, String id) {
    Position position = play(id + " " + size + " " + moves);
    Solution solution = Solver.create().analyse(position, Budget.unlimited());
    Optional<Colour> won = solution.value().winner();
    assertThat(solution.value())
        .hasToString(winner.equals("draw") ? winner : winner + " wins in " + plies + " plies");
    assertThat(names(solution.bestMoves().stream())).isEqualTo(best);
    Stream<Move> keeping =
        position.legalMoves().stream()
            .filter(move -> solution.moveValues().get(move).winner().equals(won));
    assertThat(names(keeping)).isEqualTo(keep);
  }

  private static String names(Stream<Move> moves) {
    return moves.map(move -> move.cell().toString()).collect(Collectors.joining(" "));
  }
}
