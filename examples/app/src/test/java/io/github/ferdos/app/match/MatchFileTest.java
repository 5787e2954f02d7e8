package io.github.ferdos.app.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.app.cli.Run;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.match.MatchSettings.Entrant;
import io.github.ferdos.app.match.MatchSettings.Shard;
import io.github.ferdos.app.plugins.TestJars;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchFileTest {
  private static final Variants VARIANTS = Variants.load();
  private static final RecordReader READER = RecordReader.of(VARIANTS);

  /** The command that wrote the files in matches-0.1.0, but for its seed. */
  private static final String OLD_MATCH =
      "match random greedy random --variant handicap:stones=1 --size 6x5 --games 4 --opening 3"
          + " --steps 10 --time 1.5s";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("match.SGF");
  }

  @Test
  void aFinishedMatchFromVersion010StillOpens() throws IOException {
    String stored = sample("0.1.0/finished.sgf");
    Run run = resume(stored, OLD_MATCH + " --json");
    assertThat(run.json()).map(line -> line.get("wins").getAsInt()).containsExactly(0, 2, 4);
    assertThat(Files.readString(file)).isEqualTo(stored);
  }

  @Test
  void aMatchOpensWithWindowsLineEndsAndWithoutItsLastOne() throws IOException {
    String stored = sample("0.1.0/finished.sgf").replace("\n", "\r\n").strip();

    assertThat(resume(stored, OLD_MATCH).exit()).isZero();
    assertThat(Files.readString(file)).isEqualTo(stored);
  }

  @Test
  void aKilledMatchFromVersion010StillResumes() throws IOException {
    String stored = sample("0.1.0/killed.sgf");
    assertThat(resume(stored, OLD_MATCH).out()).contains("seed 2008");
    String resumed = Files.readString(file);
    assertThat(resumed).startsWith(stored.substring(0, stored.lastIndexOf("(;")));
    assertThat(READER.readAll(resumed).map(GameRecord::name)).hasSize(12).doesNotHaveDuplicates();
  }

  @Test
  void aMatchWithAClockAndOpeningsFromVersion020OpensAndResumes() throws IOException {
    String match =
        "match greedy random --variant shapes:shape=line3,gravity=yes --size 5x4 --games 6"
            + " --clock 1m+100ms --opening 1 --resume --json --openings";
    Path book = Files.writeString(folder.resolve("book.txt"), sample("0.2.0/book.txt"));
    String stored = sample("0.2.0/clock.sgf");

    Files.writeString(file, stored);
    assertThat(Run.of(match, book, "--output", file).out()).contains("\"wins\":5,\"losses\":1,");
    assertThat(file).hasContent(stored);

    Files.writeString(file, stored.substring(0, stored.indexOf("GN[4]")));
    assertThat(Run.of(match, book, "--output", file).out()).contains("\"seed\":2008");
    assertThat(READER.readAll(Files.readString(file)))
        .hasSize(6)
        .startsWith(READER.readAll(stored).limit(3).toArray(GameRecord[]::new));
  }

  @Test
  void shardsFromVersion020MergeAndResume() throws IOException {
    String match = "match random greedy --size 4 --games 6 --steps 10 --json";
    String first = sample("0.2.0/shards/1.sgf");
    Files.writeString(file, first);
    Files.writeString(folder.resolve("2.sgf"), sample("0.2.0/shards/2.sgf"));
    assertThat(Run.of(match, "--merge", folder).out()).contains("\"wins\":1,\"losses\":5,");

    assertThat(resume(first.substring(0, first.indexOf("GN[5]")), match + " --shard 1/2").exit())
        .isZero();
    assertThat(Run.of(match, "--merge", folder).out()).contains("\"match\":{\"games\":6,");
  }

  @Test
  void aMatchUnderThePieRuleFromVersion030OpensAndResumes() throws IOException {
    String match =
        "match hard easy --variant shapes:shape=line4,losing=line3 --size 5 --games 4"
            + " --steps 200 --swap 1 --json";
    String stored = sample("0.3.0/pie.sgf");
    assertThat(resume(stored, match).out()).contains("\"wins\":4,\"losses\":0,", "\"swaps\":1,");
    assertThat(file).hasContent(stored);

    assertThat(resume(stored.substring(0, stored.indexOf("GN[3]")), match).exit()).isZero();
    assertThat(READER.readAll(Files.readString(file)))
        .hasSize(4)
        .startsWith(READER.readAll(stored).limit(2).toArray(GameRecord[]::new));
  }

  @Tag("slow")
  @Test
  void aKillAtAnyByteLosesNoGameAndRepeatsNone() throws IOException {
    List<Entrant> entrants = Entrant.of(List.of("è ])\n(;\\", "b"));
    Position start = VARIANTS.get("normal").start();
    MatchSettings settings =
        new MatchSettings(
            start, entrants, 3, OpeningBook.NONE, 0, 0, Budget.steps(1).withSeed(5), Shard.WHOLE);
    byte[] whole = resume(new byte[0], settings);
    assertThat(READER.readAll(whole)).hasSize(3);
    for (int length = 0; length < whole.length - 1; length++) {
      assertThat(resume(Arrays.copyOf(whole, length), settings)).isEqualTo(whole);
    }
  }

  @Test
  void resumingWithNoSeedGivesTheResultsAndGradesOfAnUnbrokenRun() throws IOException {
    String match = "match greedy random --size 4 --games 10 --steps 1 --threads 3 --grade";
    Run unbroken = run(match + " --resume");
    String whole = Files.readString(file);
    assertThat(resume(whole.substring(0, whole.length() / 2), match)).isEqualTo(unbroken);
    assertThat(READER.readAll(Files.readString(file)))
        .containsExactlyInAnyOrderElementsOf(READER.readAll(whole).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "--games 4, --games 6, '--games 4, not 6'",
    "--opening 3, --opening 2, --opening 3",
    "--steps 10, --steps 11, --steps 10",
    "--time 1.5s, --seed 2008, '--time 1500ms, not none'",
    "--steps 10, --steps 10 --seed 1, --seed 2008",
    "--time 1.5s, --time 1.5s --seed 2008 --shard 1/2, '--shard none, not 1/2'",
    "--size 6x5, --size 6, handicap:stones=1 6x5",
    "handicap:stones=1, misere, misere 6x5",
    "random greedy, greedy random, players"
  })
  void anotherMatchsFileIsRefusedAndLeftAlone(String from, String to, String cause)
      throws IOException {
    assertUntouched(sample("0.1.0/killed.sgf"), OLD_MATCH.replace(from, to), cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"my notes", "(notes)", "(;FF[4]SZ[5]RU[ferdos:normal];W[aa])", "(;FF[4]GM[1]"})
  void aFileThatNoMatchWroteIsRefusedAndLeftAlone(String content) throws IOException {
    assertUntouched(content, OLD_MATCH, "cannot resume");
  }

  @Test
  void aMatchIsNeitherResumedNorMergedOnceItsRulesHaveChanged(@TempDir Path jars)
      throws IOException {
    String match = "match random random --variant mine --games 2 --seed 1 --plugin ";
    Path before = variantJar(jars.resolve("before"), "Outcome.win(mover)");
    Path after = variantJar(jars.resolve("after"), "Outcome.win(mover.opposite())");
    assertThat(run(match + before).exit()).isZero();
    String stored = Files.readString(file);

    assertThat(resume(stored, match + before).exit()).isZero();
    assertUntouched(stored, match + after, "have changed");
    Run.of(match + after, "--merge", folder).assertRefused("have changed");

    // Other rules may well allow every stored game.
    String allowed = stored.replaceAll("rules=\\w{16}", "rules=0123456789abcdef");
    assertUntouched(allowed, match + before, "the rules of \"mine\" have changed");
    Run.of(match + before, "--merge", folder).assertRefused("the rules of \"mine\" have changed");
  }

  private static Path variantJar(Path folder, String outcome) throws IOException {
    String source =
        """
        public static class Mine implements Variant {
          public String id() { return "mine"; }
          public Rules rules(Options options) {
            return (board, move, mover) -> board.rectangleAt(move.cell()).map(any -> %s);
          }
        }
        """;
    Path classes = TestJars.compile(folder, source.formatted(outcome));
    return TestJars.pack(classes, folder.resolve("mine.jar"), Variant.class, "Mine");
  }

  @Test
  void damageInTheMiddleIsNotTakenForAKill() throws IOException {
    String stored = sample("0.1.0/finished.sgf");
    assertUntouched(stored.replaceFirst("\\)\n", "\n"), OLD_MATCH, "damaged");
    assertUntouched(stored + "my notes", OLD_MATCH, "damaged");
    assertUntouched(stored + stored, OLD_MATCH, "twice");
  }

  @Test
  void aFileIsNeverOverwrittenOrShared() throws IOException {
    try (MatchFile held = MatchFile.open(file, false, false, READER)) {
      assertThat(held.seed()).isEmpty();
      run(OLD_MATCH + " --resume").assertRefused("in use");
    }
    Files.writeString(file, sample("0.1.0/killed.sgf"));
    run(OLD_MATCH).assertRefused("exists", "--resume");
    assertThat(Files.readString(file)).isEqualTo(sample("0.1.0/killed.sgf"));
  }

  @Test
  void aRefusedMatchLeavesNoFile() {
    run("match random nobody").assertRefused("nobody");
    run("match random random --opening 99").assertRefused("99");
    file = folder.resolve("match.txt");
    run(OLD_MATCH).assertRefused(".sgf");
    file = folder.resolve("missing").resolve("match.sgf");
    run(OLD_MATCH).assertRefused("no such file or folder");
    assertThat(folder).isEmptyDirectory();
  }

  private void assertUntouched(String content, String match, String cause) throws IOException {
    resume(content, match).assertRefused(cause);
    assertThat(Files.readString(file)).isEqualTo(content);
  }

  private byte[] resume(byte[] content, MatchSettings settings) throws IOException {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Console console =
        new Console(new BufferedReader(Reader.nullReader()), nowhere, nowhere, false, false);
    try (MatchFile opened = MatchFile.open(Files.write(file, content), true, false, READER)) {
      Match.Builder match = settings.builder(entrant -> Strategies::random);
      new MatchRunner(match, settings, false, console).play(opened);
    }
    return Files.readAllBytes(file);
  }

  private Run resume(String content, String match) throws IOException {
    Files.writeString(file, content);
    return run(match + " --resume");
  }

  private Run run(String line) {
    return Run.of(line, "--output", file);
  }

  private static String sample(String name) throws IOException {
    return Resources.toString(Resources.getResource("matches-" + name), UTF_8);
  }
}
