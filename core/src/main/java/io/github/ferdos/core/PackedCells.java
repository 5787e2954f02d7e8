package io.github.ferdos.core;

import org.jspecify.annotations.Nullable;

/**
 * Steps between {@link Cells} on a board of up to 128 cells, which fit in two words. A cell's bit
 * is its number, so a step is a shift: by one for a row, and by the height for a column. A mask
 * first removes the cells that would leave at the top or the bottom, and so enter the next column.
 *
 * <pre>
 *   2  5  8        up: (cells &amp; ~top) &lt;&lt; 1
 *   1  4  7     right: cells &lt;&lt; 3
 *   0  3  6
 * </pre>
 */
final class PackedCells {
  private PackedCells() {}

  /** Returns the word that has a cell. A branch would be guessed wrongly half of the time. */
  static long word(long low, long high, int number) {
    return low ^ ((low ^ high) & -(number >>> 6));
  }

  static long lowBit(int number) {
    return (long) (~number >>> 6 & 1) << number;
  }

  static long highBit(int number) {
    return (long) (number >>> 6) << number;
  }

  /** Returns the high word of two that are shifted towards it, by 1 to 63. */
  static long highShiftedUp(long low, long high, int shift) {
    return (high << shift) | (low >>> -shift);
  }

  /** Returns the low word of two that are shifted towards it, by 1 to 63. */
  private static long lowShiftedDown(long low, long high, int shift) {
    return (low >>> shift) | (high << -shift);
  }

  /** Returns the cells that one step to an adjacent cell leads to. */
  static Cells step(Cells from, int right, int up) {
    Size size = from.size;
    Cells stay = up == 0 ? from : from.minus(Cells.row(size, up > 0 ? size.rows() - 1 : 0));
    return shifted(stay, right * size.rows() + up).and(size.all());
  }

  /**
   * Returns the neighbours of some cells that lie within others, by orthogonal directions. To
   * flood, it starts from the cells within, keeps them, and takes steps until nothing is added.
   */
  static Cells spread(Cells from, Cells within, Directions to, boolean flood) {
    Size size = from.size;
    int rows = size.rows();
    long low = from.low & within.low;
    long high = from.high & within.high;
    while (true) {
      long upLow = (low << 1) & size.raisedLow;
      long upHigh = highShiftedUp(low, high, 1) & size.raisedHigh;
      long downLow = lowShiftedDown(low & size.raisedLow, high & size.raisedHigh, 1);
      long downHigh = (high & size.raisedHigh) >>> 1;
      // A flood goes on sideways from what it has just gained, which saves a third of its rounds.
      long nowLow = flood ? low | ((upLow | downLow) & within.low) : low;
      long nowHigh = flood ? high | ((upHigh | downHigh) & within.high) : high;
      // A diagonal step is one up or down, and then one sideways.
      long rightLow = to.rising ? nowLow | downLow | upLow : to.falling ? nowLow | downLow : nowLow;
      long rightHigh =
          to.rising ? nowHigh | downHigh | upHigh : to.falling ? nowHigh | downHigh : nowHigh;
      long leftLow = to.rising ? rightLow : to.falling ? nowLow | upLow : nowLow;
      long leftHigh = to.rising ? rightHigh : to.falling ? nowHigh | upHigh : nowHigh;
      long nextLow = (rightLow << rows) | lowShiftedDown(leftLow, leftHigh, rows);
      long nextHigh = highShiftedUp(rightLow, rightHigh, rows) | (leftHigh >>> rows);
      nextLow = flood ? (nextLow & within.low) | nowLow : (nextLow | upLow | downLow) & within.low;
      nextHigh =
          flood ? (nextHigh & within.high) | nowHigh : (nextHigh | upHigh | downHigh) & within.high;
      if (!flood || ((nextLow ^ low) | (nextHigh ^ high)) == 0) {
        return new Cells(size, nextLow, nextHigh);
      }
      low = nextLow;
      high = nextHigh;
    }
  }

