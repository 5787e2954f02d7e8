package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FairnessCommandsTest {
  private static final String THREE = " --variant shapes:shape=line3 --steps 50 --seed 1";
  private static final String PIE = "match perfect greedy --swap 1 --games 4 --steps 9000 --seed 1";

  @TempDir Path folder;

  @Test
  void aStudyGivesSentencesFirstOrItsKeys() {
    String study = "study --size 4x3" + THREE;
    JsonObject json = Run.of(study + " --json").json().get(0);

    assertThat(Run.of(study).out()).startsWith("White wins in 7 plies with perfect play");
    assertThat(json.toString())
        .startsWith(
            "{\"variant\":\"shapes:shape=line3\",\"size\":\"4x3\",\"perfect\":\"white\","
                + "\"plies\":7,\"favours\":\"white\"");
    assertThat(json.get("skill").getAsDouble()).isBetween(0.0, 1.0);
    assertThat(json.getAsJsonArray("levels").get(2).getAsJsonObject().keySet())
        .contains("steps", "games", "white", "black", "draws");
  }

  @Test
  void aSweepPrintsEveryRowThenRanksAndReports() throws IOException {
    String sweep = "study --vary size=4,1,3" + THREE;
    Path report = folder.resolve("sweep.csv");

    List<JsonObject> rows = Run.of(sweep + " --json --report", report).json();
    Run text = Run.of(sweep + " --force --report", report);

    assertThat(rows).extracting(row -> row.has("error")).containsExactly(false, true, false);
    assertThat(text.out()).contains("cannot be played", "1     shapes:shape=line3 3x3  draw");
    assertThat(Files.readString(report)).startsWith("\uFEFFrank,variant,size").hasLineCount(4);
  }

  @Test
  void badSweepsAreRefusedBeforeAnyStudy() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.csv"), "mine");

    Run.of("study --vary colour=red").assertRefused("colour", "size");
    Run.of("study --vary size").assertRefused("NAME=A,B,C");
    Run.of("study --vary size=4,,5").assertRefused("missing");
    Run.of("study --vary size=4 --vary size=5").assertRefused("twice");
    Run.of("study --vary size=4,5,turn=2").assertRefused("--vary for each");
    Run.of("study --vary size=4 c3").assertRefused("--vary");
    Run.of("study --report", notes).assertRefused("notes.csv");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void noOpeningIsOfferedThatASolveOnTheSameStepsRefutes() {
    String game = " --variant othello --size 4 --steps 200 --seed 1";
    Run run = Run.of("openings --plies 4" + game);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("no even opening");
  }

  @Test
  void openingsAreABookForAMatch() throws IOException {
    String game = " --variant shapes:shape=line4,gravity=yes --size 7x6 --steps 2000 --seed 1";
    Run book = Run.of("openings --plies 3 --count 4" + game);
    Path file = Files.writeString(folder.resolve("book.txt"), book.out());

    assertThat(book.out()).hasLineCount(4);
    assertThat(Run.of("match random random --games 8 --json" + game + " --openings", file).json())
        .hasSize(1);
    assertThat(Run.of("openings --count 1 --json" + game).json().get(0).keySet())
        .contains("position", "score");
  }

  @Test
  void whereEveryOpeningIsLostItOffersNoneAndSaysSo() {
    Run run = Run.of("openings --plies 2");

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("found 0 of 10", "proved lost", "no even opening", "pie rule");
  }

  @Tag("slow")
  @Test
  void thePieRuleSurvivesResumingShardingAndIsolation() throws IOException {
    Path file = folder.resolve("match.sgf");
    Path shards = Files.createDirectory(folder.resolve("shards"));
    List<JsonObject> whole = Run.of(PIE + " --json --output", file).json();
    String games = Files.readString(file);
    Files.writeString(file, games.substring(0, games.length() * 2 / 3));
    for (int shard = 1; shard <= 2; shard++) {
      Run.of(PIE + " --json --shard " + shard + "/2 --output", shards.resolve(shard + ".sgf"))
          .json();
    }

    assertThat(whole.get(0).get("swaps").getAsInt()).isEqualTo(2);
    assertThat(Run.of(PIE + " --json --resume --output", file).json()).isEqualTo(whole);
    assertThat(Run.of(PIE + " --json --merge", shards).json()).isEqualTo(whole);
    assertThat(Run.of(PIE + " --json --isolate --threads 1").json()).isEqualTo(whole);
    Run.of(PIE.replace("--swap 1", "--swap 2") + " --resume --output", file)
        .assertRefused("--swap 1, not 2");
  }

  @Test
  void aComputerTakesTheBetterSideOfAPersonsOpening() {
    Run run = play("c3\nundo\nb2\n", "--black perfect --swap 1 --steps 100000");

    assertThat(run.out()).contains("The chooser takes White.", "White (O) is perfect");
    assertThat(run.out()).endsWith("Game so far: normal 5x5 b2" + System.lineSeparator());
  }

  @Test
  void aPersonChoosesASideAndMayTakeTheChoiceBack() {
    Run run = play("c3\nblack\nundo\nwhite\n", "--white greedy --swap 2 --seed 1");

    assertThat(run.out())
        .containsSubsequence(
            "2. Black plays",
            "choose a side first",
            "The chooser takes Black.",
            "3. White plays",
            "The chooser takes White.",
            "White (O) is human, Black (X) is greedy");
    Run.of("play --swap 1 c3 b2").assertRefused("too late");
  }

  private static Run play(String input, String options) {
    return Run.withInput(input, ("play " + options).split(" "));
  }
}
