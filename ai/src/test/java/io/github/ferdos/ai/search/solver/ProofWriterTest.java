package io.github.ferdos.ai.search.solver;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.proof.ProofException;
import org.junit.jupiter.api.Test;

class ProofWriterTest {
  @Test
  void aProofThatOutgrowsTheHeapStopsAndSaysWhatItNeeds() {
    Position start = Variants.load().get("misere").start();
    Query.Context context =
        new Query.Context(
            new TranspositionTable(Resources.DEFAULT),
            1,
            new NodeBudget(nodes -> nodes, () -> false));
    assertThatThrownBy(() -> ProofWriter.write(start, context, 100_000, new StringBuilder()))
        .isInstanceOf(ProofException.class)
        .hasMessageMatching("it has outgrown the heap at 96 entries; with -Xmx11\\d\\dm .*");
  }
}
