package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Note;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands analyse, solve --within, review and puzzles. */
class AnalysisCommandsTest {
  private static final Variants VARIANTS = Variants.load();
  private static final Position GAME =
      Position.parse("shapes:shape=line3 3x3 b2 a2 a1 c3 c1 b1 a3", VARIANTS);

  @TempDir Path folder;

  @Test
  void analyseListsEveryMoveBestFirst() {
    JsonObject answer = Run.of("analyse --json --steps 100 a1 e5 a2 e4 b1 d3").json().get(0);
    assertThat(answer.keySet()).containsExactly("score", "line", "steps", "moves");
    assertThat(answer.toString()).startsWith("{\"score\":1.0,\"line\":[\"b2\"],");
    assertThat(answer.getAsJsonArray("moves")).hasSize(19);
    assertThat(answer.getAsJsonArray("moves").get(0).toString())
        .matches(
            "\\{\"move\":\"b2\",\"score\":1.0,\"visits\":\\d+,\"proved\":\"win\",\"guess\":false}");
    assertThat(Run.of("analyse --json --steps 50 misere 7x7 a1").out())
        .contains("\"steps\":50,", "\"proved\":null");
    assertThat(Run.of("analyse --steps 100 a1 e5 a2 e4 b1").out())
        .contains(" for Black after ", "line: b2", "  loss");
  }

  @Test
  void analyseGivesNoScoreForAMoveThatWasHardlySearched() {
    assertThat(Run.of("analyse --steps 5000 --seed 1 normal 9x9 h9 e5 e9 c3 g6").out())
        .containsPattern("(?m)^e6 +\\? +\\d$")
        .doesNotContainPattern("(?m)\\d\\.\\d\\d +\\d$");
  }

  @Test
  void reviewPointsOutAThreatThatALostSideIgnored() {
    assertThat(Run.of("review --steps 100000 shapes:shape=line3 3x3 b2 a2 a1 b3 c3").out())
        .containsPattern("4\\. Black b3 +white wins +c3 holds out much longer");
  }

  @Test
  void solveWithinTellsNoWinFromAnUnknownOne() {
    assertThat(Run.of("solve --board x/x0/0 --within 8 --json").out())
        .startsWith("{\"winner\":\"black\",\"plies\":8,\"best\":[\"a1\",");
    assertThat(Run.of("solve --board x/x0/0 --within 7 --json").out())
        .startsWith("{\"winner\":\"none\",\"plies\":null,\"best\":[],");
    assertThat(Run.of("solve --size 3 --within 99 --winner-only --json").out())
        .startsWith("{\"winner\":\"none\",\"plies\":null,\"nodes\":");
    assertThat(Run.of("solve --within 30 --steps 50 --json misere 7x7").out())
        .startsWith("{\"winner\":\"unknown\",");
    assertThat(Run.of("solve --within 1 misere 25x25").out())
        .isEqualToIgnoringNewLines("nobody forces a win within 1 ply");
  }

  @Test
  void reviewAnswersForEachMoveAndSavesEveryGameWithItsOwnNotes() throws IOException {
    Position slip = GAME.start().play("b2 a2");
    String sgf = GameRecord.of(GAME).withNote(slip, Note.of("Mine [sic]")).toSgf().repeat(2);
    Path input = Files.writeString(folder.resolve("in.sgf"), sgf);
    Path output = folder.resolve("out.sgf");

    List<JsonObject> lines =
        Run.of("review --steps 100000 --json --input", input, "--output", output).json();
    assertThat(lines).hasSize(14);
    assertThat(lines.get(0))
        .hasToString(
            "{\"ply\":1,\"move\":\"b2\",\"mistake\":false,\"proved\":true,\"better\":null,\"longer\":null}");
    assertThat(lines.get(1).toString())
        .matches(".*\"mistake\":true,\"proved\":true,\"better\":\"[ac][13]\",\"longer\":null}");
    assertThat(RecordReader.of(VARIANTS).readAll(Files.readAllBytes(output)))
        .map(game -> game.note(slip))
        .hasSize(2)
        .allMatch(note -> note.comment().startsWith("Mine [sic]\n\nThis loses"))
        .allMatch(note -> note.judgement().orElseThrow() == Judgement.BAD);

    Run.of("review --input", input, "--output", input).assertRefused("--force");
    assertThat(input).hasContent(sgf);
    assertThat(Run.of("review --steps 100000 " + GAME).out())
        .contains("  2. Black a2?     white wins  This loses a game", "White wins with a3 b2 c1.");
  }

  @Test
  void solveAgreesWithEachPuzzle() {
    List<JsonObject> puzzles = Run.of("puzzles --plies 5 --count 3 --seed 1 --json").json();
    assertThat(puzzles).hasSize(3);
    for (JsonObject puzzle : puzzles) {
      assertThat(puzzle.keySet()).containsExactly("position", "solution");
      assertThat(puzzle.getAsJsonArray("solution")).hasSize(5);
      assertThat(Run.of("solve --json", puzzle.get("position").getAsString()).out())
          .contains("\"plies\":5,\"best\":[" + puzzle.getAsJsonArray("solution").get(0) + "]");
    }
  }

  @Tag("slow")
  @Test
  void threadsFindNoPuzzleTwiceAndASeedRepeatsThem() {
    // The board has few puzzles, so the threads soon find each other's.
    String line =
        "puzzles --variant shapes:shape=line3 --size 3 --plies 5 --count 5 --seed 1 --json";
    Run run = Run.of(line + " --threads 3");
    assertThat(run.json())
        .map(puzzle -> Position.parse(puzzle.get("position").getAsString(), VARIANTS))
        .map(position -> position.canonicalTransform().apply(position.board()))
        .hasSize(5)
        .doesNotHaveDuplicates();
    assertThat(run).isEqualTo(Run.of(line + " --threads 3")).isNotEqualTo(Run.of(line));
  }

  @Test
  void threadsReviewACollectionInItsOrder() throws IOException {
    String sgf = GameRecord.of(GAME).toSgf() + "(;SZ[2];W[aa])(;SZ[3];W[bb];B[aa])";
    Path input = Files.writeString(folder.resolve("in.sgf"), sgf);
    Run alone = Run.of("review --steps 100000 --seed 1 --input", input);
    assertThat(alone.out()).containsSubsequence("line3 3x3", "normal 2x2", "normal 3x3");
    assertThat(Run.of("review --steps 100000 --seed 1 --threads 3 --input", input))
        .isEqualTo(alone);
  }

  @Test
  void tooFewPuzzlesIsAFailureThatSaysSo() {
    Run run = Run.of("puzzles --size 2 --plies 3");
    assertThat(run.exit()).isOne();
    assertThat(run.err())
        .hasLineCount(1)
        .contains("found 0 of 10 puzzles of 3 plies in normal 2x2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve --within -1                  | --within "-1" is negative
          analyse a1 e1 a2 e2 b1 e3 b2       | the game is over
          review                             | give --input FILE
          review --input missing.sgf         | no such file
          review a1 --output game.png        | end the name with .sgf
          review a1 --output nowhere/out.sgf | cannot write
          review a1 --threads 0              | --threads "0"
          puzzles --threads 0                | --threads "0"
          puzzles --plies 0                  | --plies "0"
          puzzles --plies 4                  | the winner makes the last move
          puzzles --count -1                 | --count "-1"
          """)
  void badInputIsOneLineThatNamesTheCause(String line, String message) {
    Run run = Run.of(line);
    run.assertRefused(message);
    assertThat(run.out()).isEmpty();
  }
}
