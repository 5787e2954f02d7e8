package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.Map;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** No effect of a move, and no false hint, makes a search wrong. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF, tries = 50)
class RandomRulesTest {
  @Tag("slow")
  @Property(seed = "1")
  void everySearchAgreesWithPlainMinimax(@ForAll long seed) {
    Position position = RandomRules.ending(seed, 8);
    Minimax minimax = new Minimax();
    Value value = minimax.value(position);
    Map<Move, Value> moves = minimax.moves(position);
    Budget budget = Budget.unlimited().withSeed(seed);

    Solver solver = Solver.create();
    assertThat(solver.solveWinner(position, budget).value().winner()).isEqualTo(value.winner());
    Solution solution = solver.analyse(position, budget);
    assertThat(solution.value()).isEqualTo(value);
    assertThat(solution.moveValues()).isEqualTo(moves);

    assertThat(Mcts.create().analyse(position, Budget.steps(1000).withSeed(seed)).moves())
        .filteredOn(move -> move.value().isKnown())
        .allSatisfy(
            move -> assertThat(move.value().winner()).isEqualTo(moves.get(move.move()).winner()));

    Move chosen = AlphaBeta.of(cursor -> 0).choose(position, budget);
    assertThat(moves.get(chosen).winner()).isEqualTo(value.winner());
  }
}
