package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Collects the distinct patterns of a {@link Shape} on one board, and refuses too many. */
final class PatternSet {
  /** The rectangles of 25x25 number 90,000, and five in a row has 1,932 patterns there. */
  private static final int MAX_PATTERNS = 500_000;

  /** This counts repeats too, so that it bounds the time as well as the memory. */
  private static final int MAX_CELLS = 16_000_000;

  private final Size size;
  private final Set<ImmutableIntArray> patterns = new LinkedHashSet<>();
  private long cells;

  PatternSet(Size size) {
    this.size = size;
  }

  /** Refuses at once what is known to come: so many distinct patterns, of so many cells each. */
  void expect(double count, int cellsEach) {
    check(count, cells + count * cellsEach);
  }

  void add(Collection<Cell> pattern) {
    checkArgument(!pattern.isEmpty(), "the shape has a pattern with no cells");
    for (Cell cell : pattern) {
      checkArgument(
          size.contains(cell), "the shape has a pattern with %s, off the %s board", cell, size);
    }
    add(pattern.stream().distinct().mapToInt(c -> c.column() * size.rows() + c.row()).toArray());
  }

  /** Adds the pattern with these numbers of distinct cells, which it puts in order. */
  void add(int[] pattern) {
    Arrays.sort(pattern);
    patterns.add(ImmutableIntArray.copyOf(pattern));
    cells += pattern.length;
    check(patterns.size(), (double) cells);
  }

  List<int[]> list() {
    return patterns.stream().map(ImmutableIntArray::toArray).toList();
  }

  private void check(double patternCount, double cellCount) {
    if (patternCount > MAX_PATTERNS || cellCount > MAX_CELLS) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "the shape has more than %,d %s on a %s board; choose a smaller board or fewer copies",
              patternCount > MAX_PATTERNS ? MAX_PATTERNS : MAX_CELLS,
              patternCount > MAX_PATTERNS ? "patterns" : "cells in its patterns",
              size));
    }
  }
}
