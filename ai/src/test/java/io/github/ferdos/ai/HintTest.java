package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Hint.Reason;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HintTest {
  private static final Budget SHORT = Budget.steps(2000).withSeed(1);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          normal | 5 | a1 e5 a2 e4 b1 d3 | b2 wins with a1 a2 b1 b2 | a1 a2 b1 b2
          normal | 5 | a1 e5 a2 e4 b1 | b2 blocks a1 a2 b1 b2 | a1 a2 b1 b2
          shapes:shape=line3 | 3 | a1 b2 c3 c1 | a3 makes two threats, at a2 and b3 | a1 a2 a3 b3 c3
          shapes:shape=line4,gravity=yes | 7x6 | a1 g1 a2 g2 a3 | a4 blocks a1 a2 a3 a4 | a1 a2 a3 a4
          shapes:shape=line4,gravity=yes | 7x6 | b1 b2 c1 c2 | d1 makes two threats, at a1 and e1 | a1 b1 c1 d1 e1
          shapes:shape=line3,gravity=yes | 3x3 | b1 a1 b2 b3 a2 | a3 is the only safe move | c1
          misere | 3 | a1 c1 a2 c2 b1 a3 c3 b3 | b2 holds out longest in a lost game | ''
          misere | 4x2 | a1 c1 a2 c2 b1 d1 | d2 is the only safe move | b2
          """)
  void aHintNamesItsReasonAndCellsWhetherOrNotTheRulesAreKnown(
      String variant, String size, String moves, String text, String cells) {
    Position position = Fixtures.start(variant, size).play(moves);
    for (Position asked : List.of(position, Fixtures.disguise(position, Symmetry.NONE))) {
      Hint hint = Hint.of(asked, SHORT);
      assertThat(hint).hasToString(text);
      assertThat(String.join(" ", hint.cells().stream().map(Cell::toString).toList()))
          .isEqualTo(cells);
    }
  }

  @Test
  void aThreatThatTakesBothStonesOfATurnIsBlocked() {
    Position position = Fixtures.start("shapes:shape=line4,turn=2", "4").play("a1 b4 c4");
    Hint hint = Hint.explain(position, position.parseMove("d4"), Value.UNKNOWN, false, false);
    assertThat(hint).hasToString("d4 blocks a4 b4 c4 d4");
  }

  @ParameterizedTest
  @MethodSource(TestGames.SMALL)
  void aHintIsABestMoveOfMinimaxAndItsReasonIsTrue(Position start) {
    Minimax minimax = new Minimax();
    for (Position position : TestGames.positions(start, 12).toList()) {
      Hint hint = Hint.of(position, Budget.unlimited());
      Value truth = minimax.value(position);
      Colour mover = position.toMove();
      assertThat(hint.value()).isEqualTo(truth);
      assertThat(minimax.moves(position)).as("%s", position).containsEntry(hint.move(), truth);
      List<Reason> possible;
      if (truth.isDraw()) {
        possible = List.of(Reason.BLOCKS, Reason.ONLY_SAFE_MOVE, Reason.AVOIDS_LOSS);
      } else if (truth.winner().orElseThrow() != mover) {
        possible = List.of(Reason.BLOCKS, Reason.ONLY_SAFE_MOVE, Reason.DELAYS_LOSS);
      } else if (truth.plies().orElseThrow() == 1) {
        possible = List.of(Reason.WINS);
      } else {
        possible =
            List.of(Reason.TWO_THREATS, Reason.BLOCKS, Reason.ONLY_SAFE_MOVE, Reason.FORCES_WIN);
      }
      assertThat(hint.reason()).as("%s", position).isIn(possible);
    }
  }

  @Test
  void onRectanglesTheReasonAgreesWithTheThreatsOnTheBoard() {
    for (Position position : TestGames.positions(Fixtures.start("normal", "6"), 20).toList()) {
      Hint hint = Hint.of(position, SHORT);
      Colour mover = position.toMove();
      List<Cell> theirs = position.board().threats(mover.opposite());
      boolean wins = !position.board().threats(mover).isEmpty();
      Position after = position.play(hint.move());
      boolean two =
          !wins
              && after.board().threats(mover).size() > 1
              && after.board().threats(mover.opposite()).isEmpty();
      boolean blocks = !wins && !two && theirs.contains(hint.move().cell());
      assertThat(List.of(Reason.WINS, Reason.TWO_THREATS, Reason.BLOCKS))
          .as("%s: %s", position, hint)
          .map(hint.reason()::equals)
          .containsExactly(wins, two, blocks);
    }
  }

  @Test
  void withNoProofAHintSaysThatItGuesses() {
    Hint hint = Hint.of(Fixtures.start("misere", "9").play("a1"), Budget.steps(50));
    assertThat(hint.reason()).isEqualTo(Reason.LOOKS_BEST);
    assertThat(hint.value().isKnown()).isFalse();
  }

  @Test
  void aThreatWhoseBlockLosesIsNamed() {
    Position position = Fixtures.start("shapes:shape=line4,losing=line3", "5").play("a1 c2 b1 c3");

    assertThat(Hint.of(position, Budget.steps(10_000)))
        .hasToString("d1 threatens c1, where a block loses");
  }
}
