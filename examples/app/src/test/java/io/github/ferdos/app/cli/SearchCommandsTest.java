package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands move, solve and count, and the options that every command shares. */
class SearchCommandsTest {
  @TempDir Path folder;

  @Test
  void solveDrawsEachCellsValueAndABestLine() {
    assertThat(Run.of("solve --size 4x3 a1 d3 a2 d2 b1").out())
        .contains(
            "black to move", " 2   O ", "  -2", "result: ", "best moves: b2", "best line: b2 ");
  }

  @Test
  void solvePrintsItsJsonKeys() {
    JsonObject full = Run.of("solve --board x/x0/0 --json").json().get(0);
    assertThat(full.toString()).startsWith("{\"winner\":\"black\",\"plies\":8,\"best\":[\"a1\",");
    assertThat(full.get("nodes").getAsLong()).isPositive();
    assertThat(Run.of("solve --winner-only --json --size 4x3").out())
        .startsWith("{\"winner\":\"draw\",\"plies\":null,\"nodes\":");
    assertThat(Run.of("solve --variant misere --size 7 --steps 100 --json").out())
        .startsWith("{\"winner\":\"unknown\",\"plies\":null,\"best\":[],");
  }

  @Test
  void theSideToMoveCanBeGivenWithADiagram() {
    assertThat(Run.of("solve --board x/x0/0 --to-move Black --winner-only").out())
        .contains("black wins");
    assertThat(Run.of("solve --size 9 --to-move black --winner-only").out()).contains("black wins");
  }

  @Test
  void countPrintsOneRowForEachPly() {
    assertThat(Run.of("count --size 3 --json").json())
        .hasSize(10)
        .last()
        .hasToString("{\"ply\":9,\"perft\":\"311040\",\"classes\":2}");
    assertThat(Run.of("count --size 25 --depth 2").out().lines().skip(3))
        .containsExactly("  2          2  390000");
  }

  @Test
  void moveReportsItsSteps() {
    assertThat(Run.of("move A1,e1;a2 e2 b1 d4").out()).isEqualToIgnoringNewLines("b2");
    for (String threads : List.of("", " --threads 2", " --threads 2 --player mcts:exploration=1")) {
      JsonObject answer =
          Run.of("move --variant misere --size 7 --steps 300 --json a1" + threads).json().get(0);
      assertThat(answer.get("steps").getAsLong()).isEqualTo(300);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size\tmoves\n5\ta1 e1 a2 e2 b1 d4\n4x3\tc1 a1 c2 a2 d1\n",
        "\uFEFFSize\tMoves\tNote\r\n\r\n5x5\t\"A1, E1, A2, E2, B1, D4\"\tx\r\n\t\t\r\n 4X3 \tc1 a1 c2 a2 d1",
        "# puzzles\r5\ta1 e1 a2 e2 b1 d4\t\r4x3\tc1 a1 c2 a2 d1\r"
      })
  void aFileOfPositionsGetsOneAnswerForEachRow(String content) throws IOException {
    Path file = Files.writeString(folder.resolve("p.tsv"), content);
    assertThat(Run.of("move --positions", file).out().lines()).containsExactly("b2", "d2");
  }

  @Test
  void aRowsVariantHoldsUnlessTheCommandNamesOne() throws IOException {
    String table = "size,moves,variant\n3,a1 b1 a2 b2,\"shapes:shape=line3,gravity=yes\"\n3,a1,\n";
    Path file = Files.writeString(folder.resolve("p.csv"), table);
    assertThat(Run.of("solve --positions", file).out().lines().map(line -> line.substring(0, 4)))
        .containsExactly("whit", "draw");
    assertThat(Run.of("solve --variant normal --positions", file).out()).startsWith("draw");

    Files.writeString(file, table.replace("\"", ""));
    Run.of("solve --positions", file).assertRefused("line 2", "put the variant in quotes");
    Files.writeString(file, table.replace("shapes", "shaeps"));
    Run.of("solve --positions", file).assertRefused("line 2", "shaeps", "give --variant");
  }

  @Test
  void anEmptyFileIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("p.tsv"), "\uFEFF\r\n");
    Run.of("solve --positions", file).assertRefused("p.tsv\" is empty");
  }

  @Test
  void aBadRowIsNamedBeforeAnySearch() throws IOException {
    Path file = Files.writeString(folder.resolve("p.tsv"), "5\ta1\n\n5\ta1 a1\n");
    Run run = Run.of("solve --positions", file);
    run.assertRefused("p.tsv, line 3", "move 2", "taken");
    assertThat(run.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          slove                             | unknown command "slove"; choose from
          solve --varaint misere            | unknown option "--varaint"; solve takes
          solve --variant miser             | choose from connect-four, gomoku, handicap
          solve --size 26                   | "26" is not a size
          solve --time 5                    | "5" is not a time
          solve --steps -1                  | "-1" is negative
          solve --threads 0                 | --threads "0"
          solve --board xq                  | "q"
          solve --board xxxx --size 3       | does not fit on a 3x3 board
          solve --to-move red               | "red" is not a colour
          solve --positions missing.tsv     | "missing.tsv": no such file
          solve --positions p.tsv a1        | cannot be combined
          count --depth -1                  | "-1" is negative
          move --player mtcs                | choose from easy, greedy
          move --player mcts:c=1            | valid options: exploration
          move a1 e1 a2 e2 b1 e3 b2         | the game is over (white wins
          move --variant handicap --size 2  | too small
          """)
  void badInputIsOneLineThatNamesTheCause(String line, String message) {
    Run.of(line).assertRefused(message);
  }
}
