package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.core.engine.Engine.BLACK;
import static io.github.ferdos.core.engine.Engine.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.knowledge.Knowledge.Tuning.Sharing;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.engine.Moves;
import org.junit.jupiter.api.Test;

class RaveTest {
  private static final int KEY_CELL = Moves.of(0, 0, WHITE);
  private static final int OTHER_CELL = Moves.of(1, 0, WHITE);
  private static final int UNPLAYED = Moves.of(2, 0, WHITE);

  /** Both sides place white stones, and whoever takes the key cell wins. */
  private static Rave taught(Sharing sharing) {
    Rave rave = new Rave(sharing);
    MoveSet played = new MoveSet();
    for (int game = 0; game < 100; game++) {
      int winner = game % 2;
      played.clear();
      played.add(winner, KEY_CELL);
      played.add(winner ^ 1, OTHER_CELL);
      rave.learn(played, BLACK, winner == BLACK ? 1 : -1);
    }
    return rave;
  }

  @Test
  void aNewNodeStartsFromWhatTheWholeSearchHasLearntForEachSide() {
    Rave rave = taught(Sharing.GRAVE);
    for (int side : new int[] {WHITE, BLACK}) {
      assertThat(rave.shared(side, KEY_CELL, 0, 0, 0)).isGreaterThan(0.8f);
      assertThat(rave.shared(side, OTHER_CELL, 0, 0, 0)).isLessThan(-0.8f);
      assertThat(rave.shared(side, UNPLAYED, 0, 0, 0.25f)).isEqualTo(0.25f);
    }
  }

  @Test
  void aNodesOwnResultsOverruleIt() {
    assertThat(taught(Sharing.GRAVE).shared(WHITE, KEY_CELL, -2000, 2000, 0)).isLessThan(-0.8f);
  }

  @Test
  void plainRaveLearnsNothingAcrossNodes() {
    assertThat(taught(Sharing.RAVE).shared(WHITE, KEY_CELL, 0, 0, 0)).isZero();
  }
}
