package io.github.ferdos.app.match;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.app.cli.Run;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningBookTest {
  private static final Variants VARIANTS = Variants.load();
  private static final Position START = VARIANTS.get("misere").start();
  private static final String MATCH = "match random random --variant misere --games 4 --threads 1";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "c3 b2\na1",
        "\uFEFF# My book (; two lines)\r\n\r\n 1. C3, b2 \r\n1. a1\r\n\r\n",
        "c3,b2\r\"a1\",\r,\r",
        "misere 5x5 c3 b2\na1\n",
        "misere c3 b2\nMisère 5 a1",
        "Our book\nname;moves;size\nmain;c3 b2;5\nedge;a1;5",
        "size\tmoves\n5x5\tc3 b2\n5\ta1\n",
        "(;W[cc];B[bd])\n(;SZ[5]RU[ferdos:misere];W[ae])"
      })
  void everyFormOfABookReadsTheSame(String text) throws IOException {
    assertThat(read(book(text))).containsExactly(START.play("c3 b2"), START.play("a1"));
  }

  @ParameterizedTest
  @CsvSource({
    "'# nothing', holds no opening",
    "'c3\n\nb2 b2', 'line 3: move 2'",
    "'c3\0', UTF-8",
    "normal 5x5 c3, match plays misere 5x5",
    "misere 6x6 c3, match plays misere 5x5",
    "'size,moves,variant\n5,a1 b2,normal', 'line 2: the opening is of normal 5x5, but the match plays misere'",
    "'c3\n#N/A\nb2', line 2",
    "a1 e5 a2 e4 b1 e3 b2, finished game",
    "(;W[zz]), off the 5x5 board"
  })
  void aFaultyBookIsRefused(String text, String cause) throws IOException {
    Run.of(MATCH, "--openings", book(text)).assertRefused(cause);
  }

  @Test
  void aBookMayBeASpreadsheetsUnicodeText() throws IOException {
    Path book = Files.writeString(folder.resolve("book"), "size\tmoves\r\n5\tc3\r\n", UTF_16);

    assertThat(read(book)).containsExactly(START.play("c3"));
  }

  @Test
  void aMatchPlaysItsBookAndResumesOnlyWithTheSameOne() throws IOException {
    Path games = folder.resolve("games.sgf");
    String match = MATCH + " --resume";
    String out =
        Run.of(match, "--output", games, "--openings", book("c3 b2\nmisere 5x5 x/.o white")).out();
    assertThat(RecordReader.of(VARIANTS).readAll(Files.readString(games)))
        .map(game -> game.position().toString().substring(11, 16))
        .containsExactly("c3 b2", "c3 b2", "X....", "X....");
    assertThat(
            Run.of(match, "--output", games, "--openings", book("C3, B2\r\nmisere 5 x/.o w")).out())
        .isEqualTo(out);
    Run.of(match, "--output", games, "--openings", book("c3 b2")).assertRefused("other --openings");
    Run.of(match, "--output", games).assertRefused("other --openings");
  }

  @Test
  void aBookOfAnotherProgramsGameIsNotPlayedUnseen() throws IOException {
    Path book = book("(;GM[4]SZ[15]RU[Renju];B[hh])(;GM[4]SZ[15]RU[Renju];B[hi])");
    String match = "match random random --size 15 --games 2";

    Run.of(match, "--openings", book).assertRefused("of shapes 15x15, but the match plays normal");
    assertThat(Run.of(match + " --variant shapes", "--openings", book).err())
        .containsOnlyOnce("other rules, \"Renju\"");
  }

  private static List<Position> read(Path book) {
    return OpeningBook.read(book, START, VARIANTS, true, Assertions::fail).positions();
  }

  private Path book(String text) throws IOException {
    return Files.writeString(folder.resolve("book"), text);
  }
}
