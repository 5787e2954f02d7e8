package io.github.ferdos.classics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Conventions;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The classics in SGF, as their players' programs write it. */
class RecordsTest {
  private static final Variants VARIANTS = Variants.load();
  private static final RecordReader READER = RecordReader.of(VARIANTS);

  private static GameRecord read(String sgf) {
    GameRecord game = READER.read(sgf);
    assertThat(READER.read(game.toSgf())).as("written and read again").isEqualTo(game);
    return game;
  }

  @ParameterizedTest
  @MethodSource("io.github.ferdos.classics.ClassicsTest#ids")
  void everyGameComesBackWithItsResult(String id) {
    Random random = new Random(1);
    for (int i = 0; i < 10; i++) {
      Position game = VARIANTS.get(id).start();
      while (!game.isOver()) {
        game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
      }
      GameRecord again = read(GameRecord.of(game).toSgf());
      assertThat(again.position()).isEqualTo(game);
      assertThat(again.position().outcome()).isEqualTo(game.outcome());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "hex i1 k11, GM[11]SZ[11], ;B[i1];W[k11])",
    "othello d3, GM[2]SZ[8], AW[d4][e5]AB[d5][e4]PL[B]",
    "gomoku a1, GM[4]SZ[15], ;B[ao])",
  })
  void theyAreWrittenAsTheirPlayersWriteThem(String game, String header, String points) {
    assertThat(GameRecord.of(Position.parse(game, VARIANTS)).toSgf()).contains(header, points);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;GM[11];B[I2];W[k11])                          | hex 11x11 i2 k11
          (;GM[11]SZ[4:3];B[d1])                          | hex 4x3 d1
          (;GM[11]SZ[3];AB[a1]AW[c2]PL[W])                | hex 3x3 .../..O/X.. white
          (;GM[11]SZ[3];B[c1];W[swap-sides];W[b2])        | hex 3x3 c1 b2
          (;GM[11]SZ[3];B[c1];W[swap-pieces];W[b2])       | hex 3x3 c1 b2
          (;GM[11]SZ[3];B[c1];W[SWAP];W[b2])              | hex 3x3 c1 b2
          (;GM[11]SZ[3];B[c1];W[swap-pieces];B[c1])       | hex 3x3 O../.../... black c1
          (;GM[11]SZ[3]B[b2];W[swap-pieces])              | hex 3x3 .../.O./... black
          (;GM[2]B[f5];W[d6];)                            | othello 8x8 f5 d6
          (;GM[2]SZ[4]AB[a1][a4]AW[b1][b4];B[c1];W[PA];B[c4]) | othello 4x4 XO../..../..../XO.. black c1 c4
          (;GM[2]SZ[4]AB[a1][a4]AW[b1][b4];B[c1];B[c4])   | othello 4x4 XO../..../..../XO.. black c1 c4
          (;GM[2]SZ[4]AB[a1]AW[b1]PL[W];W[pass];B[c1])    | othello 4x4 ..../..../..../XO.. black c1
          (;AP[gogui-twogtp:1.5]GM[11]SZ[3];B[ca])        | hex 3x3 c3
          """)
  void anotherProgramsGameNeedsNoVariant(String sgf, String game) {
    assertThat(read(sgf).position()).hasToString(game);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ;B[a1];W[resign]                            | Ann | Ann | B+R
          ;B[a1];W[forfeit]                           | Ann | Ann | B+F
          RE[B+];B[a1];W[resign]                      | Ann | Ann | B+R
          RE[B+T];B[a1];W[forfeit]                    | Ann | Ann | B+T
          ;B[a1];W[b1];B[a2];W[resign]                | Ann | Ann | B+R
          ;B[a1];W[swap-pieces];B[resign]             | Ann | Ben | W+R
          ;B[a1];W[swap-sides];W[b1];B[resign]        | Ben | Ann | W+R
          RE[B+];B[a1];W[swap-pieces];W[b1];B[resign] | Ben | Ann | W+R
          RE[B+R];B[a1];W[swap-sides];W[b1]           | Ben | Ann | W+R
          RE[W+];B[a1];W[swap-sides];W[b1];B[resign]  | Ann | Ben | W+R
          """)
  void namesAndResultFollowTheColoursThatWerePlayed(
      String rest, String black, String winner, String result) {
    GameRecord game = read("(;GM[11]SZ[2]PB[Ann]BR[Ann's]PW[Ben]WR[Ben's]" + rest + ")");
    assertThat(game.player(Colour.BLACK)).isEqualTo(black);
    assertThat(game.winner().map(game::player)).contains(winner);
    assertThat(game.toSgf()).contains("RE[" + result + "]", "BR[" + black + "'s]");
  }

  @Test
  void aSwapOfPiecesLosesNoCommentOrVariation() {
    GameRecord game =
        read("(;GM[11]SZ[3];B[c1]C[Bold.](;W[swap-pieces]C[Taken.];B[b2])(;W[b2]C[Or this.]))");
    assertThat(game.note(game.position().start()).comment()).isEqualTo("Bold.\n\nTaken.");
    assertThat(game.toSgf()).contains("(;AE[a3][c1];AB[c1];W[b2]C[Or this.])");
  }

  @Test
  void aVariationGoesOnPastAForcedPass() {
    GameRecord game = read("(;GM[2]SZ[4]AB[a1][a4]AW[b1][b4](;B[c4])(;B[c1];W[PA];B[c4]))");
    Position fork = game.position().start().play("c1");
    assertThat(game.continuations(fork)).containsExactly(fork.play("c4"));
    assertThat(read(game.withPosition(fork.play("c4")).toSgf()).isOver()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {";PL[W]", ";PL[W];B[c1]", ";B[c1]PL[W]"})
  void aSideToMoveThatFollowsAnOpeningPassIsNotTheStarts(String rest) {
    GameRecord game = read("(;GM[2]SZ[4]AB[a1][a4]AW[b1][b4];W[PA]" + rest + ")");
    assertThat(game.toSgf()).contains("PL[B]").doesNotContain("PL[W]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TR[ab]", ";B[a1]LB[ab:x]", "(;B[a1])(;B[ab])", "(;)(;AW[ab])"})
  void twoLettersThatAnotherProgramLeftAreNotGuessedAtOnceWeHaveSavedThem(String rest) {
    assertThat(read(read("(;GM[11]SZ[3]" + rest + ")").toSgf()).toSgf()).contains("[ab");
  }

  @ParameterizedTest
  @ValueSource(strings = {"AP[Ferdos:0.2.0]", "AP[Ferdos:0.3.0]GM[11]", "AP[Editor:1]"})
  void aRecordOfAnEarlierReleaseKeepsItsCellsEvenAfterAnEditorSavedIt(String header) {
    GameRecord game = read("(;" + header + "SZ[3]RU[ferdos:hex]TR[aa])");
    assertThat(game.note(game.position().start()).marks()).containsOnlyKeys(Cell.parse("a3"));
  }

  @ParameterizedTest
  @CsvSource({"'', ''", "'', a3 b1", "GM[11], a3 b1"})
  void whatWasSavedWhileAPlainPluginHadTheIdOpensWithoutIt(String number, String moves) {
    Position plain = Ruleset.of(Variant.of("hex", new Hex())).start(Size.of(3)).play(moves);
    Note note = Note.empty().withMark(Cell.parse("c3"), Mark.CIRCLE);
    String sgf = GameRecord.of(plain).withNote(plain, note).toSgf();
    assertThat(sgf).contains("CR[ca]");

    GameRecord game = read(sgf.replace("SZ", number + "SZ"));
    assertThat(game.position().moves()).isEqualTo(plain.moves());
    assertThat(game.note(game.position())).isEqualTo(note);
  }

  @Test
  void aRecordOfAnEarlierReleaseKeepsItsCellsInEveryLineAndMark() {
    GameRecord game =
        read(
            "(;AP[Ferdos:0.3.0]SZ[3]RU[ferdos:hex];B[ca]C[aa]LB[ac:ab]TR[aa:ba]TB[aa](;W[ab])(;W[cc]))");
    Position first = game.position().undo();
    assertThat(game.position()).hasToString("hex 3x3 c3 a2");
    assertThat(game.continuations(first)).containsExactly(first.play("a2"), first.play("c1"));
    assertThat(game.note(first))
        .isEqualTo(
            Note.of("aa")
                .withLabel(Cell.parse("a1"), "ab")
                .withMark(Cell.parse("a3"), Mark.TRIANGLE)
                .withMark(Cell.parse("b3"), Mark.TRIANGLE));
    assertThat(game.toSgf()).contains("GM[11]", "B[c3]", "LB[a1:ab]", "TB[a3]", "(;W[c1])");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;SZ[4];W[da];B[cd])                       | differ on which row and colour come first
          (;GM[11];B[aa])                            | differ on which row and colour come first
          (;RU[ferdos:hex]SZ[4];B[zz])               | off the 4x4 board
          (;RU[ferdos:pente]SZ[5];W[a1])             | only a variant with named points
          (;GM[11];B[l1])                            | off the 11x11 board
          (;GM[11];B[a12])                           | off the 11x11 board
          (;GM[11];B[a0])                            | not a point, such as c3
          (;GM[11];B[a1];W[pass])                    | may not pass
          (;GM[11];B[a1];B[pass])                    | may not pass
          (;GM[11]AB[a1]PL[W];B[pass];W[b1])         | may not pass
          (;GM[2];W[PA];B[f5])                       | may not pass
          (;GM[2];B[PA])                             | may not pass
          (;GM[11];B[resign];W[a1])                  | a move follows B[resign]
          (;GM[11]RE[W+];B[a1];W[resign])            | that side gives up
          (;GM[11];B[a1];W[swap-sides];B[b1])        | wrong colour
          (;GM[11]SZ[4:3];B[a1];W[swap-pieces];B[b1]) | cannot be swapped on a 4x3 board
          (;GM[3];W[e4])                             | GM[3] marks a record of another game
          """)
  void whatIsInDoubtOrAgainstTheRulesIsRefused(String sgf, String cause) {
    assertThatThrownBy(() -> READER.withUsualRuleset(VARIANTS.get("hex")).read(sgf))
        .isInstanceOf(RecordException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void theSizeOfTheGameOnTheBoardIsNotThatOfAnotherGamesRecord() {
    RecordReader sized = READER.withDefaultSize(Size.of(5));
    assertThat(sized.read("(;GM[11];B[a1])").position()).hasToString("hex 5x5 a1");
    assertThat(sized.withUsualRuleset(VARIANTS.get("nogo")).read("(;GM[11];B[a1])").position())
        .hasToString("hex 11x11 a1");
  }

  @Test
  void aNumberThatTwoVariantsClaimNeedsOneOfThemNamed() {
    Variant rival =
        new ShapeVariant("rival", "", Size.of(4), ShapeRules.make(Shape.line(3))) {
          @Override
          public Conventions conventions() {
            return new Hex().conventions();
          }
        };
    RecordReader reader = RecordReader.of(VARIANTS.with(rival));
    assertThatThrownBy(() -> reader.read("(;GM[11])")).hasMessageContaining("hex or rival");
    assertThat(reader.withUsualRuleset(Ruleset.of(rival)).read("(;GM[11])").position())
        .hasToString("rival 4x4");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aVariantMayClaimTheNumberOfGoOrOfFiveInARow(int number) {
    Variant mine =
        new SimpleVariant("mine", "") {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public Conventions conventions() {
            return Conventions.DEFAULT.withSgfGame(number);
          }
        };
    assertThat(
            RecordReader.of(Variants.of(mine)).read("(;GM[" + number + "]SZ[9];W[aa])").position())
        .hasToString("mine 9x9 a9");
  }

  @Test
  void conventionsAreEqualIfTheySayTheSame() {
    Conventions hex = Conventions.DEFAULT.withFirstRowOnTop().withNamedPoints().withSgfGame(11);
    assertThat(new Hex().conventions())
        .isEqualTo(hex)
        .hasSameHashCodeAs(hex)
        .isNotEqualTo(new Othello().conventions());
  }
}
