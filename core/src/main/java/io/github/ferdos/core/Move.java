package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.internal.Text;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cell and the colour of the stone put there, which need not be the mover's own. Moves sort by
 * cell, then white before black. Immutable and thread-safe.
 */
public final class Move implements Comparable<Move> {
  private static final Move[] ALL =
      IntStream.range(0, Size.MAX << 6).mapToObj(Move::new).toArray(Move[]::new);

  /** The cell's index times two, plus the colour's bit. */
  final int code;

  private final Cell cell;
  private final Colour colour;

  private Move(int code) {
    this.code = code;
    this.cell = Cell.at(code >> 1);
    this.colour = (code & 1) == 0 ? Colour.WHITE : Colour.BLACK;
  }

  /** Returns the move that puts a stone of this colour on this cell. */
  public static Move of(Cell cell, Colour colour) {
    return ALL[cell.index << 1 | requireNonNull(colour).bit()];
  }

  /**
   * Reads {@code c3=w} or {@code c3=b}. To read a bare {@code c3}, whose colour depends on the
   * game, use {@link Position#parseMove}.
   *
   * @throws NotationException if the text is not a cell and a colour
   */
  public static Move parse(String text) {
    MoveText read = MoveText.read(text);
    if (read == null || read.colour() == null || !Cell.exists(read.column(), read.row())) {
      throw new NotationException(Text.quote(text) + " is not a cell and a colour, such as c3=w");
    }
    return of(Cell.of(read.column(), read.row()), Colour.parse(read.colour()));
  }

  static Move at(int code) {
    return ALL[code];
  }

  /** Returns where the stone goes. */
  public Cell cell() {
    return cell;
  }

  /** Returns the stone's colour. */
  public Colour colour() {
    return colour;
  }

  @Override
  public int compareTo(Move other) {
    return Integer.compare(code, other.code);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move that && code == that.code;
  }

  @Override
  public int hashCode() {
    return code;
  }

  /** Returns the form {@code c3=w}. {@link Position#notation} gives the short form. */
  @Override
  public String toString() {
    return cell + (colour == Colour.WHITE ? "=w" : "=b");
  }
}
