package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers from independent programs. A quick share runs, or with -Dreference=all every row. */
class ReferenceTest {
  private static final boolean ALL = "all".equals(System.getProperty("reference"));

  private final Solver solver = Solver.builder().maxMemory(512 << 20).build();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "normal-small",
        "normal-5x5",
        "normal-large",
        "handicap-5x5",
        "misere-small",
        "misere-5x5",
        "misere-7x7"
      })
  void positionsHaveTheirReferenceValuesAndMoves(String file) {
    List<List<String>> rows = Fixtures.rows(file);
    assertThat(rows).isNotEmpty();
    for (int i = 0; i < rows.size(); i += ALL || rows.size() <= 30 ? 1 : 10) {
      List<String> row = rows.get(i);
      check(Fixtures.position(file, row), row.subList(2, 6));
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"shapes", "tweaks", "connect-four"})
  void shapePositionsHaveTheirReferenceValuesAndMoves(String file) {
    List<List<String>> rows = Fixtures.rows(file);
    assertThat(rows).isNotEmpty();
    for (int i = 0; i < rows.size(); i += ALL ? 1 : file.equals("connect-four") ? 50 : 5) {
      List<String> row = rows.get(i);
      String variant = file.equals("connect-four") ? "shapes:shape=line4,gravity=yes" : row.get(2);
      check(start(variant, row.get(0)).play(row.get(1)), row.subList(row.size() - 4, row.size()));
    }
  }

  static Stream<List<String>> published() {
    return Fixtures.rows("published").stream()
        .filter(row -> ALL || Size.parse(row.get(0)).area() < 28 || row.get(2).equals("white"));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("published")
  void emptyBoardsHaveTheirPublishedValues(List<String> row) {
    check(start(row.get(1), row.get(0)), List.of(row.get(2), row.get(3), "?", "?"));
  }

  /** Checks the winner, the plies, the moves that keep the result and the best ones. */
  private void check(Position position, List<String> expected) {
    boolean moves = !expected.get(3).equals("?");
    Solution solution = check(position, expected.get(0), expected.get(1), moves);
    if (moves) {
      List<Move> keeping =
          position.legalMoves().stream()
              .filter(m -> solution.moveValues().get(m).winner().equals(solution.value().winner()))
              .toList();
      assertThat(keeping).as("%s", position).isEqualTo(moves(position, expected.get(2)));
      assertThat(solution.bestMoves())
          .as("%s", position)
          .isEqualTo(moves(position, expected.get(3)));
    }
  }

  static Stream<List<String>> sizes() {
    return Fixtures.rows("values").stream()
        .filter(row -> ALL || !row.subList(0, 2).equals(List.of("misere", "7x5")));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("sizes")
  void emptyBoardsHaveTheirReferenceValues(List<String> row) {
    check(start(row.get(0), row.get(1)), row.get(2), row.get(3), true);
  }

  @Test
  void blackFindsTheOneWinningSetUp() {
    Position start = start("handicap", "5");
    Solution solution = check(start, "black", "12", true);
    Position setUp = start;
    for (Move move : solution.bestLine().subList(0, 4)) {
      setUp = setUp.play(move);
    }
    assertThat(setUp.board().canonical()).isEqualTo(Board.parse("x/x0/0", Size.of(5)).canonical());
  }

  @ParameterizedTest
  @ValueSource(strings = {"3x3", "4x3", "5x3", "6x3", "7x3", "4x4", "5x4", "5x5"})
  void perftAndClassesAreTheReferenceCounts(String size) {
    List<String> expected =
        Fixtures.rows("counts").stream()
            .filter(row -> row.get(0).equals(size))
            .map(
                row -> "ply %s: perft %s, %s classes".formatted(row.get(1), row.get(2), row.get(3)))
            .limit(ALL || Size.parse(size).area() < 20 ? 100 : 10)
            .toList();
    assertThat(expected).isNotEmpty();
    assertThat(
            Stream.iterate(Census.of(start("normal", size)), Census::next)
                .limit(expected.size())
                .map(Census::toString))
        .containsExactlyElementsOf(expected);
  }

  private Solution check(Position position, String winner, String plies, boolean everyMove) {
    String result = winner.equals("draw") ? winner : winner + " wins";
    Solution quick = solver.solveWinner(position, Budget.unlimited());
    assertThat(quick.value()).as("%s", position).hasToString(result);
    if (plies.equals("?")) {
      return quick;
    }
    Solution full =
        everyMove
            ? solver.analyse(position, Budget.unlimited())
            : solver.solve(position, Budget.unlimited());
    assertThat(full.value().winner()).isEqualTo(quick.value().winner());
    assertThat(full.value().plies())
        .as("%s", position)
        .isEqualTo(
            plies.equals("-") ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(plies)));
    return full;
  }

  private static List<Move> moves(Position position, String text) {
    return Splitter.on(' ').splitToStream(text).map(position::parseMove).sorted().toList();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"a1, white", "a2, white", "b2, white", "a3, black", "b3, black", "c3, black"})
  void squavaIsWonByThreeOfItsSixFirstMoves(String move, String winner) {
    check(start("shapes:shape=line4,losing=line3", "5").play(move), winner, "?", false);
  }
}
