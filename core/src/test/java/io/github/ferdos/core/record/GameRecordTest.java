package io.github.ferdos.core.record;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.testing.EqualsTester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GameRecordTest {
  private static final GameRecord OPEN = game("misere 7x5 a5 c1");
  private static final GameRecord WON = game("normal 5x5 a1 e5 a2 e4 b1 d3 b2");

  @Test
  void sgfCountsRowsFromTheTopAndNamesTheVariant() {
    GameRecord game = OPEN.withPlayer(WHITE, "a[1]\\").withName("7").withForfeit(WHITE, "crashed");

    assertThat(game.toSgf().replaceFirst("AP\\[.*?]", ""))
        .isEqualTo(
            """
            (;FF[4]CA[UTF-8]SZ[7:5]RU[ferdos:misere]GN[7]PW[a[1\\]\\\\]RE[B+F]C[Forfeit: crashed]
            ;W[aa];B[ce])
            """);
    assertThat(READER.read(game.toSgf())).isEqualTo(game);
  }

  @Test
  void sgfNamesTheReleaseThatWroteIt() throws IOException {
    String version = OPEN.toSgf().replaceFirst("(?s).*AP\\[Ferdos:(.*?)].*", "$1");

    assertThat(Files.readString(Path.of("pom.xml"))).contains("<version>" + version);
  }

  @Test
  void aDiagramIsWrittenAsASetUp() {
    assertThat(game("normal 3x3 x../xo./o.# black").toSgf())
        .endsWith("AW[ac][bb]AB[ab][aa]XB[cc]PL[B])\n");
  }

  @Test
  void theOtherSideWinsByResignationOrForfeit() {
    assertThat(OPEN.isOver()).isFalse();
    assertThat(OPEN.winner()).isEmpty();
    assertThat(OPEN.withResignation(WHITE).winner()).contains(BLACK);
    assertThat(OPEN.withResignation(WHITE).isResigned()).isTrue();
    assertThat(OPEN.withResignation(WHITE).forfeitReason()).isEmpty();
    assertThat(OPEN.withForfeit(BLACK, "hung").winner()).contains(WHITE);
    assertThat(OPEN.withForfeit(BLACK, "hung").isResigned()).isFalse();
    assertThat(OPEN.withForfeit(BLACK, "hung").forfeitReason()).contains("hung");
    assertThat(WON.winner()).contains(WHITE);
  }

  @Test
  void aLossOnTimeIsAForfeitThatSgfHasALetterFor() {
    GameRecord game = OPEN.withLossOnTime(WHITE);

    assertThat(game.isLostOnTime()).isTrue();
    assertThat(game.winner()).contains(BLACK);
    assertThat(game.forfeitReason()).contains("out of time");
    assertThat(game.toSgf()).contains("RE[B+T]\n");
    assertThat(READER.read(game.toSgf())).isEqualTo(game);
    assertThat(OPEN.withForfeit(WHITE, "hung").isLostOnTime()).isFalse();
  }

  @Test
  void anAgreedDrawEndsAGameWithNoWinner() {
    GameRecord game = OPEN.withAgreedDraw();

    assertThat(game.isAgreedDraw()).isTrue();
    assertThat(game.isOver()).isTrue();
    assertThat(game.winner()).isEmpty();
    assertThat(game.isResigned()).isFalse();
    assertThat(game.toSgf()).contains("RE[0]");
    assertThat(READER.read(game.toSgf())).isEqualTo(game);
    assertThat(game("normal 2x2 a1 a2 b2 b1").isAgreedDraw()).isFalse();
  }

  @Test
  void aGameEndsOnlyOnce() {
    assertThatIllegalStateException().isThrownBy(() -> WON.withResignation(WHITE));
    assertThatIllegalStateException()
        .isThrownBy(() -> OPEN.withResignation(WHITE).withForfeit(BLACK, ""));
  }

  @Test
  void anotherPositionKeepsTheNamesButNotTheResult() {
    assertThat(OPEN.withName("7").withResignation(WHITE).withPosition(WON.position()))
        .isEqualTo(WON.withName("7"));
  }

  @Test
  void textKeepsNoControlCodeButACommentsLineBreaks() {
    String text = " a\r\nb\033[1m\tc ";

    assertThat(OPEN.withPlayer(BLACK, text).player(BLACK)).isEqualTo("a b [1m c");
    assertThat(OPEN.withComment(text).comment()).isEqualTo("a\nb [1m c");
  }

  @Test
  void recordsAreEqualWhenEveryPartIs() {
    new EqualsTester()
        .addEqualityGroup(OPEN, game("misere 7x5 a5 c1").withName(" "))
        .addEqualityGroup(WON)
        .addEqualityGroup(OPEN.withPlayer(WHITE, "a"))
        .addEqualityGroup(OPEN.withPlayer(BLACK, "a"))
        .addEqualityGroup(OPEN.withName("a"))
        .addEqualityGroup(OPEN.withComment("a"))
        .addEqualityGroup(OPEN.withResignation(WHITE))
        .addEqualityGroup(OPEN.withResignation(BLACK))
        .addEqualityGroup(OPEN.withForfeit(WHITE, ""))
        .addEqualityGroup(OPEN.withForfeit(WHITE, "a"))
        .testEquals();
  }
}
