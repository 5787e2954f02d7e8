package io.github.ferdos.core.record;

import static io.github.ferdos.core.record.Games.READER;
import static io.github.ferdos.core.record.Games.VARIANTS;
import static io.github.ferdos.core.record.Games.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ferdos.core.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainReadingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "c3 a5 b2",
        "1. c3 a5\n2. b2\n",
        "1.C3, A5;\r\n\r\n2) B2,\r\n",
        "\uFEFF  c3\u00a0a5\t\u200Bb2",
        "c3\ra5\rb2",
        "# Friday (a1 was better)\nc3 a5\n  # then\nb2",
        "normal 5x5 c3 a5 b2",
        "Normal 5\n1. c3 a5\n2. b2",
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
  }

  @Test
  void eachLineThatNamesAVariantAndASizeStartsAGame() {
    assertThat(READER.readAll("misere 3x3 a1\nb2\nnormal 2x2 x./.. black a1\n"))
        .containsExactly(game("misere 3x3 a1 b2"), game("normal 2x2 x./.. black a1"));
  }

  @Test
  void aRefusalNamesTheGameAndTheMove() {
    assertThatThrownBy(() -> READER.readAll("normal 5 a1\nnormal 5 a1 b2\na1").toList())
        .isInstanceOf(RecordException.class)
        .hasMessage("game 2: move 3, \"a1\": the cell is taken");
    assertThatThrownBy(() -> READER.read("c3 pass")).hasMessageContaining("move 2, \"pass\"");
  }

  @Test
  void anEmptyRecordIsNotAGame() {
    assertThatThrownBy(() -> READER.read(" \n# nothing\n"))
        .isInstanceOf(RecordException.class)
        .hasMessage("the record holds no game");
  }

  @Test
  void aRecordOverTheLimitIsRefusedUnread() {
    int length = (64 << 20) + 1;
    assertThatThrownBy(() -> READER.readAll(" ".repeat(length)))
        .hasMessage("the record is larger than 64 MiB");

    // As UTF-16 this is only half as many characters.
    byte[] content = new byte[length];
    content[0] = (byte) 0xFE;
    content[1] = (byte) 0xFF;
    assertThatThrownBy(() -> READER.readAll(content))
        .hasMessage("the record is larger than 64 MiB");
  }
}
