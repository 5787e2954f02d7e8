package io.github.ferdos.core.internal;

import com.google.common.primitives.ImmutableIntArray;
import io.github.ferdos.core.Size;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Collects the distinct patterns of a shape on one board, and refuses too many. */
public final class PatternSet {
  /** The rectangles of 25x25 number 90,000, and five in a row has 1,932 patterns there. */
  private static final int MAX_PATTERNS = 500_000;

  /** This counts repeats too, so that it bounds the time as well as the memory. */
  private static final int MAX_CELLS = 16_000_000;

  private final Size size;
  private final Set<ImmutableIntArray> patterns = new LinkedHashSet<>();
  private long cells;

  /** Creates an empty set. */
  public PatternSet(Size size) {
    this.size = size;
  }

  /** Returns the size of the board. */
  public Size size() {
    return size;
  }

  /** Refuses at once what is known to come: so many distinct patterns, of so many cells each. */
  void expect(double count, int cellsEach) {
    check(count, cells + count * cellsEach);
  }

  /** Adds the pattern with these numbers of distinct cells, which it puts in order. */
  public void add(int[] pattern) {
    Arrays.sort(pattern);
    patterns.add(ImmutableIntArray.copyOf(pattern));
    cells += pattern.length;
    check(patterns.size(), (double) cells);
  }

  /** Returns the patterns, in the order in which they came. */
  public List<int[]> list() {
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

  /** One source of a shape's patterns. Equal parts give equal patterns. */
  public interface Part {
    /** Adds the patterns on the set's board. */
    void addTo(PatternSet patterns);
  }
}
