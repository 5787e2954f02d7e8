package io.github.ferdos.ai.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.solver.NullWindowSearch.BusyMoves;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

class NullWindowSearchTest {
  private final Variants variants = Variants.load();

  /**
   * A second search runs to its end at each node of the first, which holds its claims meanwhile.
   */
  @Test
  void aMoveThatAnotherSearchHoldsIsPutOffButNotDropped() {
    Position position = Position.parse("misere 4x4 a1 b2 c3 a2 d1", variants);
    for (Move move : position.legalMoves()) {
      Answer alone = prove(position, move, () -> 1000, null);
      BusyMoves busy = new BusyMoves();
      IntSupplier interleaved =
          () -> {
            assertThat(prove(position, move, () -> 1000, busy)).isEqualTo(alone);
            return 1;
          };
      assertThat(prove(position, move, interleaved, busy)).isEqualTo(alone);
    }
  }

  @Test
  void aMirrorMoveIsKnownToWinWithNoSearch() {
    Query query = withNoNodes("misere 8x8 c3");
    Move mirror = query.provenMove().orElseThrow();
    assertThat(query.everyMove().get(mirror).low()).isPositive();
  }

  @Test
  void everyMoveOfALostPositionIsKnownToLose() {
    Query query = withNoNodes("misere 8x8");
    assertThat(query.winner().high()).isNegative();
    assertThat(query.everyMove().values()).hasSize(64).allMatch(bounds -> bounds.high() < 0);
    assertThat(query.provenMove()).isEmpty();
  }

  @Test
  void aMoveThatIsOnlyProvedToDrawIsOfferedWhenNothingBetterIs() {
    Query query = withNoNodes("misere 6x4 c3");
    assertThat(query.distance().decidesWinner()).isFalse();
    Move mirror = query.provenMove().orElseThrow();
    assertThat(query.everyMove().get(mirror).low()).isEqualTo(Scores.DRAW);
  }

  private Query withNoNodes(String game) {
    return new Query(
        Position.parse(game, variants),
        Query.Context.alone(new NodeBudget(wanted -> 0, () -> false)));
  }

  private static Answer prove(Position position, Move move, IntSupplier batches, BusyMoves busy) {
    TranspositionTable table = new TranspositionTable(Resources.DEFAULT);
    return new NullWindowSearch(Games.knowledge(position), table, batches, () -> false, busy)
        .after(Cursor.encode(move), Scores.ANY_WIN);
  }
}
