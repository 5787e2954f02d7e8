package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How a game's own players write and draw it, so that records, diagrams and engines can be
 * exchanged with their programs. Conventions change no rule and no cell's name. Hex has these:
 *
 * <pre>{@code
 * Conventions.DEFAULT.withSgfGame(11).withNamedPoints().withFirstRowOnTop()
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class Conventions {
  /** No game number, points as Go programs write them, and row 1 at the bottom. */
  public static final Conventions DEFAULT = new Conventions(OptionalInt.empty(), false, false);

  private final OptionalInt sgfGame;
  private final boolean namedPoints;
  private final boolean firstRowOnTop;

  private Conventions(OptionalInt sgfGame, boolean namedPoints, boolean firstRowOnTop) {
    this.sgfGame = sgfGame;
    this.namedPoints = namedPoints;
    this.firstRowOnTop = firstRowOnTop;
  }

  /**
   * Returns these conventions with the game's number in SGF's GM property. Records are written with
   * it, and another program's record that has it is read as this game. The exception is 4, five in
   * a row, which is read as {@code shapes} wherever that variant is loaded, unless the reader is
   * {@linkplain io.github.ferdos.core.record.RecordReader#withDefaultRuleset given} your rules.
   *
   * @throws IllegalArgumentException unless the number is positive
   */
  public Conventions withSgfGame(int number) {
    checkArgument(number > 0, "SGF numbers its games from 1, not %s", number);
    return new Conventions(OptionalInt.of(number), namedPoints, firstRowOnTop);
  }

  /**
   * Returns these conventions with each point written as its cell's name, such as {@code i3}. By
   * default SGF has two letters for a point, and GTP has no column {@code i}.
   */
  public Conventions withNamedPoints() {
    return new Conventions(sgfGame, true, firstRowOnTop);
  }

  /** Returns these conventions with row 1 at the top of pictures, and of diagrams on lines. */
  public Conventions withFirstRowOnTop() {
    return new Conventions(sgfGame, namedPoints, true);
  }

  /** Returns the game's number in SGF, if it has one. */
  public OptionalInt sgfGame() {
    return sgfGame;
  }

  /** Returns whether SGF and GTP write a point as its cell's name. */
  public boolean hasNamedPoints() {
    return namedPoints;
  }

  /** Returns whether row 1 is drawn at the top. */
  public boolean hasFirstRowOnTop() {
    return firstRowOnTop;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Conventions that
        && sgfGame.equals(that.sgfGame)
        && namedPoints == that.namedPoints
        && firstRowOnTop == that.firstRowOnTop;
  }

  @Override
  public int hashCode() {
    return Objects.hash(sgfGame, namedPoints, firstRowOnTop);
  }

  @Override
  public String toString() {
    return "Conventions[sgfGame=%s, namedPoints=%s, firstRowOnTop=%s]"
        .formatted(sgfGame.isPresent() ? sgfGame.getAsInt() : "none", namedPoints, firstRowOnTop);
  }
}
