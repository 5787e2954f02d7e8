package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.Hashes;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A grid whose cells are empty, hold a stone, or are blocked, with one number of {@linkplain
 * #memory memory} for the rules. A board knows no rules and no turn; a {@link Position} does. Lists
 * of cells and moves come in cell order: a1, a2, and so on.
 *
 * <p>Immutable and thread-safe, as are the lists it returns.
 */
public final class Board {
  private final Size size;
  // The parts of two Cells. Held here they make a move one allocation, and the JIT removes the
  // sets that are made of them.
  private final long whiteLow;
  private final long whiteHigh;
  private final long blackLow;
  private final long blackHigh;
  private final int @Nullable [] whiteColumns;
  private final int @Nullable [] blackColumns;
  private final Cells blocked;
  private final long memory;

  private final int empties;

  /** Callers work the parts out first: any branch in here would cost each field a write barrier. */
  private Board(
      Size size,
      long whiteLow,
      long whiteHigh,
      long blackLow,
      long blackHigh,
      int @Nullable [] whiteColumns,
      int @Nullable [] blackColumns,
      Cells blocked,
      long memory,
      int empties) {
    this.size = size;
    this.whiteLow = whiteLow;
    this.whiteHigh = whiteHigh;
    this.blackLow = blackLow;
    this.blackHigh = blackHigh;
    this.whiteColumns = whiteColumns;
    this.blackColumns = blackColumns;
    this.blocked = blocked;
    this.memory = memory;
    this.empties = empties;
  }

  /** Returns the board of three sets that share no cell. */
  private static Board of(Cells white, Cells black, Cells blocked, long memory) {
    int empties = white.size.area() - white.size() - black.size() - blocked.size();
    return new Board(
        white.size,
        white.low,
        white.high,
        black.low,
        black.high,
        white.columns,
        black.columns,
        blocked,
        memory,
        empties);
  }

  private Cells white() {
    return new Cells(size, whiteLow, whiteHigh, whiteColumns);
  }

  private Cells black() {
    return new Cells(size, blackLow, blackHigh, blackColumns);
  }

  /** Returns a board with nothing on it. */
  public static Board empty(Size size) {
    Cells none = Cells.of(size);
    return of(none, none, none, 0);
  }

  /**
   * Reads a diagram onto the smallest board that holds it. A diagram lists rows from the highest,
   * split by line breaks or {@code /}; on lines, row numbers may give them in the other order.
   * {@code X} is black, {@code O} or {@code 0} white, {@code .} empty and {@code #} blocked, in
   * either letter case. Short rows are padded. Spaces may set cells apart, if dots show that they
   * are not empty cells themselves. What {@link #toString} and {@link #toDiagram} write reads back.
   *
   * @throws NotationException if the text is not a diagram of at most 25x25 cells
   */
  public static Board parse(String diagram) {
    Diagram read = Diagram.read(diagram);
    return read.on(read.sizeAtLeast(Size.of(Size.MIN)), false);
  }

  /**
   * Reads a {@linkplain #parse(String) diagram} onto the top left of a board of this size. {@link
   * Ruleset#start(String, Size)} follows gravity.
   *
   * @throws NotationException if the text is not a diagram, or does not fit
   */
  public static Board parse(String diagram, Size size) {
    return Diagram.read(diagram).on(size, false);
  }

  /** Returns the number of columns and rows. */
  public Size size() {
    return size;
  }

  /**
   * Returns the colour of the stone on a cell; nothing if it is empty, blocked or off the board.
   */
  public Optional<Colour> stoneAt(Cell cell) {
    boolean white = hasStone(cell.column(), cell.row(), Colour.WHITE);
    boolean black = hasStone(cell.column(), cell.row(), Colour.BLACK);
    return Optional.ofNullable(white ? Colour.WHITE : black ? Colour.BLACK : null);
  }

  /**
   * Returns whether a stone of this colour stands at these coordinates. They may lie off the board,
   * or be negative, so a rule can look for a shape without checking the edges.
   */
  public boolean hasStone(int column, int row, Colour colour) {
    boolean white = requireNonNull(colour) == Colour.WHITE;
    int[] columns = white ? whiteColumns : blackColumns;
    if (columns != null) {
      return ColumnCells.has(columns, column, row);
    }
    return size.has(column, row)
        && PackedCells.has(
            white ? whiteLow : blackLow, white ? whiteHigh : blackHigh, column * size.rows() + row);
  }

  /** Returns whether the cell is on the board, holds no stone and is not blocked. */
  public boolean isEmpty(Cell cell) {
    return isEmptyAt(cell.column(), cell.row());
  }

  /** As {@link #isEmpty}, for coordinates that may be negative, like those of {@link #hasStone}. */
  public boolean isEmptyAt(int column, int row) {
    if (!size.has(column, row)) {
      return false;
    }
    if (whiteColumns != null) {
      return (emptiesIn(column) >>> row & 1) != 0;
    }
    return !PackedCells.has(
        whiteLow | blackLow | blocked.low,
        whiteHigh | blackHigh | blocked.high,
        column * size.rows() + row);
  }

  /** Returns whether the cell is one that can never take a stone. */
  public boolean isBlocked(Cell cell) {
    return blocked.contains(cell);
  }

  /** Returns whether no cell is empty. */
  public boolean isFull() {
    return empties == 0;
  }

  /** Returns the number of stones of both colours. */
  public int stoneCount() {
    return stoneCount(Colour.WHITE) + stoneCount(Colour.BLACK);
  }

  /** Returns the number of stones of one colour. */
  public int stoneCount(Colour colour) {
    return cells(colour).size();
  }

  /** Returns the cells that hold a stone of this colour, as a set for rules to compute with. */
  public Cells cells(Colour colour) {
    boolean white = requireNonNull(colour) == Colour.WHITE;
    return new Cells(
        size,
        white ? whiteLow : blackLow,
        white ? whiteHigh : blackHigh,
        white ? whiteColumns : blackColumns);
  }

  /** Returns the empty cells, as a set for rules to compute with. */
  public Cells vacant() {
    Cells all = size.all();
    int[] columns = whiteColumns == null ? null : new int[size.columns()];
    for (int column = 0; columns != null && column < columns.length; column++) {
      columns[column] = emptiesIn(column);
    }
    return new Cells(
        size,
        all.low & ~(whiteLow | blackLow | blocked.low),
        all.high & ~(whiteHigh | blackHigh | blocked.high),
        columns,
        all.used);
  }

  /** Returns the cells that hold a stone of this colour. */
  public List<Cell> stones(Colour colour) {
    return ImmutableList.copyOf(cells(colour));
  }

  /** Returns the empty cells. */
  public List<Cell> emptyCells() {
    return ImmutableList.copyOf(vacant());
  }

  /**
   * Returns a move of this colour for every empty cell. The list costs nothing until it is read.
   */
  public List<Move> moves(Colour colour) {
    return new MoveView(this, colour);
  }

  /**
   * Returns this board with one more stone.
   *
   * @throws IllegalArgumentException if the move's cell is not empty
   */
  public Board with(Move move) {
    checkEmpty(move.cell());
    return place(move);
  }

  /**
   * Returns this board with stones of a colour on these cells, whatever was there.
   *
   * @throws IllegalArgumentException if the cells are of another size
   */
  public Board with(Cells cells, Colour colour) {
    return requireNonNull(colour) == Colour.WHITE
        ? of(white().or(cells), black().minus(cells), blocked.minus(cells), memory)
        : of(white().minus(cells), black().or(cells), blocked.minus(cells), memory);
  }

  /**
   * Returns this board with these cells empty, whatever was there. Rules that capture stones by it
   * must give {@link Rules#maxPlies}.
   *
   * @throws IllegalArgumentException if the cells are of another size
   */
  public Board without(Cells cells) {
    blocked.checkSize(cells);
    return cells.isEmpty()
        ? this
        : of(white().minus(cells), black().minus(cells), blocked.minus(cells), memory);
  }

  /**
   * Returns what the rules remember beside the cells, such as a count of captures. It is 0 unless
   * they set it. It counts in {@link #equals}, but no diagram shows it.
   */
  public long memory() {
    return memory;
  }

  /** Returns this board with another {@link #memory}. Every other change keeps the memory. */
  public Board withMemory(long memory) {
    return memory == this.memory ? this : of(white(), black(), blocked, memory);
  }

  /** Returns this board with a stone on a cell that is known to be empty. */
  Board place(Move move) {
    int number = Moves.column(move.code) * size.rows() + Moves.row(move.code);
    long bit = whiteColumns == null ? 1L << number : 0;
    long high = bit & -(number >>> 6);
    long low = bit ^ high;
    long black = -Moves.colour(move.code);
    int[] whites = black == 0 ? ColumnCells.with(whiteColumns, move.code) : whiteColumns;
    int[] blacks = black == 0 ? blackColumns : ColumnCells.with(blackColumns, move.code);
    return new Board(
        size,
        whiteLow | (low & ~black),
        whiteHigh | (high & ~black),
        blackLow | (low & black),
        blackHigh | (high & black),
        whites,
        blacks,
        blocked,
        memory,
        empties - 1);
  }

  /**
   * Returns this board with one more blocked cell.
   *
   * @throws IllegalArgumentException if the cell is not empty
   */
  public Board withBlocked(Cell cell) {
    checkEmpty(cell);
    return of(white(), black(), blocked.or(Cells.of(size, cell)), memory);
  }

  /**
   * Returns this board with the stones on these cells turned to the other colour.
   *
   * @throws IllegalArgumentException if a cell holds no stone
   */
  public Board withFlipped(Collection<Cell> stones) {
    if (stones instanceof List && stones.isEmpty()) {
      return this;
    }
    Cells flipped =
        stones instanceof Cells cells ? cells : Cells.of(size, stones.toArray(Cell[]::new));
    size.all().checkSize(flipped);
    long bare = (flipped.low & ~(whiteLow | blackLow)) | (flipped.high & ~(whiteHigh | blackHigh));
    if (bare != 0 || (whiteColumns != null && !flipped.minus(white()).minus(black()).isEmpty())) {
      throw new IllegalArgumentException(
          flipped.minus(white()).minus(black()).get(0) + " holds no stone to flip");
    }
    int[] whites = ColumnCells.merge(whiteColumns, flipped.columns, -1, -1, 0);
    int[] blacks = ColumnCells.merge(blackColumns, flipped.columns, -1, -1, 0);
    return new Board(
        size,
        whiteLow ^ flipped.low,
        whiteHigh ^ flipped.high,
        blackLow ^ flipped.low,
        blackHigh ^ flipped.high,
        whites,
        blacks,
        blocked,
        memory,
        empties);
  }

  /** Returns every rectangle whose four corners hold this colour. */
  public List<Rectangle> rectangles(Colour colour) {
    return stones(colour).stream()
        .flatMap(cell -> rectanglesAt(cell).stream().filter(r -> r.corners().get(0).equals(cell)))
        .collect(toImmutableList());
  }

  /** Returns every rectangle of one colour that has the stone on this cell as a corner. */
  public List<Rectangle> rectanglesAt(Cell cell) {
    ImmutableList.Builder<Rectangle> found = ImmutableList.builder();
    Cells own = cells(white().contains(cell) ? Colour.WHITE : Colour.BLACK);
    int partners = partners(own, cell);
    for (int column = 0; partners != 0 && column < size.columns(); column++) {
      for (int rows = farCorners(own, cell, column) & partners; rows != 0; rows &= rows - 1) {
        found.add(Rectangle.of(cell, Cell.of(column, Integer.numberOfTrailingZeros(rows))));
      }
    }
    return found.build();
  }

  /** Returns the first of {@link #rectanglesAt}, and allocates nothing when there is none. */
  public Optional<Rectangle> rectangleAt(Cell cell) {
    Cells own = cells(white().contains(cell) ? Colour.WHITE : Colour.BLACK);
    int partners = partners(own, cell);
    for (int column = 0; partners != 0 && column < size.columns(); column++) {
      int rows = farCorners(own, cell, column) & partners;
      if (rows != 0) {
        return Optional.of(
            Rectangle.of(cell, Cell.of(column, Integer.numberOfTrailingZeros(rows))));
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the empty cells on which a stone of this colour would complete a rectangle. {@link
   * Position#threats} follows any rules.
   */
  public List<Cell> threats(Colour colour) {
    Cells stones = cells(colour);
    int[] reach = new int[size.columns()];
    for (int column = 0; column < reach.length; column++) {
      for (int other = 0, own = stones.rowsIn(column); other < reach.length; other++) {
        int theirs = stones.rowsIn(other);
        reach[column] |= (theirs & own) == 0 ? 0 : theirs;
      }
    }
    return ImmutableList.copyOf(Cells.ofColumns(size, reach).and(vacant()));
  }

  /**
   * Returns one representative of the boards that differ from this one only by the order of their
   * rows and columns and, if square, by transposition. Two boards have equal canonical forms
   * exactly when they are equivalent. Which board is chosen may differ between releases.
   *
   * <p>That is the symmetry of the rectangle game. {@link Position#canonicalTransform} follows any
   * rules, and maps moves too.
   */
  public Board canonical() {
    int rows = size.rows();
    byte[] image = Canonizer.permutations(size.columns(), rows).canonical(toCells());
    byte[] cells = new byte[image.length];
    for (int first = 0; first < cells.length; first += rows) {
      for (int row = 0; row < rows; row++) {
        // Upside down, so that the fullest lines gather at the top left, where a diagram starts.
        cells[first + rows - 1 - row] = image[first + row];
      }
    }
    return fromCells(size, cells).withMemory(memory);
  }

  /** Returns a diagram on one line, such as {@code X../XO./O..}. */
  public String toDiagram() {
    return Diagram.of(this).oneLine();
  }

  /** Returns the cells in order: 0 if empty, 1 for white, 2 for black and 3 if blocked. */
  byte[] toCells() {
    byte[] cells = new byte[size.area()];
    writeCells(cells);
    return cells;
  }

  void writeCells(byte[] cells) {
    for (int column = 0, cell = 0; column < size.columns(); column++) {
      long bits = bitsIn(column);
      for (int end = cell + size.rows(); cell < end; bits >>>= 1) {
        cells[cell++] = (byte) ((bits & 1) | ((bits >>> 31) & 2));
      }
    }
  }

  /** Returns a column's white rows in the low half, and its black in the high. Blocked is both. */
  private long bitsIn(int column) {
    int both = blocked.rowsIn(column);
    return white().rowsIn(column) | both | ((long) (black().rowsIn(column) | both) << 32);
  }

  /** Returns what {@link #toCells} has for a cell on the board. */
  byte cellValue(int column, int row) {
    return (byte)
        (white().has(column, row)
            ? 1
            : black().has(column, row) ? 2 : blocked.has(column, row) ? 3 : 0);
  }

  static Board fromCells(Size size, byte[] cells) {
    int[][] columns = new int[4][size.columns()];
    for (int column = 0, cell = 0; column < size.columns(); column++) {
      for (int row = 0; row < size.rows(); row++) {
        columns[cells[cell++]][column] |= 1 << row;
      }
    }
    return of(
        Cells.ofColumns(size, columns[1]),
        Cells.ofColumns(size, columns[2]),
        Cells.ofColumns(size, columns[3]),
        0);
  }

  int emptyCount() {
    return empties;
  }

  /** Returns the rows in which this column is empty. */
  int emptiesIn(int column) {
    int taken =
        whiteColumns == null || blackColumns == null || blocked.columns == null
            ? PackedCells.bitsFrom(
                whiteLow | blackLow | blocked.low,
                whiteHigh | blackHigh | blocked.high,
                column * size.rows())
            : whiteColumns[column] | blackColumns[column] | blocked.columns[column];
    return ~taken & ((1 << size.rows()) - 1);
  }

  /** Returns whether some cells of this size are all empty. */
  boolean isEmptyOnAll(Cells cells) {
    return whiteColumns != null
        ? cells.minus(vacant()).isEmpty()
        : ((cells.low & (whiteLow | blackLow | blocked.low))
                | (cells.high & (whiteHigh | blackHigh | blocked.high)))
            == 0;
  }

  /**
   * Returns the other rows in which a stone's column holds its colour; none if there is no stone.
   */
  private static int partners(Cells own, Cell stone) {
    return own.contains(stone) ? own.rowsIn(stone.column()) & ~(1 << stone.row()) : 0;
  }

  /** Returns the rows of another column, if it has a stone in this stone's row. */
  private static int farCorners(Cells own, Cell stone, int column) {
    int rows = column == stone.column() ? 0 : own.rowsIn(column);
    return rows & -(rows >> stone.row() & 1);
  }

  private void checkEmpty(Cell cell) {
    checkArgument(isEmpty(cell), "%s is not an empty cell of this %s board", cell, size);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && size.equals(that.size)
        && white().equals(that.white())
        && black().equals(that.black())
        && blocked.equals(that.blocked)
        && memory == that.memory;
  }

  @Override
  public int hashCode() {
    // Searches draw their seeds from this, so a change would change every seeded game.
    long hash = size.hashCode() + Hashes.mix(memory);
    for (int column = 0; column < size.columns(); column++) {
      hash = Hashes.mix(hash + bitsIn(column));
    }
    return Long.hashCode(hash);
  }

  /** Returns the board on several lines, with row numbers and column letters. */
  @Override
  public String toString() {
    return Diagram.of(this).withCoordinates();
  }
}
