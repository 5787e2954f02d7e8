package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import io.github.ferdos.core.internal.Text;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended: a winner or a draw, the cells that decided, and perhaps a reason in words.
 * Immutable and thread-safe.
 */
public final class Outcome {
  private static final Outcome DRAW = new Outcome(null, List.of());
  private static final Pattern TEXT = Pattern.compile("draw|(white|black) wins(?::(.*))?");

  private final @Nullable Colour winner;

  /** A list in order, or a set that is listed only if somebody asks. */
  private final Collection<Cell> cells;

  private final @Nullable String reason;

  private Outcome(@Nullable Colour winner, Collection<Cell> cells) {
    this(winner, cells, null);
  }

  private Outcome(@Nullable Colour winner, Collection<Cell> cells, @Nullable String reason) {
    this.winner = winner;
    this.cells = cells;
    this.reason = reason;
  }

  /** Returns a win that no particular cells decided. */
  public static Outcome win(Colour winner) {
    return new Outcome(requireNonNull(winner), List.of());
  }

  /** Returns a win that a rectangle decided, whoever made it. */
  public static Outcome win(Colour winner, Rectangle rectangle) {
    return new Outcome(requireNonNull(winner), rectangle.corners());
  }

  /** Returns a win that these cells decided. Their order does not count. */
  public static Outcome win(Colour winner, Collection<Cell> cells) {
    return new Outcome(
        requireNonNull(winner),
        cells instanceof Cells set ? set.copy() : ImmutableSortedSet.copyOf(cells).asList());
  }

  /** Returns a draw. */
  public static Outcome draw() {
    return DRAW;
  }

  /**
   * Reads the form that {@link #toString} writes.
   *
   * @throws NotationException if the text is not an outcome
   */
  public static Outcome parse(String text) {
    Matcher parts = TEXT.matcher(Text.fold(text));
    if (!parts.matches()) {
      throw new NotationException(
          Text.quote(text) + " is not an outcome, such as draw or white wins");
    }
    if (parts.group(1) == null) {
      return DRAW;
    }
    Iterable<String> cells = MoveText.split(Objects.toString(parts.group(2), ""));
    return win(
        Colour.parse(parts.group(1)),
        ImmutableSortedSet.copyOf(Iterables.transform(cells, Cell::parse)));
  }

  /**
   * Returns this outcome with a sentence that tells people why, such as {@code White has 3
   * rectangles, and Black has 1.} It is only for display: {@link #equals} and {@link #toString}
   * leave it out, and a stored game gets it from its rules again. A blank reason is none.
   */
  public Outcome withReason(String reason) {
    return new Outcome(winner, cells, reason.isBlank() ? null : reason);
  }

  /** Returns the {@linkplain #withReason reason}, if the rules gave one. */
  public Optional<String> reason() {
    return Optional.ofNullable(reason);
  }

  /** Returns the side that won, or nothing for a draw. */
  public Optional<Colour> winner() {
    return Optional.ofNullable(winner);
  }

  /** Returns the deciding cells in order, for a display to mark. There may be none. */
  public List<Cell> cells() {
    return cells instanceof List<Cell> list ? list : ImmutableList.copyOf(cells);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome that && winner == that.winner && cells().equals(that.cells());
  }

  @Override
  public int hashCode() {
    return cells().hashCode() * 3 + (winner == null ? 2 : winner.bit());
  }

  /** Returns {@code draw}, {@code white wins} or {@code white wins: a1 a3 c1 c3}. */
  @Override
  public String toString() {
    if (winner == null) {
      return "draw";
    }
    return winner + " wins" + (cells.isEmpty() ? "" : ": " + Joiner.on(' ').join(cells));
  }
}