  /**
   * Returns the cells beyond some runs or, if there are ends, the runs that they enclose. It goes
   * both ways along each line. A run that counts has a cell before it and after it, so on a line
   * that climbs it touches neither the top nor the bottom, and no other mask is needed.
   */
  static Cells rays(Cells from, Cells runs, @Nullable Cells ends, Directions to) {
    Size size = from.size;
    int rows = size.rows();
    if (size.area() > Long.SIZE) {
      return raysOnTwoWords(from, runs, ends, to);
    }
    long inner = runs.low & size.innerLow;
    long stops = ends == null ? 0 : ends.low & ~runs.low;
    long found = 0;
    for (int line = 0; line < to.steps.length / 4; line++) {
      int shift = to.steps[4 * line] * rows + to.steps[4 * line + 1];
      long open = line == 1 ? runs.low : inner;
      long forth = runUp(from.low, open, shift, size.longRuns);
      long back = runDown(from.low, open, shift, size.longRuns);
      found |=
          ends == null
              ? (forth << shift) | (back >>> shift)
              : (forth & runDown(stops, open, shift, size.longRuns))
                  | (back & runUp(stops, open, shift, size.longRuns));
    }
    return new Cells(size, ends == null ? found & ~runs.low & size.all().low : found, 0);
  }

  /** Fills runs of up to six cells with no branch: by two single steps, and two double ones. */
  private static long runUp(long from, long open, int shift, boolean longRuns) {
    long pairs = open & (open << shift);
    long run = open & (from << shift);
    run |= open & (run << shift);
    long before;
    do {
      before = run;
      run |= pairs & (run << 2 * shift);
      run |= pairs & (run << 2 * shift);
    } while (longRuns && before != run);
    return run;
  }

  private static long runDown(long from, long open, int shift, boolean longRuns) {
    long pairs = open & (open >>> shift);
    long run = open & (from >>> shift);
    run |= open & (run >>> shift);
    long before;
    do {
      before = run;
      run |= pairs & (run >>> 2 * shift);
      run |= pairs & (run >>> 2 * shift);
    } while (longRuns && before != run);
    return run;
  }

  private static Cells raysOnTwoWords(Cells from, Cells runs, @Nullable Cells ends, Directions to) {
    Size size = from.size;
    int rows = size.rows();
    Cells inner = new Cells(size, runs.low & size.innerLow, runs.high & size.innerHigh);
    Cells stops = ends == null ? null : ends.minus(runs);
    Cells found = line(from, inner, stops, 1).or(line(from, runs, stops, rows));
    found = to.falling ? found.or(line(from, inner, stops, rows - 1)) : found;
    found = to.rising ? found.or(line(from, inner, stops, rows + 1)) : found;
    return ends == null ? found.minus(runs).and(size.all()) : found;
  }

  private static Cells line(Cells from, Cells open, @Nullable Cells ends, int shift) {
    Cells forth = run(from, open, shift);
    Cells back = run(from, open, -shift);
    return ends == null
        ? shifted(forth, shift).or(shifted(back, -shift))
        : forth.and(run(ends, open, -shift)).or(back.and(run(ends, open, shift)));
  }

  private static Cells run(Cells from, Cells open, int shift) {
    long low = 0;
    long high = 0;
    long frontLow = from.low;
    long frontHigh = from.high;
    do {
      long next = shift > 0 ? frontLow << shift : lowShiftedDown(frontLow, frontHigh, -shift);
      frontHigh =
          open.high
              & (shift > 0 ? highShiftedUp(frontLow, frontHigh, shift) : frontHigh >>> -shift);
      frontLow = open.low & next;
      low |= frontLow;
      high |= frontHigh;
    } while ((frontLow | frontHigh) != 0);
    return new Cells(from.size, low, high);
  }

  private static Cells shifted(Cells cells, int shift) {
    return new Cells(
        cells.size,
        shift > 0 ? cells.low << shift : lowShiftedDown(cells.low, cells.high, -shift),
        shift > 0 ? highShiftedUp(cells.low, cells.high, shift) : cells.high >>> -shift);
  }
}
