package io.github.ferdos.ai.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.study.Sweep.Row;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SweepTest {
  private static final Variant SHAPES = Variants.load().get("shapes").variant();
  private static final Budget BUDGET = Budget.steps(50).withSeed(1);

  @Test
  void everyCombinationIsStudiedAndTheFairestLeads() {
    List<Row> asTheyEnd = new ArrayList<>();

    List<Row> ranked =
        Sweep.of(SHAPES, "shape=line3,turn=3")
            .vary("turn", List.of("9", "1"))
            .vary("Size", List.of("4", "3", "3"))
            .run(Examiner.create(), BUDGET, asTheyEnd::add);

    assertThat(asTheyEnd).extracting(Row::size).containsExactly("4x4", "3x3", "4x4", "3x3");
    assertThat(ranked)
        .containsExactly(asTheyEnd.get(3), asTheyEnd.get(2), asTheyEnd.get(0), asTheyEnd.get(1));
    assertThat(ranked.get(0).variant()).isEqualTo("shapes:shape=line3");
    assertThat(ranked.get(3).error().orElseThrow()).contains("turn", "1 to 3");
  }

  @Test
  void rulesThatThrowStopNothing() {
    Rules broken =
        (board, move, mover) -> {
          throw new IllegalStateException("no idea");
        };

    List<Row> rows =
        Sweep.of(Variant.of("broken", broken), "")
            .vary("size", List.of("3", "4"))
            .run(Examiner.create().withThreads(2), BUDGET, row -> {});

    assertThat(rows).hasSize(2).allMatch(row -> row.error().orElseThrow().contains("no idea"));
  }

  @Test
  void aUsersTextStaysTextInBothReports() {
    List<Row> rows =
        Sweep.of(SHAPES, "shape=line3")
            .vary("size", List.of("3", "=1+1", "<script>"))
            .run(Examiner.create(), BUDGET, row -> {});

    assertThat(Sweep.csv(rows))
        .hasLineCount(4)
        .contains("\r\n1,\"shapes:shape=line3\",3x3,draw,,neither,50,", ",\"'=1+1\",");
    assertThat(Sweep.html(rows)).contains("&lt;script&gt;", "<polyline").doesNotContain("<script");
  }

  @Test
  void moreThanTenThousandCombinationsAreRefused() {
    List<String> hundred = IntStream.range(0, 100).mapToObj(Integer::toString).toList();
    Sweep most = Sweep.of(SHAPES, "").vary("size", hundred).vary("turn", hundred);

    assertThat(most.combinations()).isEqualTo(10_000);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> most.vary("wrap", List.of("no", "yes")))
        .withMessageContaining("10,000");
  }
}
