package io.github.ferdos.ai.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.ai.model.Verdict;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

class SearchTest {
  private final Variants variants = Variants.load();

  /**
   * A second search runs to its end at each node of the first, which holds its claims meanwhile.
   */
  @Test
  void aMoveThatAnotherSearchHoldsIsPutOffButNotDropped() {
    Position position = Position.parse("misere 4x4 a1 b2 c3 a2 d1", variants);
    for (Move move : position.legalMoves()) {
      Verdict alone = prove(position, move, () -> 1000, null);
      Claims claims = new Claims();
      IntSupplier interleaved =
          () -> {
            assertThat(prove(position, move, () -> 1000, claims)).isEqualTo(alone);
            return 1;
          };
      assertThat(prove(position, move, interleaved, claims)).isEqualTo(alone);
    }
  }

  @Test
  void aMirrorMoveIsKnownToWinWithNoSearch() {
    Position position = Position.parse("misere 8x8 c3", variants);
    Analysis analysis = new Analysis(position, new Table(0), 1, wanted -> 0);
    Move mirror = analysis.provenMove().orElseThrow();
    assertThat(analysis.everyMove().get(mirror).low()).isPositive();
  }

  @Test
  void everyMoveOfALostPositionIsKnownToLose() {
    Analysis analysis =
        new Analysis(Position.parse("misere 8x8", variants), new Table(0), 1, n -> 0);
    assertThat(analysis.everyMove().values()).hasSize(64).allMatch(range -> range.high() < 0);
    assertThat(analysis.provenMove()).isEmpty();
  }

  private static Verdict prove(Position position, Move move, IntSupplier refill, Claims claims) {
    Table table = new Table(1 << 20);
    table.use(position);
    return new Search(State.of(position), table, refill, claims)
        .after(Cursor.encode(move), Score.ANY_WIN);
  }
}
