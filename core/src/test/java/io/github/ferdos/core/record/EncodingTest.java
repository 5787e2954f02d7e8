package io.github.ferdos.core.record;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.game;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest {
  private static byte[] bytes(String text, String charset) {
    return text.getBytes(Charset.forName(charset));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, '', '', Erdős",
    "UTF-8, \uFEFF, '', Erdős",
    "UTF-8, \uFEFF, CA[ISO-8859-1], Erdős",
    // These bytes are sound UTF-8 too.
    "GBK, '', CA[GB2312], 陆",
    "UTF-8, '', CA[_x], Erdős",
    "UTF-16LE, \uFEFF, CA[UTF-8], Erdős",
    "UTF-16BE, \uFEFF, '', Erdős",
    "ISO-8859-2, '', CA[iso-8859-2], Erdős",
    "ISO-8859-1, '', '', café",
    "ISO-8859-1, '', CA[UTF-16], café",
    "ISO-8859-1, '', CA[unheard-of], café",
    "ISO-8859-1, '', CA[_x], café",
    "ISO-8859-1, '', CA[ISO-2022-CN], cafe",
    "ISO-8859-1, '', CA[us-ascii], café",
    "windows-1252, '', CA[ISO-8859-1], Šœ’",
    // The second bytes of these characters are "]" and "\".
    "Shift_JIS, '', CA[Shift_JIS], ゾソ",
    "Big5, '', CA[Big5], 因功",
    // These are in Windows' larger sets only.
    "windows-31j, '', CA[Shift_JIS], 髙①德",
    "windows-31j, '', CA[sjis], 﨑",
    "GBK, '', CA[GB2312], 乗奭",
    "x-windows-949, '', CA[EUC-KR], 똠",
    "x-windows-950, '', CA[big5], 恒",
  })
  void namesAndTheRulesAfterThemSurviveEveryEncoding(
      String charset, String mark, String property, String name) {
    String sgf = mark + "(;PW[" + name + "]RU[ferdos:misere]SZ[5]" + property + ";W[cc])";

    assertThat(READER.read(bytes(sgf, charset)))
        .isEqualTo(game("misere 5x5 c3").withPlayer(WHITE, name));
  }

  @Test
  void eachGameOfACollectionHasItsOwnEncoding() {
    byte[] joined =
        Bytes.concat(
            bytes("Voilà\n(;PB[é])", "ISO-8859-1"),
            bytes("(\n;PB[ソ]CA[Shift_JIS](;W[aa])(;C[ソ]W[bb]))", "Shift_JIS"),
            bytes("(;PB[René]RU[ferdos:misere]SZ[5])", "ISO-8859-1"),
            bytes("(;CA[UTF-8]PB[ő])", "UTF-8"));

    assertThat(READER.readAll(joined).map(game -> game.player(BLACK)))
        .containsExactly("é", "ソ", "René", "ő");
  }

  @Test
  void aVariationsOwnCharacterSetIsNotWrittenBackOverUtf8() {
    GameRecord game = READER.read(bytes("(;SZ[5](;W[aa])(;CA[Shift_JIS]W[bb]C[ソ]))", "Shift_JIS"));

    assertThat(game.note(game.position().start().play("b4")).comment()).isEqualTo("ソ");
    assertThat(READER.read(game.toSgf().getBytes(UTF_8))).isEqualTo(game);
  }

  @Test
  void aGameMarkedUtf8IsNeverReadAsAnotherSet() {
    assertThat(READER.read(bytes("(;CA[UTF-8]PW[café])", "ISO-8859-1")).player(WHITE))
        .isEqualTo("caf\uFFFD");
  }

  @ParameterizedTest
  @CsvSource({"'', CA[UTF-8]", "\uFEFF, ''"})
  void aBadByteInUtf8SpoilsOnlyItself(String mark, String property) {
    byte[] start = (mark + "(;" + property + "PW[Erdős]GC[cut ").getBytes(UTF_8);
    GameRecord game = READER.read(Bytes.concat(start, "Å]RU[ferdos:misere])".getBytes(ISO_8859_1)));

    assertThat(game)
        .isEqualTo(game("misere 19x19").withPlayer(WHITE, "Erdős").withComment("cut \uFFFD"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Shift_JIS  | (;SZ[5]GN[ソ]RU[ferdos:misere];W[cc])              | ISO-8859-1
          Shift_JIS  | (;SZ[5];W[cc]C[ソ];B[aa])                          | ISO-8859-1
          Shift_JIS  | (;SZ[5]GN[ソ])(;SZ[5];W[cc])                       | ISO-8859-1
          Shift_JIS  | (;SZ[5]GN[ゾ]RU[ferdos:misere])                    | ISO-8859-1
          Shift_JIS  | (;SZ[5]GN[ソ])                                     | ISO-8859-1
          Shift_JIS  | (;CA[UTF-8]GN[ソ] RU[ferdos:misere])               | UTF-8
          Shift_JIS  | (;CA[_x]GN[ソ]RU[ferdos:misere])                   | _x
          ISO-8859-1 | (;PW[René]RU[ferdos:misere]CA[Shift_JIS];W[cc])    | Shift_JIS
          """)
  void aBracketInDoubtIsRefusedWithTheCharacterSet(String charset, String sgf, String named) {
    assertThatThrownBy(() -> READER.readAll(bytes(sgf, charset)).toList())
        .isInstanceOf(RecordException.class)
        .hasMessageContainingAll("character set", named);
  }

  @Test
  void anEscapedBracketAfterAnAccentIsNoDoubt() {
    String comment = "[René] Zoé [2k]: hi (é)";
    String sgf = "(;GC[" + comment.replace("]", "\\]") + "]RU[ferdos:misere])";

    assertThat(READER.read(bytes(sgf, "ISO-8859-1")))
        .isEqualTo(game("misere 19x19").withComment(comment));
  }

  @Test
  void aLongGameKeepsItsCharacterSetToItsEnd() {
    String sgf = "(;CA[Shift_JIS]SZ[5]" + "(;W[aa]C[ソ])".repeat(10_000) + "(;W[bb]C[ソ]))";
    GameRecord game = READER.read(bytes(sgf, "Shift_JIS"));

    assertThat(game.note(game.position().start().play("b4")).comment()).isEqualTo("ソ");
  }
}
