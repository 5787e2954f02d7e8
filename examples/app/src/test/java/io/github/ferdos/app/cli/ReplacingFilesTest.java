package io.github.ferdos.app.cli;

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

/** No command replaces a file that holds something it did not mean to replace. */
class ReplacingFilesTest {
  private static final String MATCH = "match random random --seed 1 --threads 1 --games ";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aMatchFileOutlivesEveryWriter(int games) throws IOException {
    Path league = league(games);
    String before = Files.readString(league);

    Run.of("show c3 --output", league).assertRefused("league.sgf", "would be lost");
    Run review = Run.of("review c3 --steps 10 --output", league);
    review.assertRefused("would be lost");
    assertThat(review.out()).as("the work has not begun").isEmpty();
    assertThat(play("undo\nsave " + league, "--input", league, "--game", 1)).contains("be lost");
    assertThat(league).hasContent(before);
  }

  @Test
  void oneGameOfACollectionIsNotSavedOverIt() throws IOException {
    Path league = league(3);
    String before = Files.readString(league);

    assertThat(play("save " + league, "--input", league, "--game", 2)).contains("several games");
    assertThat(league).hasContent(before);
  }

  @Test
  void aRunningMatchKeepsItsFileEvenBeforeItsFirstGame() {
    Path league = folder.resolve("league.sgf");
    try (MatchFile running = MatchFile.open(league, false, RecordReader.of(Variants.load()))) {
      Run.of("show c3 --output", league).assertRefused("in use by a match");
      assertThat(running.seed()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show c3 --output         | a.txt  | Dear diary
          show c3 --output         | a.txt  | c3 b2/a1
          show c3 --output         | a.txt  | normal 5x5 c3/normal 5x5 b2
          show c3 --output         | a.txt  | # Why I lost/normal 5x5 c3
          show c3 --output         | a.sgf  | Dear Ann, (;SZ[5];W[cc])
          show c3 --output         | a.sgf  | (;SZ[5];W[cc])(;SZ[5];W[
          show c3 --output         | a.sgf  | (;SZ[5];W[aa];B[aa])(;SZ[5];W[cc])
          show c3 --output         | a.png  | (;SZ[5];W[cc])
          show c3 --output         | a.gif  | (;SZ[5];W[cc])
          show c3 --output         | a.svg  | (;SZ[5]C[<svg])
          match random random --report | a.csv  | size,moves/5,c3
          match random random --report | a.html | <!DOCTYPE html><h1>Our club</h1>
          """)
  void aFileOfAnotherKindStays(String command, String name, String lines) throws IOException {
    String text = lines.replace('/', '\n');
    Path file = Files.writeString(folder.resolve(name), text);

    Run.of(command, file).assertRefused("will not replace", name);
    assertThat(file).hasContent(text);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anInputIsKnownUnderEveryName() throws IOException {
    Path book = Files.writeString(folder.resolve("book.csv"), "size,moves\n5,c3\n");
    Files.createDirectory(folder.resolve("sub"));
    for (Path name :
        List.of(
            book,
            folder.resolve("sub/../book.csv"),
            Files.createSymbolicLink(folder.resolve("soft.csv"), book),
            Files.createLink(folder.resolve("hard.csv"), book))) {
      Run.of(MATCH + "2 --openings", book, "--report", name).assertRefused("also uses");
    }
    Path games = folder.resolve("games.sgf");
    Path early = Files.createSymbolicLink(folder.resolve("early.csv"), games);
    Run.of(MATCH + "2 --output", games, "--report", early).assertRefused("also uses");
    assertThat(book).hasContent("size,moves\n5,c3\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.sgf", "a.txt", "a.svg", "a.png", "a.gif"})
  void aScriptMaySaveAGameAgainAndAgain(String name) throws IOException {
    Path file = folder.resolve(name);
    succeed("show c3 b2 --output", file);
    succeed("show c3 b2 --output", file);
    byte[] before = Files.readAllBytes(file);
    succeed("show a1 --output", file);

    assertThat(Files.readAllBytes(file)).isNotEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.csv", "a.html"})
  void aReportReplacesAReport(String name) {
    succeed(MATCH + "2 --report", folder.resolve(name));
    succeed(MATCH + "4 --report", folder.resolve(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"copy.sgf", "copy.txt"})
  void aCollectionMayBeCopiedAgainAsItGrows(String name) throws IOException {
    String two = "(;SZ[5]PW[Ann];W[aa]C[Why?])(;SZ[5];W[bb])";
    Path games = Files.writeString(folder.resolve("games.sgf"), two);
    Path copy = folder.resolve(name);
    succeed("show --input", games, "--output", copy);
    succeed("show --input", games, "--output", copy);
    Files.writeString(games, two + "(;SZ[3];W[cc])");
    succeed("show --input", games, "--output", copy);

    assertThat(Run.of("show --json --input", copy).json()).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"PW[Ann]", "EV[Cup]", "RE[B+R]", "C[Why?]", "CR[aa]", "(;B[cc])"})
  void theSameMovesDoNotReplaceACollectionThatSaysMore(String part) throws IOException {
    String all = "(;SZ[5]PW[Ann]EV[Cup]RE[B+R];W[aa]C[Why?]CR[aa](;B[bb])(;B[cc]))(;SZ[5])";
    Path rich = Files.writeString(folder.resolve("rich.sgf"), all);
    Path poor = Files.writeString(folder.resolve("poor.sgf"), all.replace(part, ""));

    Run.of("show --input", poor, "--output", rich).assertRefused("game 1");
    succeed("show --input", rich, "--output", poor);
  }

  @Test
  void aReviewReplacesItsOwnNotesButNotAPersons() throws IOException {
    Path league = league(3);
    Path reviewed = folder.resolve("reviewed.sgf");
    succeed("review --steps 3000 --seed 1 --input", league, "--output", reviewed);
    String first = Files.readString(reviewed);
    succeed("review --steps 20 --seed 2 --input", league, "--output", reviewed);
    assertThat(reviewed).content().isNotEqualTo(first);

    Files.writeString(reviewed, first.replaceFirst("C\\[This", "C[Ann: why?\n\nThis"));
    Run.of("review --steps 20 --input", league, "--output", reviewed).assertRefused("be lost");
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.sgf", "game.txt"})
  void aGameThatWasPlayedOnReplacesItsInputAndAShorterOneDoesNot(String name) {
    Path game = folder.resolve(name);
    succeed("show c3 b2 --output", game);

    assertThat(play("a1\nsave " + game, "--input", game)).contains("Saved");
    assertThat(play("undo\nsave " + game + "\ne5", "--input", game))
        .contains("would be lost", "c3 b2 e5");
    assertThat(Run.of("show --input", game).out()).contains("c3 b2 a1");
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
