package io.github.ferdos.core.record;

import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.body;
import static io.github.ferdos.core.record.Records.position;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariationsTest {
  private static final Position START = position("normal 5x5");
  private static final Position END = START.play("c3 a4");
  private static final GameRecord GAME = GameRecord.of(END);

  @Test
  void variationsBranchWhereTheirMovesDiffer() {
    GameRecord game =
        GAME.withVariation(START.play("c3 a5 b5"))
            .withVariation(START.play("c3 a5 c5"))
            .withNote(START.play("e1"), Note.of("or"));

    assertThat(body(game)).isEqualTo("(;W[cc](;B[ab])(;B[aa](;W[ba])(;W[ca])))(;W[ee]C[or]))");
    assertThat(game.position()).isEqualTo(END);
    assertThat(game.continuations(END.undo())).containsExactly(END, START.play("c3 a5"));
    assertThat(game.continuations(END)).isEmpty();
    assertThat(game.continuations(START.play("b2"))).isEmpty();
    assertThat(game.withVariation(START.play("c3 a5"))).isEqualTo(game);
  }

  @Test
  void aMoveIsRemovedWithAllThatFollowsItInEveryBranchThatHasIt() {
    GameRecord game =
        READER.read("(;SZ[5]RE[W+R];W[cc](;B[ab]C[main])(;B[aa];W[ba])(;B[ee]C[e])(;B[aa]C[a]))");

    GameRecord pruned = game.withoutMove(START.play("c3 a5"));
    assertThat(body(pruned)).isEqualTo(";W[cc](;B[ab]C[main])(;B[ee]C[e]))");
    assertThat(pruned.isResigned()).isTrue();
    assertThat(pruned.withoutMove(START.play("c3 a5"))).isEqualTo(pruned);

    GameRecord cut = READER.read(pruned.withoutMove(END).toSgf());
    assertThat(cut.position()).isEqualTo(END.undo());
    assertThat(cut.isOver()).isFalse();
    assertThat(cut.continuations(END.undo())).containsExactly(START.play("c3 e1"));
    assertThat(GAME.withoutMove(END.undo())).isEqualTo(GameRecord.of(START));
  }

  @Test
  void aPuzzlesSolutionDoesNotBecomeItsMainLine() {
    GameRecord puzzle = READER.read(GAME.withVariation(END.play("a1 a2")).toSgf());

    assertThat(puzzle.position()).isEqualTo(END);
    assertThat(puzzle.continuations(END)).containsExactly(END.play("a1"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ";B[cc]C[taken];W[aa]",
        ";W[aa]C[twice]",
        ";B[zz]",
        ";B[];W[tt]",
        ";B[aa]W[bb]",
        ";AB[aa:bb];B[ee]",
        ";RE[B+9]RU[ferdos:chess]SZ[99]",
      })
  void aVariationThatBreaksTheRulesIsKeptButNotOffered(String variation) {
    GameRecord game = READER.read("(;SZ[5];W[cc](;B[ab])(" + variation + "))");

    assertThat(game.position()).isEqualTo(END);
    assertThat(game.continuations(END.undo())).containsExactly(END);
    assertThat(body(game)).isEqualTo(";W[cc](;B[ab])(" + variation + "))");
  }

  @Test
  void variationsThatBeginAlikeAreFollowedTogether() {
    String tree = "(;W[cc]C[one];B[ab])(;C[why not];W[cc]C[two];B[aa]))";
    GameRecord game = READER.read("(;SZ[5]" + tree);

    assertThat(game.continuations(START)).containsExactly(END.undo());
    assertThat(game.continuations(END.undo())).containsExactly(END, START.play("c3 a5"));
    assertThat(game.note(END.undo()).comment()).isEqualTo("one\n\ntwo");
    assertThat(body(game)).isEqualTo(tree);
  }

  @Test
  void playingOnKeepsTheNotesAndTakingBackKeepsThemInAVariation() {
    GameRecord game = GAME.withProperty("EV", "Cup").withNote(END, Note.of("hm"));

    assertThat(body(game.withPosition(END.play("a1")))).isEqualTo(";W[cc];B[ab]C[hm];W[ae])");
    assertThat(body(game.withPosition(END.play("a1")).withPosition(START.play("c3 a5"))))
        .isEqualTo(";W[cc](;B[aa])(;B[ab]C[hm]))");
    assertThat(game.withPosition(START).withPosition(END)).isEqualTo(game);
  }

  @Test
  void aVariationThatBecomesTheMainLineLeavesItsHeaderBehind() {
    GameRecord game = READER.read("(;SZ[5](;W[aa])(;W[cc]PL[B]RE[B+R]SZ[9];B[ab]))");

    assertThat(game.withPosition(END)).isEqualTo(GAME);
  }

  @Test
  void aVariationThatBecomesTheMainLineIsTheSameHoweverItsMovesWereSpelt() {
    GameRecord game = READER.read("(;SZ[5](;W[aa])(;W[CC];B[ ab ]C[hm]))");

    assertThat(game.withPosition(END)).isEqualTo(GAME.withNote(END, Note.of("hm")));
  }

  @Test
  void anotherGameTakesThePropertiesButNotTheNotes() {
    Position other = position("misere 3x3 a1");
    GameRecord game =
        GAME.withProperty("EV", "Cup").withNote(START, Note.of("hm")).withVariation(END.play("a1"));

    assertThat(game.withPosition(other)).isEqualTo(GameRecord.of(other).withProperty("EV", "Cup"));
  }

  @Test
  void variationsAfterAHandicapSetUpLeaveFromItsLastStone() {
    GameRecord game =
        READER.read("(;SZ[5]RU[ferdos:handicap:stones=1]AW[aa]AB[bb](;W[cc])(;W[dd]))");
    Position setUp = position("handicap:stones=1 5x5 a5 b4");

    assertThat(game.continuations(setUp)).containsExactly(setUp.play("c3"), setUp.play("d2"));
  }

  @Test
  void aVariationThatLeavesBeforeTheSetUpKeepsItsOwnBoard() {
    GameRecord game = READER.read("(;SZ[3]AW[aa](;AB[bb];W[cc])(;AB[cc]))");

    assertThat(game.position()).isEqualTo(position("normal 3x3 O../.X./... white c1"));
    assertThat(body(game)).isEqualTo("(;W[cc])(;AE[aa:cc];AW[aa];AB[cc]))");
  }

  @Test
  void variationsThatLeaveDuringTheSetUpShareOneCopyOfIt() {
    GameRecord game = READER.read("(;SZ[25]XB[aa:yx](;AW[ay](;AB[by])(;C[two]))(;C[one]))");

    assertThat(body(game)).isEqualTo("(;)(;AE[aa:yy];XB[aa:yx](;AW[ay];C[two])(;C[one])))");
    assertThat(READER.read(game.toSgf())).isEqualTo(game);
  }

  @Test
  void theDeepestAndLongestTreesNeedNoDeepStack() {
    String deep = "(;C[a](;C[b])".repeat(9_990) + ")".repeat(9_990);
    GameRecord game = READER.read("(;SZ[5](;W[cc])" + deep + "(" + ";C[c]".repeat(15_000) + "))");
    GameRecord edited = game.withVariation(START.play("a1")).withPosition(END);

    assertThat(READER.read(edited.toSgf())).isEqualTo(edited).hasSameHashCodeAs(edited);
    assertThat(edited.note(START).comment()).startsWith("a\n\nb\n\na").endsWith("c\n\nc");
  }
}
