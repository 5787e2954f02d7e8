package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.UncheckedExecutionException;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.internal.Drawing;
import io.github.ferdos.core.internal.Drawing.Copies;
import io.github.ferdos.core.internal.PatternSet;
import io.github.ferdos.core.internal.PatternSet.Part;
import io.github.ferdos.core.internal.ShapeGuide;
import io.github.ferdos.core.internal.Text;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the <em>patterns</em> of a game for each size of board. A pattern is a set of cells that
 * counts when stones of one colour fill it.
 *
 * <pre>{@code
 * Shape fiveInARow = Shape.line(5);
 * Shape anySquare = Shape.of("xx/xx").tilted();
 * }</pre>
 *
 * <p>{@link ShapeRules} make a game of a shape, and rules of your own can ask it for the {@link
 * #patternAt} a move. A board may have at most 500,000 patterns, with 16 million cells among them;
 * every method that needs a board's patterns throws {@link IllegalArgumentException} past that.
 * They are worked out once and then shared, even between equal shapes.
 *
 * <p>Immutable and thread-safe.
 */
public final class Shape {
  /** Far longer than any game's, and short enough that reading it takes no time. */
  private static final int MAX_TEXT = 1000;

  private record Listed(
      @Nullable String name, Function<Size, ? extends Iterable<? extends Collection<Cell>>> source)
      implements Part {
    @Override
    public void addTo(PatternSet patterns) {
      Size size = patterns.size();
      for (Collection<Cell> pattern : source.apply(size)) {
        checkArgument(!pattern.isEmpty(), "the shape has a pattern with no cells");
        for (Cell cell : pattern) {
          checkArgument(
              size.contains(cell), "the shape has a pattern with %s, off the %s board", cell, size);
        }
        patterns.add(pattern.stream().distinct().mapToInt(size::number).toArray());
      }
    }

    @Override
    public String toString() {
      return "listed patterns";
    }
  }

  private record Key(List<Part> parts, Size size) {}

  private record Table(Size size, Patterns patterns) {}

  private static final LoadingCache<Key, Table> TABLES =
      CacheBuilder.newBuilder().softValues().build(CacheLoader.from(Shape::build));

  private final List<Part> parts;

  /** The cells of the shortest pattern if all are plain rows, or else 0. */
  private final int shortestRow;

  /** The table last used, which spares a move the look-up. */
  private volatile @Nullable Table recent;

  private Shape(List<Part> parts) {
    this.parts = parts;
    shortestRow =
        isRows()
            ? parts.stream()
                .mapToInt(part -> ((Drawing) part).figures().get(0).width())
                .min()
                .orElse(0)
            : 0;
  }

  /**
   * Reads a shape, which counts anywhere on the board, turned or reflected. It is a drawing such as
   * {@code xx./.xx}, with {@code x} for a cell and {@code /} or a line break between rows; or a
   * {@linkplain #line line} such as {@code line5}; or several of these joined by {@code +}.
   *
   * @throws NotationException if the text is not a shape, or the shape is empty or over 25x25
   */
  public static Shape of(String text) {
    if (text.length() > MAX_TEXT) {
      throw new NotationException("a shape may have at most " + MAX_TEXT + " characters");
    }
    return new Shape(
        Splitter.on('+')
            .splitToStream(Text.fold(text))
            .map(part -> drawn(() -> Drawing.parse(part)))
            .collect(toImmutableList()));
  }

  /**
   * Returns so many cells in a row, along a column, a row or a diagonal. A longer row contains one.
   *
   * @throws IllegalArgumentException unless the length is from 1 to 25
   */
  public static Shape line(int length) {
    return new Shape(List.of(drawn(() -> Drawing.line(length))));
  }

  /**
   * Returns the shape whose patterns are exactly those that a function lists for a size. The
   * function must be pure, and each pattern must have a cell and lie on the board. Repeats do not
   * count.
   */
  public static Shape from(
      Function<Size, ? extends Iterable<? extends Collection<Cell>>> patterns) {
    return new Shape(List.of(new Listed(null, requireNonNull(patterns))));
  }

  /** Returns a {@linkplain #from(Function) listed} shape that has a {@link #name} of its own. */
  public static Shape from(
      String name, Function<Size, ? extends Iterable<? extends Collection<Cell>>> patterns) {
    return new Shape(List.of(new Listed(requireNonNull(name), requireNonNull(patterns))));
  }

  /**
   * Returns this shape, also enlarged by any whole number. For those copies and the {@link
   * #stretched} ones too, join two shapes with {@link #or}.
   *
   * @throws IllegalStateException if the shape was {@linkplain #from listed}, or has other copies
   */
  public Shape scaled() {
    return with(Copies.SCALED);
  }

  /**
   * Returns this shape, also enlarged and turned so that a step to the right becomes any other step
   * on the grid, such as a knight's move. {@code xx/xx} then gives every square, at any angle.
   *
   * @throws IllegalStateException if the shape was {@linkplain #from listed}, or has other copies
   */
  public Shape tilted() {
    return with(Copies.TILTED);
  }

  /**
   * Returns this shape, also with its rows, and its columns, spread apart in order by any gaps.
   * {@code xx/xx} then gives every rectangle.
   *
   * @throws IllegalStateException if the shape was {@linkplain #from listed}, or has other copies
   */
  public Shape stretched() {
    return with(Copies.STRETCHED);
  }

  /**
   * Returns this shape on a board whose opposite edges meet: a copy that fits the board may also
   * cross them.
   *
   * @throws IllegalStateException if the shape was {@linkplain #from listed}, not drawn
   */
  public Shape wrapped() {
    return redrawn(Drawing::wrapped);
  }

  /** Returns the shape that has both this one's patterns and another's. */
  public Shape or(Shape other) {
    return new Shape(ImmutableList.copyOf(Iterables.concat(parts, other.parts)));
  }

  /** Returns the distinct patterns on a board, each in cell order. There may be none. */
  public List<List<Cell>> patterns(Size size) {
    Patterns table = table(size);
    return IntStream.range(0, table.count())
        .mapToObj(pattern -> cells(table, pattern))
        .collect(toImmutableList());
  }

  /**
   * Returns a pattern through this cell that is full of stones of one colour, if there is one. Ask
   * it of the board after a move, to learn whether the move completed the shape.
   */
  public Optional<List<Cell>> patternAt(Board board, Cell cell) {
    return patternAt(board, cell, pattern -> true);
  }

  Optional<List<Cell>> patternAt(Board board, Cell cell, Predicate<List<Cell>> counts) {
    Colour colour = board.stoneAt(cell).orElse(null);
    if (colour == null || (shortestRow > 1 && longestRow(board, cell, colour) < shortestRow)) {
      return Optional.empty();
    }
    Patterns table = table(board.size());
    int move = Move.of(cell, colour).code;
    for (int entry = table.firstEntry(move); entry < table.endEntry(move); entry++) {
      for (long rest = table.through(entry); rest != 0; rest &= rest - 1) {
        int pattern = table.first(table.word(entry), rest);
        if (isFull(table, pattern, board, colour) && counts.test(cells(table, pattern))) {
          return Optional.of(cells(table, pattern));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Returns what a player makes, in English: {@code a rectangle}, {@code a square}, {@code five in
   * a row}, or else {@code the shape} or {@code one of the shapes}. The wording may change.
   */
  public String name() {
    return parts.size() == 1 && parts.get(0) instanceof Listed listed && listed.name != null
        ? listed.name
        : ShapeGuide.name(parts);
  }

  /** Returns English sentences that say what counts as the shape. The wording may change. */
  public String description() {
    return ShapeGuide.description(parts);
  }

  /**
   * Returns patterns to show a newcomer, each in cell order: a typical one for each part of the
   * shape that fits the board.
   */
  public List<List<Cell>> examples(Size size) {
    return parts.stream()
        .flatMap(
            part ->
                part instanceof Drawing drawing
                    ? ShapeGuide.example(drawing, size).stream()
                    : new Shape(List.of(part)).firstPattern(size).stream())
        .distinct()
        .collect(toImmutableList());
  }

  private static Part drawn(Supplier<Drawing> drawing) {
    try {
      return drawing.get();
    } catch (IllegalArgumentException e) {
      throw new NotationException(requireNonNull(e.getMessage()));
    }
  }

  private Optional<List<Cell>> firstPattern(Size size) {
    Patterns table = table(size);
    return table.count() == 0 ? Optional.empty() : Optional.of(cells(table, 0));
  }

  /** Returns whether the patterns are, by construction, the same turned or reflected. */
  boolean isDrawn() {
    return parts.stream().allMatch(Drawing.class::isInstance);
  }

  boolean wraps() {
    return parts.stream().anyMatch(part -> part instanceof Drawing drawing && drawing.wraps());
  }

  /** Returns whether every pattern is a plain row, which has two ends. */
  boolean isRows() {
    return parts.stream()
        .allMatch(part -> part instanceof Drawing drawing && drawing.isPlainLine());
  }

  Patterns table(Size size) {
    Table table = recent;
    if (table == null || !table.size.equals(size)) {
      try {
        table = TABLES.getUnchecked(new Key(parts, size));
      } catch (UncheckedExecutionException | ExecutionError e) {
        Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
        throw e;
      }
      recent = table;
    }
    return table.patterns;
  }

  private static Table build(Key key) {
    List<int[]> patterns = new Shape(key.parts).list(key.size);
    return new Table(
        key.size,
        new Patterns(key.size.columns(), key.size.rows(), patterns, List.of(), List.of(), false));
  }

  /** Returns the patterns as the numbers of their cells. */
  List<int[]> list(Size size) {
    PatternSet patterns = new PatternSet(size);
    parts.forEach(part -> part.addTo(patterns));
    return patterns.list();
  }

  private Shape with(Copies copies) {
    return redrawn(
        drawing -> {
          checkState(
              drawing.copies() == Copies.TURNED || drawing.copies() == copies,
              "the shape %s cannot take other copies as well; join two shapes with or()",
              drawing);
          return drawing.with(copies);
        });
  }

  private Shape redrawn(UnaryOperator<Drawing> change) {
    checkState(isDrawn(), "only a drawn shape has copies; a listed one gives all its own patterns");
    return new Shape(
        parts.stream().<Part>map(part -> change.apply((Drawing) part)).collect(toImmutableList()));
  }

  /** Most stones are in no long row, which is far quicker to see than to try each pattern. */
  private static int longestRow(Board board, Cell cell, Colour colour) {
    return Math.max(
        Math.max(row(board, cell, colour, 1, 0), row(board, cell, colour, 0, 1)),
        Math.max(row(board, cell, colour, 1, 1), row(board, cell, colour, 1, -1)));
  }

  private static int row(Board board, Cell cell, Colour colour, int right, int up) {
    int ahead = 1;
    while (board.hasStone(cell.column() + ahead * right, cell.row() + ahead * up, colour)) {
      ahead++;
    }
    int behind = 1;
    while (board.hasStone(cell.column() - behind * right, cell.row() - behind * up, colour)) {
      behind++;
    }
    return ahead + behind - 1;
  }

  private static boolean isFull(Patterns table, int pattern, Board board, Colour colour) {
    for (int at = table.from(pattern); at < table.from(pattern + 1); at++) {
      if (!board.hasStone(Moves.column(table.cellAt(at)), Moves.row(table.cellAt(at)), colour)) {
        return false;
      }
    }
    return true;
  }

  private static List<Cell> cells(Patterns table, int pattern) {
    return IntStream.range(table.from(pattern), table.from(pattern + 1))
        .mapToObj(at -> Move.at(table.cellAt(at)).cell())
        .collect(toImmutableList());
  }

  /** Two shapes are equal when they were made in the same way. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that && parts.equals(that.parts);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }

  /** Returns the text that {@link #of} reads, and then any other copies: {@code xx/xx tilted}. */
  @Override
  public String toString() {
    return Joiner.on('+').join(parts);
  }
}
