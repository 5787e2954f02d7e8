package io.github.ferdos.ai.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.search.Resources;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * A table that forgets still gives right answers, so the solver's tests cannot see these faults.
 */
class TranspositionTableTest {
  private static final int BYTES = 1 << 20;
  private static final int TAG = (1 << 24) - 1;

  /** An entry is its data and a key of two words. */
  private static final long CAPACITY = BYTES / (3 * Long.BYTES);

  private final TranspositionTable table = new TranspositionTable(new Resources(1, BYTES));

  @Test
  void aTagIsPartOfTheKey() {
    long[] key = {1, 2};
    table.store(key, TAG, 0, 1, true, 1);
    assertThat(table.test(key, TAG, 0, 1)).isEqualTo(Answer.YES);
    assertThat(table.test(key, TAG - 1, 0, 1)).isEqualTo(Answer.OPEN);
  }

  @Test
  void growingKeepsWhatWasProved() {
    store(0, 10_000, 1);
    // A few are lost to full buckets.
    assertThat(remembered(0, 10_000)).isGreaterThan(9_000);
  }

  @Test
  void itFillsItsBoundAndStopsThere() {
    store(0, 200_000, 1);
    assertThat(remembered(0, 200_000)).isBetween(CAPACITY * 9 / 10, CAPACITY);
  }

  @Test
  void costlyProofsOutlastCheapOnes() {
    store(0, 100, 1_000_000);
    store(100, 200_000, 1);
    assertThat(remembered(0, 100)).isEqualTo(100);
  }

  private void store(long from, long to, long nodes) {
    for (long i = from; i < to; i++) {
      long[] key = {i, ~i};
      table.store(key, TAG, TranspositionTable.hash(key, TAG), 1, true, nodes);
    }
  }

  private long remembered(long from, long to) {
    return LongStream.range(from, to)
        .mapToObj(i -> new long[] {i, ~i})
        .filter(key -> table.test(key, TAG, TranspositionTable.hash(key, TAG), 1) == Answer.YES)
        .count();
  }
}
