package io.github.ferdos.core.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Orders patterns so that those whose counters share a word also share cells. A move costs one
 * addition for each word with a pattern through its cell, so fewer cells a word make quicker moves.
 * It is greedy: a word takes next the pattern that brings it the fewest new cells.
 */
final class PatternPacker {
  /**
   * The time goes with the patterns, times the patterns through a cell that are looked at. This
   * bound on the product keeps it near a second, and every real game is far below it.
   */
  private static final int EFFORT = 4_000_000;

  private final List<int[]> patterns;

  /** For each cell: the patterns through it, of which those before {@code skip} are placed. */
  private final int[][] through;

  private final int[] skip;
  private final int reach;
  private final boolean[] placed;

  // The word being filled: its cells, and the patterns that meet them with how many cells each.
  private final boolean[] inWord;
  private final int[] shared;
  private final int[] neighbours;
  private int neighbourCount;
  private int firstUnplaced;

  private PatternPacker(List<int[]> patterns, int area) {
    this.patterns = patterns;
    reach = EFFORT / Math.max(1, patterns.size());
    skip = new int[area];
    patterns.forEach(pattern -> Arrays.stream(pattern).forEach(cell -> skip[cell]++));
    through = Arrays.stream(skip).mapToObj(int[]::new).toArray(int[][]::new);
    for (int number = patterns.size() - 1; number >= 0; number--) {
      for (int cell : patterns.get(number)) {
        through[cell][--skip[cell]] = number;
      }
    }
    placed = new boolean[patterns.size()];
    inWord = new boolean[area];
    shared = new int[patterns.size()];
    neighbours = new int[patterns.size()];
  }

  static List<int[]> pack(List<int[]> patterns, int area, int perWord) {
    PatternPacker packer = new PatternPacker(patterns, area);
    List<int[]> packed = new ArrayList<>();
    while (packed.size() < patterns.size()) {
      if (packed.size() % perWord == 0) {
        packer.startWord();
      }
      packed.add(packer.place(packer.choose()));
    }
    return packed;
  }

  private void startWord() {
    Arrays.fill(inWord, false);
    while (neighbourCount > 0) {
      shared[neighbours[--neighbourCount]] = 0;
    }
  }

  private int choose() {
    while (placed[firstUnplaced]) {
      firstUnplaced++;
    }
    int best = firstUnplaced;
    int fewest = newCells(best);
    for (int i = 0; i < neighbourCount && fewest > 0; i++) {
      int number = neighbours[i];
      if (!placed[number] && newCells(number) < fewest) {
        best = number;
        fewest = newCells(number);
      }
    }
    return best;
  }

  private int newCells(int number) {
    return patterns.get(number).length - shared[number];
  }

  private int[] place(int number) {
    placed[number] = true;
    for (int cell : patterns.get(number)) {
      if (!inWord[cell]) {
        inWord[cell] = true;
        meetNeighbours(cell);
      }
    }
    return patterns.get(number);
  }

  /** Moves the placed patterns that it passes to the front, so that each is passed only once. */
  private void meetNeighbours(int cell) {
    int[] numbers = through[cell];
    for (int i = skip[cell]; i < Math.min(numbers.length, skip[cell] + reach); i++) {
      int number = numbers[i];
      if (placed[number]) {
        numbers[i] = numbers[skip[cell]++];
      } else if (shared[number]++ == 0) {
        neighbours[neighbourCount++] = number;
      }
    }
  }
}
