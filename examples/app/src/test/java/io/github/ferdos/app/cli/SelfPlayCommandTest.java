package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.google.gson.JsonObject;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfPlayCommandTest {
  private static final String LINE = "selfplay --games 3 --size 5x4 --steps 20 --seed 1";

  @TempDir Path folder;

  @Test
  void aSeedWritesTheSameFileOnAnyNumberOfThreads() {
    Path one = folder.resolve("one.npz");
    Path two = folder.resolve("two.npz");
    JsonObject answer = Run.of(LINE + " --json --threads 1 --output", one).json().get(0);
    assertThat(answer.get("games").getAsInt()).isEqualTo(3);
    assertThat(answer.get("fingerprint").getAsString())
        .isEqualTo(Variants.load().get("normal").fingerprint(Size.of(5, 4)));
    assertThat(Run.of(LINE + " --threads 3 --output", two).out())
        .contains("positions: " + answer.get("positions"));
    assertThat(two).hasSameBinaryContentAs(one);
    assertThat(
            Run.of(LINE + " --json --symmetries 3 --force --output", two)
                .json()
                .get(0)
                .get("positions"))
        .hasToString("" + 3 * answer.get("positions").getAsInt());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("one.npz", "two.npz");
  }

  @ParameterizedTest
  @CsvSource({
    "misere, true, 40",
    "'shapes:shape=xx/xx,copies=stretched', true, 40",
    "shapes:shape=line3, false, 8"
  })
  void rectanglesAreReorderedHoweverTheyAreWritten(String variant, boolean anyOrder, int forms) {
    String line = "selfplay --games 1 --size 4 --steps 20 --seed 1 --json --variant " + variant;
    Path file = folder.resolve("data.npz");
    JsonObject plain = Run.of(line + " --output", file).json().get(0);
    assertThat(plain.get("anyOrder").getAsBoolean()).isEqualTo(anyOrder);
    assertThat(
            Run.of(line + " --symmetries 40 --force --output", file).json().get(0).get("positions"))
        .hasToString("" + forms * plain.get("positions").getAsInt());
  }

  @Test
  void itKeepsTheArraysOfTheFirstRelease() throws IOException {
    Path file = folder.resolve("data.npz");

    Files.write(file, Resources.toByteArray(Resources.getResource("training-0.3.0/sample.npz")));
    List<String> stored = arrays(file);
    assertThat(Run.of(LINE + " --force --output", file).exit()).isZero();
    assertThat(arrays(file)).hasSize(5).isEqualTo(stored);
  }

  private static List<String> arrays(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--games 0, --games",
    "--noise 2, noise",
    "--temperature NaN, temperature",
    "--symmetries 0, symmetries",
    "--opening -1, opening",
    "--player nobody, nobody",
    "a1 e5 a2 e4 b1 d3 b2, over"
  })
  void badInputLeavesNoFile(String more, String word) {
    Run.of("selfplay " + more + " --output", folder.resolve("data.npz")).assertRefused(word);
    assertThat(folder).isEmptyDirectory();
  }
}
