package io.github.ferdos.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds each table afresh, since a game's is cached. Cells are numbered up the columns of 5x4. */
class RowEndsTest {
  @ParameterizedTest
  @CsvSource({
    "5 9 13, 1 17",
    "0 4 8, 12",
    "8 12 16, 4",
    "5 6, 4 7",
    "6 7, 5",
    "4 5, 6",
    "5 10, 0 15",
    "6 9, 3 12",
    "0 1 2 3, ''",
    "9, ''"
  })
  void aRowEndsAtTheCellsBeyondItThatAreOnTheBoard(String row, String ends) {
    int[] cells = Stream.of(row.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    Patterns table =
        new Patterns(5, 4, List.of(cells), List.of(new int[] {9, 10}), List.of(), true);
    RowEnds found = table.rowEnds();
    int[] ending =
        IntStream.range(0, 20).filter(cell -> found.endedBy(move(cell)).length > 0).toArray();
    assertThat(Ints.join(" ", ending)).isEqualTo(ends);
    assertThat(found.of(0))
        .containsExactlyInAnyOrder(IntStream.of(ending).map(RowEndsTest::move).toArray());
    assertThat(IntStream.of(ending))
        .allMatch(cell -> Arrays.equals(found.endedBy(move(cell)), new int[] {0}));
  }

  private static int move(int cell) {
    return Moves.of(cell / 4, cell % 4, Engine.WHITE);
  }
}
