package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProofCommandsTest {
  @TempDir Path folder;

  private Path proof() {
    return folder.resolve("game.proof");
  }

  private int python() throws InterruptedException {
    try {
      return new ProcessBuilder("python3", "../proof-checker/check_proof.py", proof().toString())
          .redirectOutput(Redirect.DISCARD)
          .redirectError(Redirect.DISCARD)
          .start()
          .waitFor();
    } catch (IOException missing) {
      assumeTrue(false, "python3 is not installed");
      throw new AssertionError(missing);
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "normal 5x5, white",
    "handicap 5x5, black",
    "handicap:stones=1 3x3 a1, draw",
    "misere 5x3, black",
    "misere 4x3 #.../..X./O..# white d2, draw",
    "normal 3x3 a1 a2 c1 b2 a3 c2 c3, white"
  })
  void bothCheckersAcceptAProofAndAgreeOnChangedOnes(String position, String winner)
      throws Exception {
    JsonObject solved = Run.of("solve --json " + position + " --proof", proof()).json().get(0);
    JsonObject verified = Run.of("verify --json", proof()).json().get(0);
    assertThat(verified.get("position").getAsString()).isEqualTo(position);
    assertThat(verified.get("winner").getAsString()).isEqualTo(winner);
    assertThat(verified.get("entries")).isEqualTo(solved.get("entries"));
    assertThat(python()).isZero();
    String text = Files.readString(proof());
    List<MatchResult> words =
        Pattern.compile("\\b[a-e][1-5]\\b|(?<=>)\\d+|(?<=/)[a-e]+")
            .matcher(text)
            .results()
            .toList();
    Random random = new Random(1);
    for (int i = 0; i < 4; i++) {
      MatchResult old = words.get(random.nextInt(words.size()));
      String other = words.get(random.nextInt(words.size())).group();
      Files.writeString(
          proof(), text.substring(0, old.start()) + other + text.substring(old.end()));
      assertThat(python()).as("%s for %s", other, old).isEqualTo(Run.of("verify", proof()).exit());
    }
  }

  @Test
  void aFailureNamesItsPosition() throws IOException {
    Run.of("solve --winner-only --proof", proof());
    String text = Files.readString(proof());
    Files.writeString(proof(), text.replaceFirst("(?m)^1 .*\n", ""));
    Run run = Run.of("verify", proof());
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).containsPattern("\"normal 5x5 [a-e][1-5]\".*missing");
  }

  @Test
  void theResultIsPrintedThoughItsProofCannotBeFinished() {
    Run run = Run.of("solve misere 6x6 --winner-only --steps 1000 --json --proof", proof());
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("\"winner\":\"black\"", "\"entries\":null");
    assertThat(run.err()).contains("no proof was written: the budget ran out");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void whatIsNoProofIsNeitherVerifiedNorReplaced() throws IOException {
    Run.of("verify", proof()).assertRefused("no such file");
    Files.writeString(proof(), "notes");
    Run.of("verify", proof()).assertRefused("not a proof");
    Run.of("solve --proof", proof()).assertRefused("--force");
    Run.of("solve --within 3 --proof", proof()).assertRefused("--within");
    assertThat(proof()).hasContent("notes");
  }

  @Test
  void aProofOfAnotherGameThanTheOneNamedIsRefused() {
    Run.of("solve --size 4 --proof", proof());
    assertThat(Run.of("verify --variant normal --size 4", proof()).exit()).isZero();
    Run.of("verify --variant misere", proof()).assertRefused("proof of \"normal 4x4\"");
    Run.of("verify --size 5", proof()).assertRefused("proof of \"normal 4x4\"");
  }
}
