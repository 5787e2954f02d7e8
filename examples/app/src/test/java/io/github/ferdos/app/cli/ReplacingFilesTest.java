package io.github.ferdos.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.app.match.MatchFile;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that exists is replaced only with --force. */
class ReplacingFilesTest {
  private static final String MATCH = "match random random --seed 1 --threads 1 --games ";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "show c3 --output, a.sgf",
    "show c3 --output, a.svg",
    "review c3 --steps 10 --output, a.sgf",
    "solve --size 3 --proof, a.proof",
    "selfplay --games 1 --size 3 --steps 5 --output, a.npz",
    "study --size 3 --steps 5 --time 1s --report, a.html",
    "match random random --games 2 --report, a.csv",
  })
  void anyFileIsRefusedBeforeTheWorkUnlessForced(String command, String name) throws IOException {
    Path file = folder.resolve(name);
    for (String content : List.of("", "(;SZ[5];W[cc]C[Mine])")) {
      Run run = Run.of(command, Files.writeString(file, content));
      run.assertRefused(name, "--force");
      assertThat(run.out()).isEmpty();
      assertThat(file).hasContent(content);
    }
    succeed(command, file, "--force");
    assertThat(file).content(ISO_8859_1).isNotEmpty().doesNotContain("Mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.sgf", "a.txt", "a.svg", "a.png", "a.gif"})
  void showSucceedsIfNothingWouldChange(String name) {
    Path file = folder.resolve(name);
    succeed("show c3 b2 --output", file);
    succeed("show c3 b2 --output", file);

    Run.of("show c3 --output", file).assertRefused("--force");
  }

  @Test
  void forceLetsACommandReplaceItsInput() {
    Path league = league(3);
    succeed("review --steps 10 --force --input", league, "--output", league);
    assertThat(Run.of("show --json --input", league).json()).hasSize(3);

    Run second = Run.of("show --json --force --game 2 --input", league, "--output", league);
    assertThat(second.json()).hasSize(1).isEqualTo(Run.of("show --json --input", league).json());
  }

  @Test
  void aRunningMatchKeepsItsFileEvenBeforeItsFirstGame() {
    Path league = folder.resolve("league.sgf");
    try (MatchFile running =
        MatchFile.open(league, false, false, RecordReader.of(Variants.load()))) {
      Run.of("show c3 --force --output", league).assertRefused("in use by a match");
      Run.of(MATCH + "2 --force --output", league).assertRefused("in use");
      assertThat(running.seed()).isEmpty();
    }
  }

  @Test
  void aForcedMatchReplacesTheOldOneWhenItStoresItsFirstGame() throws IOException {
    Path league = league(5);
    String before = Files.readString(league);
    Run.of(MATCH + "2 --output", league).assertRefused("--resume", "--force");
    MatchFile.open(league, false, true, RecordReader.of(Variants.load())).close();
    succeed(MATCH + "5 --force --resume --output", league);
    assertThat(league).hasContent(before);

    succeed(MATCH + "2 --force --output", league);
    assertThat(Run.of("show --json --input", league).json()).hasSize(2);
  }

  @Test
  void aResumedOrMergedMatchRenewsItsReport() throws IOException {
    Path league = league(2);
    Path report = folder.resolve("report.csv");
    succeed(MATCH + "2 --resume --output", league, "--report", Files.writeString(report, "old"));
    assertThat(report).content().contains("random");
    succeed(MATCH + "2 --merge", folder, "--report", Files.writeString(report, "old"));
    assertThat(report).content().contains("random");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReportThatNeedsNoForceSparesAnInputUnderEveryName() throws IOException {
    Path book = Files.writeString(folder.resolve("book.csv"), "size,moves\n5,c3\n");
    Path games = folder.resolve("games.sgf");
    Files.createDirectory(folder.resolve("sub"));
    for (Path name :
        List.of(
            book,
            folder.resolve("sub/../book.csv"),
            Files.createSymbolicLink(folder.resolve("soft.csv"), book),
            Files.createLink(folder.resolve("hard.csv"), book))) {
      Run.of(MATCH + "2 --resume --output", games, "--openings", book, "--report", name)
          .assertRefused("also uses");
    }
    assertThat(book).hasContent("size,moves\n5,c3\n");

    Path shard = Files.createSymbolicLink(folder.resolve("shard.csv"), league(2));
    Run.of(MATCH + "2 --merge", folder, "--report", shard).assertRefused("also uses");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void twoOutputsAreNeverOneFile() throws IOException {
    Path games = folder.resolve("games.sgf");
    Path report = Files.createSymbolicLink(folder.resolve("report.csv"), games);

    Run.of(MATCH + "2 --force --output", games, "--report", report).assertRefused("also uses");
  }

  @Test
  void saveAsksBeforeItReplacesAFile() throws IOException {
    Path file = Files.writeString(folder.resolve("game.txt"), "Dear diary");

    assertThat(play("c3\nsave " + file + "\nno\nsave " + file)).contains("Replace it", "Not saved");
    assertThat(file).hasContent("Dear diary");
    play("c3\nsave " + file + "\nYes");
    assertThat(file).hasContent("normal 5x5 c3");
    assertThat(play("b2\nsave " + file, "--force")).doesNotContain("Replace it");
    assertThat(file).hasContent("normal 5x5 b2");
  }

  @Test
  void saveDoesNotAskAboutWhatThisGameWrote() {
    Path file = folder.resolve("game.txt");

    assertThat(play("c3\nsave " + file + "\nb2\nsave " + file)).doesNotContain("Replace it");
    assertThat(file).hasContent("normal 5x5 c3 b2");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void saveAsksIfItsFileHasChangedSince() throws IOException {
    Path file = folder.resolve("game.txt");
    Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);

    assertThat(play("save " + file + "\nsave " + link + "\nyes\nsave " + file))
        .contains(file + " exists. Replace it");
    assertThat(file).content().startsWith("(;");
  }

  private Path league(int games) {
    Path league = folder.resolve("league.sgf");
    succeed(MATCH + games + " --output", league);
    return league;
  }

  private static void succeed(String line, Object... more) {
    Run run = Run.of(line, more);
    assertThat(run.exit()).as(run.err()).isZero();
  }

  private static String play(String typed, Object... options) {
    Stream<Object> people = Stream.of("play", "--white", "human", "--black", "human");
    String[] args =
        Stream.concat(people, Stream.of(options)).map(String::valueOf).toArray(String[]::new);
    return Run.withInput(typed + "\n", args).out();
  }
}
