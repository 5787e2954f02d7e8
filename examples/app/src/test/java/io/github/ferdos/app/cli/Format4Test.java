package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Release 0.4.0 wrote these files, of the classics and with fingerprints. Never write them anew.
 */
class Format4Test {
  private static final Path SAMPLES = Path.of("src/test/resources");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"games.sgf", "positions.txt"})
  void namedPointsPassesAndCapturesOpenWhole(String name) throws IOException {
    Path records = SAMPLES.resolve("records-0.4.0");

    assertThat(Run.of("show --json --input", records.resolve(name)).json())
        .map(game -> game.get("position").getAsString())
        .containsExactlyElementsOf(Files.readAllLines(records.resolve("positions.txt")));
    assertThat(Run.of("show --game 3 --input", records.resolve(name)).out())
        .contains("Pairs captured: White 1, Black 0");
  }

  @Test
  void aMatchWithAFingerprintResumes() throws IOException {
    String match = "match level:strength=3 random --variant pente --size 7 --games 4 --steps 50";
    String stored = Files.readString(SAMPLES.resolve("matches-0.4.0/pente.sgf"));
    String firstTwo = stored.substring(0, stored.lastIndexOf("(;", stored.indexOf("GN[3]")));
    Path file = Files.writeString(folder.resolve("match.sgf"), firstTwo);

    assertThat(Run.of(match + " --json --resume --output", file).out()).contains("\"games\":4,");
    assertThat(Files.readString(file)).startsWith(firstTwo).contains("GN[3]", "GN[4]");
  }

  @ParameterizedTest
  @CsvSource({"hex, black", "pente, white"})
  void proofsVerify(String game, String winner) {
    Run run = Run.of("verify", SAMPLES.resolve("proofs-0.4.0/" + game + ".proof"));

    assertThat(run.out()).startsWith(game).contains(winner + " wins, verified");
  }

  @Test
  void aJobFolderWithFingerprintsAndTablesGoesOn() throws IOException {
    try (Stream<Path> files = Files.list(SAMPLES.resolve("jobs-0.4.0"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    String split = "solve hex 4x4 --json --split";

    assertThat(Run.of(split, folder).out()).contains("\"answers\":2,");
    assertThat(Run.of("solve --steps 1000000 --job", folder.resolve("c41b98321fb2332b.job")).exit())
        .isZero();
    assertThat(Run.of("solve --steps 1000000 --job", folder.resolve("e295dda5063908c4.job")).exit())
        .isZero();
    assertThat(Run.of(split, folder).out()).contains("\"winner\":\"black\"");
  }
}
