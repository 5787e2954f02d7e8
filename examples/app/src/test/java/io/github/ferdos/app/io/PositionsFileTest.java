package io.github.ferdos.app.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Streams;
import io.github.ferdos.app.cli.Run;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionsFileTest {
  private static final Ruleset NORMAL = Variants.load().get("normal");
  private static final List<String> POSITIONS = List.of("normal 5x5 c3 b2", "normal 4x3");

  @TempDir Path folder;

  private List<String> read(byte[] content) throws IOException {
    Path file = Files.write(folder.resolve("p.csv"), content);
    return Streams.stream(PositionsFile.read(file, named -> NORMAL, Variants.load(), any -> {}))
        .map(entry -> entry.position().toString())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size,moves\n5,c3 b2\n4x3,\n",
        "5,\"c3,b2\"\n4x3",
        "\uFEFF\"Size\";\"Moves\"\r\n\"5\";\"c3; b2\"\r\n\"4x3\";\"\"\r\n",
        "size;moves\n5;c3, b2\n4x3;",
        "sep=;\nPuzzles, week 3;;\n;;\n\nsize;moves;best\n5;c3 b2;a1\n;;\n4x3;;\n",
        "Size matters; a study,,\n5x5,,\n,size,moves\n,5,c3 b2\n,4x3,\n",
        "#,moves,size of prize,size\n1,c3 b2,9,5\n2,,9,4x3\n",
        "size,moves,note\n5,c3 b2,\"two\nlines, \"\"quoted\"\"\"\n4x3,,\n",
        "size, moves\n5, \"c3, b2\"\nsize, moves\n4x3, \n",
        "size\tmoves\tnote\n5\tc3,b2\t\"two\nlines\"\n4x3\n",
        "size\tmoves\tnote\n5\tc3 b2\t\"\n4x3\t\t\"\n",
        "# size, then \"moves\n5\tc3 b2\n# try c3, b2 next\n#\n4x3\t\t\n",
        "name,size,moves\nSize test,5,c3 b2\nsize,4x3,\n",
        "id,size,moves\n#1,5,c3 b2\n# a comment, with a comma\n#2,4x3,\n",
        ",size,moves\n0,5,c3 b2\n1,4x3,\n",
        "size,moves,board,to move,family,note\n5,c3 b2,//..o/.x,white,Normal,misere is harder\n4x3,,..../....,W,,normal: easy\n",
        "5, or so;;\nsize;moves\n5;c3, b2\n4x3\n",
      })
  void aTableReadsTheSameHoweverItWasSaved(String table) throws IOException {
    assertThat(read(table.getBytes(UTF_8))).isEqualTo(POSITIONS);
  }

  @Test
  void aFailedFormulaIsNoComment() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("size,moves\n#N/A,\n5,c3\n".getBytes(UTF_8)))
        .withMessageContaining("line 2: \"#N/A\"");
  }

  @ParameterizedTest
  @CsvSource({"solve, \\n", "move, \\r\\n", "analyse, \\r"})
  void anAnswerInJsonNamesItsRowsLine(String command, String lineEnd) throws IOException {
    String table = "Title\n\nsize,moves,note\n3,a1,\"two\nlines\"\n# next\n\n3,b2";
    Path file = folder.resolve("p.csv");
    Files.writeString(file, table.replace("\n", lineEnd.translateEscapes()));

    assertThat(Run.of(command + " --steps 9 --json --positions", file).json())
        .map(answer -> answer.get("row").getAsInt())
        .containsExactly(4, 8);
    assertThat(Run.of(command + " --steps 9 --json c3").out()).doesNotContain("row");
  }

  @Test
  void aByteOrderMarkNamesTheEncoding() throws IOException {
    assertThat(read("5\tc3 b2\r\n4x3\r\n".getBytes(UTF_16))).isEqualTo(POSITIONS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5,c3,b2                               | line 1: "b2" may be a further move
          size;moves;;/5;c3;b2;                 | line 2: "b2" may be a further move
          size,moves,note/5,c3,b2,easy          | line 2: "easy" may be a further move
          Title//size,moves,note/5,a1,"a/b"/5,q | line 6: move 1, "q"
          board,moves/5,c3                      | line 1: "board" is not a size
          5 c3 b2                               | a table has the columns size and moves
          size,moves/5,"c3/5,b2                 | a quote that is never closed
          size,name,opening/5,,c3 b2            | line 1: no column is headed "moves"
          size,move 1,move 2/5,c3,b2            | line 1: no column is headed "moves"
          size,moves,move 2/5,c3,b2             | line 2: "b2" may be a further move
          size,moves,Moves/5,c3,b2              | line 1: the headings [moves, Moves]
          size\tmoves/5\ta1 e1\te2 b1           | line 2: "e2 b1" may be a further move
          5,c3,misere                           | line 1: "misere" may be
          size,moves/#REF!,#REF!/5,c3           | line 2: "#REF!"
          5,b2/#2,5,c3                          | line 2: "#2"
          size,moves/5,c3/#2,4453               | line 3: "#2"
          size,moves/#5,c3/5,c3                 | line 2: "#5"
          size,moves/5,c3/moves,size/b2,5       | line 3: "moves" is not a size
          5,b2/size,moves/5,c3                  | line 1: a position stands above the header
          size,moves,game/4,a1,Misère           | line 2: the column "game" names the rules Misère
          size,moves,as/5,a1,handicap:stones=1  | the column "as" names the rules
          variant,rules,size,moves/,misere,4,a1 | the column "rules" names the rules misere
          size,moves,board/3,a1,"x../.../o.."   | the column "board" has a diagram
          size,moves,To move/3,a1,White         | the column "To move" says White
          size,moves                            | holds no positions
          ;;/;;                                 | is empty
          """)
  void aRefusalNamesTheLineAndTheMistake(String table, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(table.replace('/', '\n').getBytes(UTF_8)))
        .withMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"variant", "rules", "Ruleset"})
  void aRowIsAnsweredUnderItsRules(String heading) throws IOException {
    Path file = Files.writeString(folder.resolve("p.csv"), heading + ",size,moves\nmisere,4,a1 b2");
    String solve = "solve --winner-only --threads 1 ";

    assertThat(Run.of(solve + "--positions", file))
        .isEqualTo(Run.of(solve + "misere 4 a1 b2"))
        .isNotEqualTo(Run.of(solve + "normal 4 a1 b2"));
  }

  @Test
  void aRowThatNamesItsVariantMayHaveAnyOtherWordBesideIt() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("p.csv"), "variant,size,moves,difficulty\nmisere,4,a1 b2,normal");
    String solve = "solve --winner-only --threads 1 ";

    assertThat(Run.of(solve + "--positions", file)).isEqualTo(Run.of(solve + "misere 4 a1 b2"));
  }

  @Test
  void theCommandsVariantSettlesWhatAnUnreadColumnLeavesInDoubt() throws IOException {
    Path file = Files.writeString(folder.resolve("p.csv"), "game,size,moves\nmisere,3,a1");

    for (String command : List.of("solve --positions", "match random random --size 3 --openings")) {
      Run.of(command, file).assertRefused("line 2", "\"game\"", "--variant");
      assertThat(Run.of(command, file, "--variant", "normal").exit()).isZero();
    }
  }
}
