package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.Hashes;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A grid whose cells are empty, hold a stone, or are blocked. A board knows no rules and no turn; a
 * {@link Position} does. Lists of cells and moves come in cell order: a1, a2, and so on.
 *
 * <p>Immutable and thread-safe, as are the lists it returns.
 */
public final class Board {
  private static final long WHITE = 1;
  private static final long BLACK = 1L << 32;
  private static final long BLOCKED = WHITE | BLACK;

  private final Size size;

  /**
   * A word for each column. A blocked cell has both of its bits set.
   *
   * <pre>
   *   bit   56 . . . . 32     24 . . . . . 0
   *         black, rows 25-1  white, rows 25-1
   * </pre>
   */
  private final long[] columns;

  private final int empties;

  private Board(Size size, long[] columns, int empties) {
    this.size = size;
    this.columns = columns;
    this.empties = empties;
  }

  /** Returns a board with nothing on it. */
  public static Board empty(Size size) {
    return new Board(size, new long[size.columns()], size.area());
  }

  /**
   * Reads a diagram onto the smallest board that holds it. A diagram lists rows from the top, split
   * by line breaks or {@code /}. {@code X} is black, {@code O} or {@code 0} white, {@code .} empty
   * and {@code #} blocked, in either letter case. Short rows are padded. Spaces may set cells
   * apart, if dots show that they are not empty cells themselves. What {@link #toString} and {@link
   * #toDiagram} write reads back.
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
    long content = content(cell.column(), cell.row());
    return Optional.ofNullable(
        content == WHITE ? Colour.WHITE : content == BLACK ? Colour.BLACK : null);
  }

  /**
   * Returns whether a stone of this colour stands at these coordinates. They may lie off the board,
   * or be negative, so a rule can look for a shape without checking the edges.
   */
  public boolean hasStone(int column, int row, Colour colour) {
    return content(column, row) == mark(colour);
  }

  /** Returns whether the cell is on the board, holds no stone and is not blocked. */
  public boolean isEmpty(Cell cell) {
    return size.contains(cell) && content(cell.column(), cell.row()) == 0;
  }

  /** As {@link #isEmpty}, for coordinates that may be negative, like those of {@link #hasStone}. */
  public boolean isEmptyAt(int column, int row) {
    return Cell.exists(column, row) && isEmpty(Cell.of(column, row));
  }

  /** Returns whether the cell is one that can never take a stone. */
  public boolean isBlocked(Cell cell) {
    return content(cell.column(), cell.row()) == BLOCKED;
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
    int count = 0;
    for (int column = 0; column < columns.length; column++) {
      count += Integer.bitCount(stonesIn(column, colour));
    }
    return count;
  }

  /** Returns the cells that hold a stone of this colour. */
  public List<Cell> stones(Colour colour) {
    return cells(column -> stonesIn(column, colour));
  }

  /** Returns the empty cells. */
  public List<Cell> emptyCells() {
    return cells(this::emptiesIn);
  }

  /**
   * Returns a move of this colour for every empty cell. The list costs nothing until it is read.
   */
  public List<Move> moves(Colour colour) {
    return new OpenMoves(this, colour);
  }

  /**
   * Returns this board with one more stone.
   *
   * @throws IllegalArgumentException if the move's cell is not empty
   */
  public Board with(Move move) {
    return fill(move.cell(), mark(move.colour()));
  }

  /**
   * Returns this board with one more blocked cell.
   *
   * @throws IllegalArgumentException if the cell is not empty
   */
  public Board withBlocked(Cell cell) {
    return fill(cell, BLOCKED);
  }

  /**
   * Returns this board with the stones on these cells turned to the other colour.
   *
   * @throws IllegalArgumentException if a cell holds no stone
   */
  public Board withFlipped(Collection<Cell> stones) {
    long[] next = columns.clone();
    for (Cell cell : stones) {
      long content = content(cell.column(), cell.row());
      checkArgument(content == WHITE || content == BLACK, "%s holds no stone to flip", cell);
      next[cell.column()] =
          (next[cell.column()] | (BLOCKED << cell.row())) ^ (content << cell.row());
    }
    return new Board(size, next, empties);
  }

  /** Returns every rectangle whose four corners hold this colour. */
  public List<Rectangle> rectangles(Colour colour) {
    return stones(colour).stream()
        .flatMap(cell -> rectanglesAt(cell).stream().filter(r -> r.corners().get(0).equals(cell)))
        .collect(toImmutableList());
  }

  /** Returns every rectangle of one colour that has the stone on this cell as a corner. */
  public List<Rectangle> rectanglesAt(Cell cell) {
    Colour colour = stoneAt(cell).orElse(null);
    if (colour == null) {
      return List.of();
    }
    ImmutableList.Builder<Rectangle> found = ImmutableList.builder();
    for (int column = 0; column < columns.length; column++) {
      for (int rows = farCorners(cell, colour, column); rows != 0; rows &= rows - 1) {
        found.add(Rectangle.of(cell, Cell.of(column, Integer.numberOfTrailingZeros(rows))));
      }
    }
    return found.build();
  }

