package io.github.ferdos.ai.knowledge.making;

import static java.lang.Long.numberOfTrailingZeros;

import com.google.common.primitives.Longs;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One colour's patterns on a board of at most 64 cells, tested many at a time. Patterns that differ
 * only by a shift of the word have the same <em>form</em>, and each has its <em>anchor</em> on its
 * lowest bit. Connect Four has four forms. Shifting some cells down by each bit of a form, and
 * keeping what all have in common, leaves the anchors of the patterns that lie inside those cells:
 *
 * <pre>
 *   form        . . . . 1 1 1
 *   cells       . 1 1 1 1 . 1
 *   &gt;&gt; 1        . . 1 1 1 1 .
 *   &gt;&gt; 2        . . . 1 1 1 1
 *   in common   . . . 1 1 . .
 * </pre>
 */
final class ShiftedPatterns {
  private final long[] forms;
  private final long[] anchors;

  // The latest question of each kind. From one move to its sibling, half of them stay the same.
  private long nearlyInsideOf = -1;
  private long nearlyInside;
  private long unionOf;
  private long union;

  ShiftedPatterns(LivePatterns patterns) {
    Map<Long, Long> byForm = new LinkedHashMap<>();
    for (int i = 0; i < patterns.count; i++) {
      long cells = patterns.cells[i];
      byForm.merge(
          cells >>> numberOfTrailingZeros(cells), Long.lowestOneBit(cells), (a, b) -> a | b);
    }
    forms = Longs.toArray(byForm.keySet());
    anchors = Longs.toArray(byForm.values());
  }

  int forms() {
    return forms.length;
  }

  /** Returns the cells of a form's pattern on the lowest of some anchors. */
  long cells(int form, long anchored) {
    return forms[form] << numberOfTrailingZeros(anchored);
  }

  /** Returns the anchors of a form's patterns that lie inside these cells. */
  long inside(int form, long cells) {
    long found = anchors[form] & cells;
    for (long rest = forms[form] - 1; rest != 0; rest &= rest - 1) {
      found &= cells >>> numberOfTrailingZeros(rest);
    }
    return found;
  }

  /** Returns the anchors on which a pattern of this form would have one of these cells. */
  long touching(int form, long cells) {
    long found = cells;
    for (long rest = forms[form] - 1; rest != 0; rest &= rest - 1) {
      found |= cells >>> numberOfTrailingZeros(rest);
    }
    return found;
  }

  boolean anyInside(long cells) {
    for (int form = 0; form < forms.length; form++) {
      if (inside(form, cells) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the cells of all the patterns that lie inside these. */
  long unionInside(long cells) {
    if (cells != unionOf) {
      long found = 0;
      for (int form = 0; form < forms.length; form++) {
        found |= spread(form, inside(form, cells));
      }
      unionOf = cells;
      union = found;
    }
    return union;
  }

  /** Returns the cells of all the patterns that have at most one cell outside these. */
  long unionNearlyInside(long cells) {
    if (cells != nearlyInsideOf) {
      long found = 0;
      for (int form = 0; form < forms.length; form++) {
        long nearly = anchors[form];
        long wholly = nearly & cells;
        for (long rest = forms[form] - 1; rest != 0; rest &= rest - 1) {
          long shifted = cells >>> numberOfTrailingZeros(rest);
          nearly = (nearly & shifted) | wholly;
          wholly &= shifted;
        }
        found |= spread(form, nearly);
      }
      nearlyInsideOf = cells;
      nearlyInside = found;
    }
    return nearlyInside;
  }

  private long spread(int form, long anchored) {
    long cells = anchored;
    for (long rest = forms[form] - 1; rest != 0; rest &= rest - 1) {
      cells |= anchored << numberOfTrailingZeros(rest);
    }
    return cells;
  }
}
