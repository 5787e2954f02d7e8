package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.ferdos.app.io.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitCommandsTest {
  private static final String SPLIT = "solve misere 5x5 --json --steps 8000 --split";

  @TempDir Path folder;

  private JsonObject split() {
    return Run.of(SPLIT, folder).json().get(0);
  }

  private List<String> jobs() {
    return split().getAsJsonArray("jobs").asList().stream().map(JsonElement::getAsString).toList();
  }

  private static JsonObject run(String job, Object... more) {
    Object[] arguments = Stream.concat(Stream.of(job), Stream.of(more)).toArray();
    return Run.of("solve --json --job", arguments).json().get(0);
  }

  private String finish() {
    for (List<String> jobs = jobs(); !jobs.isEmpty(); jobs = jobs()) {
      jobs.forEach(SplitCommandsTest::run);
    }
    return split().get("winner").getAsString();
  }

  private static Path answerTo(String job) {
    return Path.of(job.replaceFirst("job$", "answer"));
  }

  @Test
  void roundsOfJobsFindTheWinner() {
    assertThat(split().get("winner").getAsString()).isEqualTo("unknown");
    assertThat(finish()).isEqualTo("black");
    assertThat(split().get("answers").getAsInt()).isGreaterThan(3);
    assertThat(split().get("nodes").getAsLong()).isLessThan(60_000);
  }

  @Test
  void aJobTakesItsOwnBudgetBeforeTheFoldersAndKeepsItsBestAnswer() {
    String job = jobs().get(0);
    assertThat(run(job).get("nodes").getAsLong()).isBetween(7000L, 8000L);
    assertThat(run(job, "--steps", 10).get("nodes").getAsLong()).isGreaterThan(7000L);
    assertThat(run(job, "--time", "5m").get("settled").getAsBoolean()).isTrue();
    assertThat(run(job, "--steps", 10).get("settled").getAsBoolean()).isTrue();
    assertThat(jobs()).isEmpty();
  }

  @Test
  void damagedFilesCostOnlyTheirOwnWork() throws IOException {
    String job = jobs().get(0);
    run(job);
    Files.writeString(answerTo(job), Files.readString(answerTo(job)).substring(0, 60));
    Files.writeString(Path.of(job), "");
    Files.writeString(UserFiles.list(folder, "table").get(0), "rubbish, and more rubbish");
    Run.of("solve --job", job).assertRefused("damaged");
    assertThat(Run.of(SPLIT, folder).err()).contains("counts as lost");
    assertThat(jobs()).containsExactly(job);
    assertThat(finish()).isEqualTo("black");
  }

  @Test
  void aFileFromAnotherSolveIsRefused(@TempDir Path other) throws IOException {
    String job = jobs().get(0);
    Run.of("solve normal 5x5 --split", folder).assertRefused("another solve", "misere 5x5");
    Run.of("solve misere 5x5 a1 --split", other);
    String foreign = UserFiles.list(other, "job").get(0).toString();
    run(foreign, "--steps", 100);
    Files.copy(answerTo(foreign), answerTo(job));
    Run.of(SPLIT, folder).assertRefused("another solve", answerTo(job).toString());
    Run.of("solve --job", job).assertRefused("another solve");
    assertThat(answerTo(job)).hasSameTextualContentAs(answerTo(foreign));
  }

  @Test
  void aFolderOfAnEarlierReleaseGoesOn() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/jobs-0.3.0"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    assertThat(Run.of(SPLIT, folder).err()).isEmpty();
    assertThat(split().get("answers").getAsInt()).isEqualTo(4);
    UserFiles.list(folder, "job").forEach(job -> run(job.toString()));
    assertThat(finish()).isEqualTo("black");
  }
}