  /** Returns the first of {@link #rectanglesAt}, and allocates nothing when there is none. */
  public Optional<Rectangle> rectangleAt(Cell cell) {
    long content = content(cell.column(), cell.row());
    if (content != WHITE && content != BLACK) {
      return Optional.empty();
    }
    Colour colour = content == WHITE ? Colour.WHITE : Colour.BLACK;
    for (int column = 0; column < columns.length; column++) {
      int rows = farCorners(cell, colour, column);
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
    return cells(
        column -> {
          int own = stonesIn(column, colour);
          int reach = 0;
          for (int other = 0; other < columns.length; other++) {
            int theirs = stonesIn(other, colour);
            reach |= (theirs & own) == 0 ? 0 : theirs;
          }
          return reach & emptiesIn(column);
        });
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
    byte[] image = Canonizer.permutations(columns.length, rows).canonical(toCells());
    byte[] cells = new byte[image.length];
    for (int first = 0; first < cells.length; first += rows) {
      for (int row = 0; row < rows; row++) {
        // Upside down, so that the fullest lines gather at the top left, where a diagram starts.
        cells[first + rows - 1 - row] = image[first + row];
      }
    }
    return fromCells(size, cells);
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
    for (int column = 0, cell = 0; column < columns.length; column++) {
      for (int row = 0; row < size.rows(); row++) {
        cells[cell++] = cellValue(column, row);
      }
    }
  }

  /** Returns what {@link #toCells} has for a cell on the board. */
  byte cellValue(int column, int row) {
    long content = (columns[column] >>> row) & BLOCKED;
    return (byte) (content | (content >>> 31));
  }

  static Board fromCells(Size size, byte[] cells) {
    long[] columns = new long[size.columns()];
    int empties = 0;
    for (int column = 0, cell = 0; column < columns.length; column++) {
      for (int row = 0; row < size.rows(); row++, cell++) {
        columns[column] |= ((cells[cell] & 1L) | ((cells[cell] & 2L) << 31)) << row;
        empties += cells[cell] == 0 ? 1 : 0;
      }
    }
    return new Board(size, columns, empties);
  }

  int emptyCount() {
    return empties;
  }

  /** Returns the rows in which this column holds this colour. */
  int stonesIn(int column, Colour colour) {
    long bits = Long.rotateRight(columns[column], colour.bit() << 5);
    return (int) (bits & ~(bits >>> 32));
  }

  /** Returns the rows in which this column is empty. */
  int emptiesIn(int column) {
    return (int) ~(columns[column] | columns[column] >>> 32) & ((1 << size.rows()) - 1);
  }

  /** Says what no move's effects may do, if it takes that to turn this board into another. */
  @Nullable String forbiddenChange(Board next) {
    if (!size.equals(next.size)) {
      return "changed the size to " + next.size;
    }
    for (int column = 0; column < columns.length; column++) {
      int stones = stonesIn(column) ^ next.stonesIn(column);
      int wrong = stones | (next.emptiesIn(column) & ~emptiesIn(column));
      if (wrong != 0) {
        Cell cell = Cell.of(column, Integer.numberOfTrailingZeros(wrong));
        return (stoneAt(cell).isPresent()
                ? "removed the stone on "
                : isBlocked(cell) ? "unblocked " : "added a stone on ")
            + cell;
      }
    }
    return null;
  }

  /** Returns the rows in which this column holds a stone. */
  private int stonesIn(int column) {
    return (int) (columns[column] ^ (columns[column] >>> 32));
  }

  Board without(Cell stone) {
    long[] next = columns.clone();
    next[stone.column()] &= ~(BLOCKED << stone.row());
    return new Board(size, next, empties + 1);
  }

  /** Returns the rows of {@code column} that hold the corner opposite {@code cell}. */
  private int farCorners(Cell cell, Colour colour, int column) {
    int shared = column == cell.column() ? 0 : stonesIn(column, colour);
    shared &= stonesIn(cell.column(), colour);
    return shared & -(shared >> cell.row() & 1) & ~(1 << cell.row());
  }

  private static long mark(Colour colour) {
    return WHITE << (colour.bit() << 5);
  }

  private long content(int column, int row) {
    // The rows above the board are clear as far as a half of the word goes.
    boolean inside = column >= 0 && column < columns.length && (row & -Integer.SIZE) == 0;
    return inside ? columns[column] >>> row & BLOCKED : 0;
  }

  private Board fill(Cell cell, long content) {
    checkArgument(isEmpty(cell), "%s is not an empty cell of this %s board", cell, size);
    long[] next = columns.clone();
    next[cell.column()] |= content << cell.row();
    return new Board(size, next, empties - 1);
  }

  /** Returns the cells whose rows a function gives for each column. */
  List<Cell> cells(IntUnaryOperator rowsOfColumn) {
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (int column = 0; column < columns.length; column++) {
      for (int rows = rowsOfColumn.applyAsInt(column); rows != 0; rows &= rows - 1) {
        cells.add(Cell.of(column, Integer.numberOfTrailingZeros(rows)));
      }
    }
    return cells.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && size.equals(that.size)
        && Arrays.equals(columns, that.columns);
  }

  @Override
  public int hashCode() {
    long hash = size.hashCode();
    for (long column : columns) {
      hash = Hashes.mix(hash + column);
    }
    return Long.hashCode(hash);
  }

  /** Returns the board on several lines, with row numbers and column letters. */
  @Override
  public String toString() {
    return Diagram.of(this).withCoordinates();
  }
}
