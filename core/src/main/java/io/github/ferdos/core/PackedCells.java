package io.github.ferdos.core;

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

  static boolean has(long low, long high, int number) {
    return ((number < Long.SIZE ? low : high) >>> number & 1) != 0;
  }

  /** Returns the bits from a number on. */
  static int bitsFrom(long low, long high, int number) {
    return (int)
        (number < Long.SIZE ? (low >>> number) | ((high << 1) << ~number) : high >>> number);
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

  /** Returns the neighbours of some cells, by orthogonal directions. */
  static Cells neighbours(Cells from, Directions to) {
    Size size = from.size;
    int rows = size.rows();
    long upLow = (from.low << 1) & size.raisedLow;
    long upHigh = highShiftedUp(from.low, from.high, 1) & size.raisedHigh;
    long downLow = lowShiftedDown(from.low & size.raisedLow, from.high & size.raisedHigh, 1);
    long downHigh = (from.high & size.raisedHigh) >>> 1;
    // A diagonal step is one up or down, and then one sideways.
    long falling = to.falling ? -1 : 0;
    long rising = to.rising ? -1 : 0;
    long rightLow = from.low | (downLow & falling) | (upLow & rising);
    long rightHigh = from.high | (downHigh & falling) | (upHigh & rising);
    long leftLow = from.low | (upLow & falling) | (downLow & rising);
    long leftHigh = from.high | (upHigh & falling) | (downHigh & rising);
    long low = upLow | downLow | (rightLow << rows) | lowShiftedDown(leftLow, leftHigh, rows);
    long high = upHigh | downHigh | highShiftedUp(rightLow, rightHigh, rows) | (leftHigh >>> rows);
    return new Cells(size, low & size.all().low, high & size.all().high);
  }

  /** Floods by orthogonal directions. It is short enough for the JIT to inline, and specialise. */
  @SuppressWarnings("ReferenceEquality") // The JIT folds a comparison with a constant.
  static Cells flood(Cells from, Cells within, Directions to) {
    int rows = from.size.rows();
    long raisedLow = from.size.raisedLow;
    long raisedHigh = from.size.raisedHigh;
    long low = from.low & within.low;
    long high = from.high & within.high;
    for (long gained = 1; gained != 0; ) {
      long upLow = low | ((low << 1) & raisedLow);
      long upHigh = high | (highShiftedUp(low, high, 1) & raisedHigh);
      long downLow = low | lowShiftedDown(low & raisedLow, high & raisedHigh, 1);
      long downHigh = high | ((high & raisedHigh) >>> 1);
      long nextLow = upLow | downLow;
      long nextHigh = upHigh | downHigh;
      if (to != Directions.HEXAGONAL) {
        upLow = downLow = to == Directions.ALL ? nextLow : low;
        upHigh = downHigh = to == Directions.ALL ? nextHigh : high;
      }
      nextLow = within.low & (nextLow | (downLow << rows) | lowShiftedDown(upLow, upHigh, rows));
      nextHigh =
          within.high & (nextHigh | highShiftedUp(downLow, downHigh, rows) | (upHigh >>> rows));
      gained = (nextLow ^ low) | (nextHigh ^ high);
      low = nextLow;
      high = nextHigh;
    }
    return new Cells(from.size, low, high);
  }

  /**
   * As {@link Cells#beyond}, by orthogonal directions on a board of up to 8x8. It goes both ways
   * along each line. A run that counts has a cell before it and after it, so on a line that climbs
   * it touches neither the top nor the bottom, and no other mask is needed.
   */
  static long beyond(long from, long runs, Size size, Directions to) {
    int rows = size.rows();
    long inner = runs & size.innerLow;
    long found = beyond(from, inner, 1) | beyond(from, runs, rows);
    found |= to.falling ? beyond(from, inner, rows - 1) : 0;
    found |= to.rising ? beyond(from, inner, rows + 1) : 0;
    return found & ~runs & size.all().low;
  }

  private static long beyond(long from, long open, int shift) {
    return (runUp(from, open, shift) << shift) | (runDown(from, open, shift) >>> shift);
  }

  /** As {@link Cells#enclosed}, on the same terms, with ends that are in no run. */
  static long enclosed(long from, long runs, long ends, Size size, Directions to) {
    int rows = size.rows();
    long inner = runs & size.innerLow;
    long found = enclosed(from, inner, ends, 1) | enclosed(from, runs, ends, rows);
    found |= to.falling ? enclosed(from, inner, ends, rows - 1) : 0;
    return found | (to.rising ? enclosed(from, inner, ends, rows + 1) : 0);
  }

  private static long enclosed(long from, long open, long ends, int shift) {
    return (runUp(from, open, shift) & runDown(ends, open, shift))
        | (runDown(from, open, shift) & runUp(ends, open, shift));
  }

  /** Fills runs of up to six cells with no branch: by two single steps, and two double ones. */
  private static long runUp(long from, long open, int shift) {
    long pairs = open & (open << shift);
    long run = open & (from << shift);
    run |= open & (run << shift);
    run |= pairs & (run << (2 * shift));
    return run | (pairs & (run << (2 * shift)));
  }

  private static long runDown(long from, long open, int shift) {
    long pairs = open & (open >>> shift);
    long run = open & (from >>> shift);
    run |= open & (run >>> shift);
    run |= pairs & (run >>> (2 * shift));
    return run | (pairs & (run >>> (2 * shift)));
  }

  private static Cells shifted(Cells cells, int shift) {
    return new Cells(
        cells.size,
        shift > 0 ? cells.low << shift : lowShiftedDown(cells.low, cells.high, -shift),
        shift > 0 ? highShiftedUp(cells.low, cells.high, shift) : cells.high >>> -shift);
  }
}
