package io.github.ferdos.core.record;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.VARIANTS;
import static io.github.ferdos.core.record.Records.game;
import static io.github.ferdos.core.record.Records.position;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterators;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfReadingTest {
  private static final String WHITE_WINS = ";W[aa];B[ee];W[ab];B[ed];W[ba];B[dc];W[bb])";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;SZ[5];W[cc];B[ab])",
        "\uFEFF(\r\n  ; SZ [5]\r\n  ; W[cc]\r\n\t;B\u00a0[ ab ]\r\n)\r\n",
        "(;SiZe[5];White[cc];Black[ab])",
        "(;sz[5];w[CC];b[ab])",
        "Hi (see[1]) ;-) (;-) my move:\n(;SZ[5];W[cc];B[ab])\nBye (for now)",
        "(;SZ[5];W[cc](;B[ab])(;B[cc];W[zz](;B[])(;B[aa])))",
        "(;SZ[5](;W[cc](;B[ab]))(;W[aa]))",
        "(;;SZ[5];;W[cc];;B[ab];)",
        "(SZ[5];W[cc];B[ab])",
        "(;W[cc]SZ[5];B[ab])",
        "(;GM[1]FF[3]SZ[5:5]SZ[5:5]RU[Japanese]KM[6.5]RE[?]AB[];W[cc]LB[aa:1][bb:2];B[ab]PL[W])",
        "(;SZ[5]C[(;B[aa\\]) \\\\];W[cc];B[a\\\nb])",
      })
  void theWayAFileIsWrittenDoesNotChangeTheGame(String sgf) {
    assertThat(READER.read(sgf).position()).isEqualTo(position("normal 5x5 c3 a4"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;SZ[7:3];W[ga];B[ac])                        | normal 7x3 g3 a1
          (;W[aa])                                      | normal 19x19 a19
          (;SZ[20];W[tt])                               | normal 20x20 t1
          (;SZ[3]RU[Ferdos:MISÈRE];W[aa])               | misere 3x3 a3
          (;SZ[3]RU[ferdos:handicap\\:stones=1];W[aa])  | handicap:stones=1 3x3 a3
          (;SZ[3]RU[ferdos:either];B[aa];B[bb])         | either 3x3 a3=b b2=b
          (;SZ[3]AW[aa]AB[ba:cb]AB[ac];AE[cb]PL[B])     | normal 3x3 OXX/.X./X.. black
          (;SZ[3]AW[aa,cc]AB[bb])                       | normal 3x3 O../.X./..O black
          (;SZ[3]AW[aa]AB[bb];B[cc])                    | normal 3x3 O../.X./... black c1
          (;GM[1]SZ[3];B[cc];W[bb])                     | normal 3x3 .../.../... black c1 b2
          (;GM[4]SZ[3]RU[ferdos:misere];W[aa])          | misere 3x3 a3
          (;SZ[2];W[aa];B[ab];W[bb];B[ba];W[];B[tt])    | normal 2x2 a2 a1 b1 b2
          (;SZ[3]PL[1];B[cc])                           | normal 3x3 .../.../... black c1
          (;SZ[5]RU[ferdos:handicap]AW[aa:ba]AB[cc][dd];W[ee]) | handicap 5x5 a5 c3 b5 d2 e1
          (;SZ[3]RU[ferdos:handicap]AW[aa:ba]AB[ab:bb]PL[W])   | handicap 3x3 OO./XX./... white
          """)
  void propertiesGiveTheRulesTheSizeAndTheStart(String sgf, String position) {
    assertThat(READER.read(sgf).position()).isEqualTo(position(position));
  }

  @Test
  void defaultsCountOnlyWhereTheRecordIsSilent() {
    RecordReader reader =
        READER.withDefaultRuleset(VARIANTS.get("misere")).withDefaultSize(Size.of(4));

    assertThat(reader.read("(;RU[Chinese];W[aa])").position()).isEqualTo(position("misere 4x4 a4"));
    assertThat(reader.read("(;GM[4];W[aa])").position()).isEqualTo(position("misere 4x4 a4"));
    assertThat(reader.read("(;RU[ferdos:normal]SZ[5];W[aa])")).isEqualTo(game("normal 5x5 a5"));
  }

  @Test
  void aBackslashEscapesACharacterOrJoinsTwoLines() {
    GameRecord game = READER.read("(;PW[a\\]b\\\\c\\:d\ne]GC[so\\\r\nft\r\nhard\n\rend])");

    assertThat(game.player(WHITE)).isEqualTo("a]b\\c:d e");
    assertThat(game.comment()).isEqualTo("soft\nhard\nend");
  }

  @Test
  void theResultTellsHowAnUnfinishedGameEnded() {
    GameRecord open = game("normal 5x5");

    assertThat(READER.read("(;SZ[5]RE[W+Resign])")).isEqualTo(open.withResignation(BLACK));
    assertThat(READER.read("(;SZ[5]RE[b+f]C[hello])").forfeitReason()).contains("");
    assertThat(READER.read("(;SZ[5]RE[B+F];C[Forfeit\\: late])"))
        .isEqualTo(open.withForfeit(WHITE, "late"));
    assertThat(READER.read("(;SZ[5]RE[Draw])")).isEqualTo(open.withAgreedDraw());
    assertThat(READER.read("(;SZ[5]RE[B+T])")).isEqualTo(open.withForfeit(WHITE, "out of time"));
    assertThat(READER.read("(;SZ[5]RE[Void])").isOver()).isFalse();
    assertThat(READER.read("(;SZ[5]RE[W+R]" + WHITE_WINS).isResigned()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;SZ[5]PL[W];B[aa])             | move 1, "a5=b": wrong colour; the next stone is white
          (;SZ[5]PL[X])                   | PL: "X" is not a side to move
          (;SZ[5]AB[af])                  | AB: "af" is off the 5x5 board
          (;GM[11]SZ[5];W[aa])            | GM[11] marks a record of another game
          (;SZ[5];W[aa];B[aa])            | move 2, "a5=b": the cell is taken
          (;SZ[5];W[aa];B[af])            | move 2: "af" is off the 5x5 board
          (;SZ[5];W[aa];B[])              | move 2: a player may not pass
          (;SZ[19];W[tt])                 | move 1: a player may not pass
          (;SZ[5];W[c3])                  | move 1: "c3" is not a point
          (;SZ[5]AB[aa:bb];W[cc])         | the game is over (black wins: a4 a5 b4 b5)
          (;SZ[5];W[aa];AB[bb])           | after move 1: AB changes the board
          (;SZ[5]AW[aa]AB[aa])            | two different things on a5
          (;SZ[26])                       | SZ: "26" is not a size
          (;SZ[5]SZ[7])                   | SZ is given as both "5" and "7"
          (;RU[ferdos:chess])             | unknown variant "chess"; choose from
          (;SZ[5]RE[W+];W[aa])            | "W+", but the game is not over after move 1
          (;SZ[5];W[aa];B[b               | line 1: the record is cut short
          (;SZ[5];W[aa]                   | line 1: the record is cut short
          (;S                             | line 1: the record is cut short
          (;SZ[5];W aa)                   | line 1: expected a property such as W[aa], but found "W aa)"
          SZ[5];W[aa])                    | the move ";W[aa]" is outside any game
          """)
  void aRefusalNamesTheCauseAndDoesNotNumberASingleGame(String sgf, String cause) {
    assertThatThrownBy(() -> READER.read(sgf))
        .isInstanceOf(RecordException.class)
        .hasMessageNotContaining("game 1")
        .hasMessageContaining(cause);
  }

  @Test
  void aResultThatTheRulesContradictIsRefused() {
    assertThatThrownBy(() -> READER.read("(;SZ[5]RE[B+]" + WHITE_WINS))
        .hasMessageContainingAll("\"B+\"", "under normal rules", "white wins");
  }

  @Test
  void movesAfterAnEarlyBracketAreNotTakenForProse() {
    assertThatThrownBy(() -> READER.read("(;SZ[5];W[aa])\r\n\r\n;B[bb])"))
        .hasMessage("line 3: the move \";B[bb]\" is outside any game");
  }

  @Test
  void aCollectionGivesItsSoundGamesBeforeItsFault() {
    String sgf = "(;SZ[5];W[aa]) and (;SZ[3])(;SZ[5];W[aa];W[bb])";
    Iterator<GameRecord> games = READER.readAll(sgf).iterator();

    assertThat(games.next()).isEqualTo(game("normal 5x5 a5"));
    assertThat(games.next()).isEqualTo(game("normal 3x3"));
    assertThatThrownBy(games::next)
        .hasMessageStartingWith("game 3: move 2")
        .hasCauseInstanceOf(IllegalMoveException.class);
    assertThatThrownBy(() -> READER.read(sgf)).hasMessageContaining("expected one game");
    assertThatThrownBy(() -> READER.read("(;SZ[1])(;SZ[3])")).hasMessageStartingWith("game 1: ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;SZ[5];W[aa];B[aa])",
        "(;SZ[5];W[aa]",
        "(;SZ[5];W[a",
        "(;SZ[5];W[aa]C[cut",
        "(;SZ[5];W aa(;B[bb])(;B[cc]))",
        "(;SZ[5];W[aa]);B[bb])",
        ";SZ[5];W[aa](;B[bb])(;B[cc]))",
      })
  void aBadGameHidesNoOtherAndKeepsItsNumber(String bad) {
    String sgf = "(;SZ[3])\n" + bad + "\n(;SZ[4];W[aa])\n" + bad + "\n(;FF[4]SZ[6])";
    List<Supplier<GameRecord>> games = READER.readEach(sgf.getBytes(UTF_8)).toList();

    assertThat(games).hasSize(5);
    assertThat(List.of(0, 2, 4))
        .map(index -> games.get(index).get())
        .containsExactly(game("normal 3"), game("normal 4 a4"), game("normal 6"));
    assertThatThrownBy(games.get(1)::get).hasMessageMatching("game 2: (line|move) 2.*");
    assertThatThrownBy(games.get(3)::get).hasMessageMatching("game 4: (line 4|move 2).*");
  }

  @Test
  void gameFourIsFiveInARow() {
    GameRecord five = game("shapes 9 a9");
    RecordReader misere = READER.withUsualRuleset(VARIANTS.get("misere"));

    assertThat(READER.read("(;GM[4]SZ[9];W[aa])")).isEqualTo(five);
    assertThat(misere.read("(;GM[4]SZ[9];W[aa])")).isEqualTo(five);
    assertThat(misere.read("(;SZ[9];W[aa])")).isEqualTo(game("misere 9 a9"));
    assertThat(five.toSgf()).containsOnlyOnce("GM[4]");
    assertThat(READER.read("(;GM[1]SZ[9]RU[ferdos:shapes];W[aa])")).isEqualTo(five);
    assertThat(game("four 7x6").toSgf()).doesNotContain("GM");
  }

  @Test
  void rulesThatAnotherProgramNamedAreKept() {
    GameRecord game = READER.read("(;GM[4]SZ[15]RU[Renju];B[hh])");

    assertThat(game.otherRules()).contains("Renju");
    assertThat(READER.read(game.toSgf())).isEqualTo(game);
    assertThat(game("shapes 15").otherRules()).isEmpty();
  }

  @Test
  void aScoreBeforeTheEndIsAForfeit() {
    GameRecord game = READER.read("(;SZ[5]RE[B+1];W[aa];B[bb])");

    assertThat(game.winner()).contains(BLACK);
    assertThat(game.forfeitReason()).contains("");
    assertThat(game.toSgf()).containsOnlyOnce("RE[").contains("RE[B+1]");
  }

  @Test
  void gameInformationOutsideTheRootIsWrittenBackOnceInIt() {
    GameRecord game = READER.read("(;SZ[5]DT[2024]GC[a];PW[x]EV[Cup];W[aa]DT[2024]GC[b])");

    assertThat(game)
        .isEqualTo(
            game("normal 5 a5")
                .withProperty("DT", "2024")
                .withProperty("EV", "Cup")
                .withPlayer(WHITE, "x")
                .withComment("a\n\nb"));
    GameRecord ours = game.withProperty(game.position(), "DT", "2025");
    assertThat(READER.read(ours.toSgf())).isEqualTo(ours);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(;SZ[5]TE[Final];W[aa])", "(;SZ[5]TE[Final]W[aa])"})
  void aTitleInTheRootIsNoJudgement(String sgf) {
    GameRecord game = READER.read(sgf);
    Position start = game.position().start();

    assertThat(List.of(start, game.position())).map(game::note).containsOnly(Note.empty());
    assertThat(game.withNote(start, Note.of("Hi")).properties())
        .containsEntry("TE", List.of("Final"));
  }

  @Test
  void inputPastALimitIsRefused() {
    assertThat(READER.read("(;".repeat(10_000) + ")".repeat(10_000)).position().ply()).isZero();
    assertThatThrownBy(() -> READER.read("(;".repeat(10_001))).hasMessageContaining("10000 deep");
    assertThatThrownBy(() -> READER.read("(;N" + "[]".repeat(100_001) + ")"))
        .hasMessageContaining("100000 values");
  }

  @Tag("slow")
  @Test
  void aCollectionOfAnyLengthIsReadAsItComes() {
    byte[] game = ("(;SZ[5]C[" + "x".repeat(1 << 20) + "];W[aa])").getBytes(UTF_8);
    Iterator<InputStream> forEver =
        Stream.<InputStream>generate(() -> new ByteArrayInputStream(game)).iterator();
    InputStream in = new SequenceInputStream(Iterators.asEnumeration(forEver));

    assertThat(READER.readEach(in).skip(65).findFirst().orElseThrow().get().position())
        .isEqualTo(position("normal 5x5 a5"));
  }

  @Test
  void aLongCollectionKeepsItsGamesNumbersAndLines() {
    String sound = "(;SZ[5];W[aa](;B[bb]C[(;a\\])])(;SZ[5]B[cc]))\n".repeat(2_000);
    String sgf = sound + "(;SZ[5];W aa)\n" + sound + "(;SZ[5];W[aa]";
    List<Supplier<GameRecord>> games = READER.readEach(sgf.getBytes(UTF_8)).toList();

    assertThat(games).hasSize(4_002);
    assertThat(games.subList(2_001, 4_001)).map(Supplier::get).containsOnly(games.get(0).get());
    assertThatThrownBy(games.get(2_000)::get).hasMessageStartingWith("game 2001: line 2001:");
    assertThatThrownBy(games.get(4_001)::get).hasMessageStartingWith("game 4002: line 4002:");
  }

  @Test
  void sgfIsKnownByItsBeginning() {
    assertThat(Stream.of("Hi (;SZ[5];W[a", "c3 b2", "\0(;SZ[5])", "(;-) [sic]"))
        .map(text -> RecordReader.isSgf(text.getBytes(UTF_8)))
        .containsExactly(true, false, false, false);
  }

  @Tag("slow")
  @Test
  void oneGamePastTheLimitIsRefused() {
    String sgf = "(;SZ[3])(;SZ[5](;C[" + "x".repeat(64 << 20) + "])(;W[aa]))";

    assertThatThrownBy(() -> READER.readAll(sgf).toList())
        .isInstanceOf(RecordException.class)
        .hasMessageEndingWith("larger than 64 MiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GGF | (;GM[Othello]PC[here]TY[8]BO[8 ---O*--- *]B[d3//0.01];)
          PSQ | Piskvorky 20x20, 11:11, 0
          PGN | [Event "Club night"] 1. f5 d6
          """)
  void aFormatThatWeDoNotReadIsNamed(String format, String text) {
    assertThatThrownBy(() -> RecordReader.of(Variants.of()).read("\uFEFF\n" + text))
        .isInstanceOf(RecordException.class)
        .hasMessageStartingWith("the record is " + format + ",");
  }
}
