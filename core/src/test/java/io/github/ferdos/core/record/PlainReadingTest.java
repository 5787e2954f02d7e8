package io.github.ferdos.core.record;

import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.VARIANTS;
import static io.github.ferdos.core.record.Records.game;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainReadingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "c3 a5 b2",
        "c3a5b2",
        "1. c3 a5\n2. b2\n",
        "1.C3, A5;\r\n\r\n2) B2,\r\n",
        "\uFEFF  c3\u00a0a5\t\u200Bb2",
        "c3\ra5\rb2",
        "# Friday (a1 was better)\nc3 a5\n  # then\nb2",
        "normal 5x5 c3 a5 b2",
        "Normal 5\n1. c3 a5\n2. b2",
        "normal c3 a5 b2",
        "NÓRMAL c3 a5 b2",
        "normal\n1. c3 a5\n2. b2",
        "normal 1. c3 a5 2. b2",
        "#####\n# ...\n1.\nc3 a5\n2.\nb2",
        "Game: normal 5x5 c3 a5\n2. b2",
        "White (O) to move.\nGame so far: normal 5x5 c3 a5 b2\n",
      })
  void theWayMovesAreTypedDoesNotChangeTheGame(String text) {
    assertThat(READER.read(text)).isEqualTo(game("normal 5x5 c3 a5 b2"));
  }

  @Test
  void bareMovesTakeTheReadersDefaults() {
    RecordReader reader =
        READER.withDefaultRuleset(VARIANTS.get("misere")).withDefaultSize(Size.of(9));

    assertThat(reader.read("i9")).isEqualTo(game("misere 9x9 i9"));
    assertThat(reader.read("normal 3x3 a1")).isEqualTo(game("normal 3x3 a1"));
    assertThat(reader.read("normal a1")).isEqualTo(game("normal 9x9 a1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x/x0/0                       | normal 5x5 X..../XO.../O..../...../..... white",
        "'X 0 .\n. . X'               | normal 5x5 XO.../..X../...../...../..... white",
        "'# Problem 3\n#x.\n..o'      | normal 5x5 #X.../..O../...../...../..... white",
        "'#x\n#o'                     | normal 5x5 #X.../#O.../...../...../..... white",
        "'......\n......'             | normal 6x5",
        "'  a b\n2 X . 2\n1 . O 1'    | normal 2x2 X./.O white",
        "'2  .  .\n1 (O) .\n   a  b'  | normal 2x2 ../O. black",
        "misere x/o a1                | misere 5x5 X..../O..../...../...../..... white a1",
      })
  void aDiagramIsAGameThatStartsFromIt(String text, String line) {
    assertThat(READER.read(text)).isEqualTo(game(line));
    assertThat(READER.read(text.getBytes(UTF_16))).isEqualTo(game(line));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4453               | d1 d2 e1 c1",
        "'1. 4 4\n2. 5 3'   | d1 d2 e1 c1",
        "a b c              | a1 b1 c1",
        "'..XX...\n..OO...' | ..XX/..OO white"
      })
  void aFileUnderGravityMayHoldColumnsOrTheBottomRows(String text, String line) {
    RecordReader reader =
        READER.withDefaultRuleset(VARIANTS.get("four")).withDefaultSize(Size.of(7, 6));

    assertThat(reader.read(text)).isEqualTo(game("four 7x6 " + line));
  }

  @Test
  void aDiagramTakesTheReadersDefaults() {
    RecordReader reader =
        READER
            .withDefaultMover(Colour.BLACK)
            .withDefaultRuleset(VARIANTS.get("misere"))
            .withDefaultSize(Size.of(2));

    assertThat(reader.read("x..")).isEqualTo(game("misere 3x2 X../... black"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "misre c3 b2           | \"misre\" is not a move, such as c3, nor a variant: either,",
        "c 3                   | \"c\" is not a move",
        "misre 5x5 c3          | unknown variant \"misre\"",
        "misere 5y5 c3         | \"5y5\" is not a size",
        "handicap:stone=1 c3   | valid options",
        "'c3\npass'            | move 2, \"pass\": not a move",
        "3c b2                 | move 1, \"3c\": not a move",
        "x?o/x                 | line 1 of the diagram has \"?\"",
        "'Dear all, good news' | not a game record",
        "<svg><title>a1 b2     | not a game record",
        "'c3\nGame: normal b2' | \"c3\" does not agree with the line",
        "'2 . .\n1 X .\n  a b\nDraw.\nGame: normal 2 a1' | the board is not the one",
      })
  void aRefusalNamesTheMistakeThatWasMade(String text, String message) {
    assertThatThrownBy(() -> READER.read(text))
        .isInstanceOf(RecordException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("game 1");
  }

  @Test
  void aPrintedGameSurvivesATerminalAndAWebPage() {
    String printed =
        """
        $ ferdos show --input game.sgf
        misere 2x2, Black (X) is hard
        2  .  .
        1 \033[1;36m(O)\033[0m .
           a  b
        White wins: Black resigned.
        Game: misere 2x2 a1
        """;

    assertThat(READER.read(printed.replace(' ', '\u00a0')))
        .isEqualTo(
            game("misere 2x2 a1").withPlayer(Colour.BLACK, "hard").withResignation(Colour.BLACK));
  }

  @Test
  void aNameInAHeadingMayHoldAnyCharacter() {
    assertThat(READER.read("normal 5x5, White (O) is level\u2028two\nGame: normal 5x5"))
        .isEqualTo(game("normal 5x5").withPlayer(Colour.WHITE, "level two"));
  }

  @Test
  void aWordThatIsTooLongToTypeNamesNoVariant() {
    assertThat(READER.read("normal\u0301\u0316 5")).isEqualTo(game("normal 5x5"));
    assertThatThrownBy(() -> READER.read("normal" + "\u0301\u0316".repeat(100) + " 5"))
        .hasMessageStartingWith("unknown variant");
  }

  @Test
  void aLongLetterIsNotACollection() {
    assertThatThrownBy(() -> READER.read("Dear all, good news\n".repeat(3_000)))
        .hasMessageStartingWith("not a game record");
  }

  @Test
  void bytesThatAreNotTextAreNotQuoted() {
    byte[] picture = "\211PNG\r\n\032\n\0\0\0\rIHDR (A[\377".getBytes(ISO_8859_1);

    assertThatThrownBy(() -> READER.read(picture))
        .hasMessage("not a game record: it is not text, or is UTF-16 with no byte-order mark");
  }

  @Test
  void eachLineThatNamesAVariantStartsAGame() {
    assertThat(READER.readAll("misere 3x3 a1\nb2\nnormal 2x2 x./.. black a1\neither"))
        .containsExactly(
            game("misere 3x3 a1 b2"), game("normal 2x2 x./.. black a1"), game("either 5x5"));
  }

  @Test
  void aRefusalNamesTheGameAndTheMove() {
    assertThatThrownBy(() -> READER.readAll("normal 5 a1\nnormal 5 a1 b2\na1").toList())
        .isInstanceOf(RecordException.class)
        .hasMessage("game 2: move 3, \"a1\": the cell is taken");
    assertThatThrownBy(() -> READER.read("a1 a1\nb2\nmisere")).hasMessageStartingWith("game 1: ");
  }

  @Test
  void anEmptyRecordIsNotAGame() {
    assertThatThrownBy(() -> READER.read(" \n# nothing\n"))
        .isInstanceOf(RecordException.class)
        .hasMessage("the record holds no game");
  }

  @Tag("slow")
  @Test
  void aRecordOverTheLimitIsRefused() {
    int length = (64 << 20) + 1;
    assertThatThrownBy(() -> READER.readAll(" ".repeat(length)))
        .isInstanceOf(RecordException.class)
        .hasMessage("the record is larger than 64 MiB");

    assertThatThrownBy(() -> READER.readAll(new byte[length]))
        .hasMessage("the record is larger than 64 MiB");
  }

  @ParameterizedTest
  @CsvSource({
    "misere c3, true",
    "misre c3, true",
    "hex 5x5, true",
    "d d e, false",
    "1. c3, false",
    "'', false"
  })
  void aLineStartsWithAVariantUnlessItStartsWithAMove(String line, boolean variant) {
    assertThat(READER.startsWithVariant(line)).isEqualTo(variant);
  }
}
