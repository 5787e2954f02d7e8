package io.github.ferdos.core.engine;

import com.google.common.primitives.ImmutableIntArray;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.GridMaps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The ways of moving a board's cells that turn every pattern into one of its kind, found by trying
 * them: turns and reflections, shifts around the edges, and any order of the rows and columns.
 * Immutable and thread-safe.
 */
public final class PatternSymmetry {
  private final GridMaps grid;
  private final List<int[]> maps = new ArrayList<>();
  private final boolean permutations;

  PatternSymmetry(int columns, int rows, List<List<int[]>> kinds) {
    grid = new GridMaps(columns, rows);
    Predicate<int[]> holds =
        kinds.stream().map(PatternSymmetry::keeps).reduce(map -> true, Predicate::and);
    // As a rule every reflection holds, which the few that generate the others are enough to show.
    List<int[]> tried = grid.reflections();
    boolean generated =
        IntStream.of(1, 2, 4).allMatch(i -> i >= tried.size() || holds.test(tried.get(i)));
    List<int[]> reflections = generated ? tried : tried.stream().filter(holds).toList();
    boolean shiftsRight = holds.test(grid.shift(1, 0));
    boolean shiftsUp = holds.test(grid.shift(0, 1));
    for (int right : shifts(shiftsRight, columns)) {
      for (int up : shifts(shiftsUp, rows)) {
        reflections.forEach(map -> maps.add(GridMaps.compose(map, grid.shift(right, up))));
      }
    }
    // A shift and one swap of neighbours generate every order.
    IntUnaryOperator swap = line -> line < 2 ? 1 - line : line;
    permutations =
        shiftsRight
            && shiftsUp
            && generated
            && holds.test(grid.of(swap, row -> row))
            && holds.test(grid.of(column -> column, swap));
  }

  private static Predicate<int[]> keeps(List<int[]> patterns) {
    Set<ImmutableIntArray> all =
        patterns.stream().map(ImmutableIntArray::copyOf).collect(Collectors.toSet());
    return map -> patterns.stream().allMatch(pattern -> all.contains(image(pattern, map)));
  }

  private static ImmutableIntArray image(int[] pattern, int[] map) {
    int[] image = new int[pattern.length];
    Arrays.setAll(image, i -> map[pattern[i]]);
    Arrays.sort(image);
    return ImmutableIntArray.copyOf(image);
  }

  /** A key tries every map, so a large board keeps only the half shift, which a mirror can use. */
  private int[] shifts(boolean hold, int length) {
    boolean small = grid.columns() * grid.rows() <= Long.SIZE;
    return IntStream.range(0, hold ? length : 1)
        .filter(shift -> small || 2 * shift % length == 0)
        .toArray();
  }

  /**
   * Returns a group of {@link GridMaps}, the identity first; do not change them. Under gravity,
   * only those that keep each cell in its row.
   */
  List<int[]> maps(boolean gravity) {
    return maps.stream().filter(map -> !gravity || keepsRows(map)).toList();
  }

  Canonizer newCanonizer(boolean gravity) {
    return permutations && !gravity
        ? Canonizer.permutations(grid.columns(), grid.rows())
        : Canonizer.of(maps(gravity));
  }

  private boolean keepsRows(int[] map) {
    return IntStream.range(0, map.length).allMatch(cell -> (map[cell] - cell) % grid.rows() == 0);
  }
}
