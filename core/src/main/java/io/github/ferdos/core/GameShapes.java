package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Lists;
import io.github.ferdos.core.engine.Patterns;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shapes of one game, and which of their patterns count.
 *
 * @param white the shape of White's goal
 * @param black that of Black's, which is the same as a rule
 * @param losing a shape that loses, if there is one beside the goal
 * @param exact whether a row of the goal counts only if no stone of its colour extends it
 */
record GameShapes(Shape white, Shape black, @Nullable Shape losing, boolean exact) {
  private record Key(GameShapes shapes, Size size) {}

  private static final LoadingCache<Key, Patterns> TABLES =
      CacheBuilder.newBuilder()
          .softValues()
          .build(CacheLoader.from(key -> key.shapes.build(key.size)));

  GameShapes {
    for (Shape shape : List.of(white, black)) {
      checkArgument(
          !exact || shape.isRows(),
          "longer rows can be left out only for a plain row that neither grows nor wraps, not for %s",
          shape);
    }
  }

  static GameShapes of(Shape shape) {
    return new GameShapes(shape, shape, null, false);
  }

  /** Returns the shape of a colour's goal. */
  Shape goal(Colour colour) {
    return colour == Colour.WHITE ? white : black;
  }

  boolean blackHasItsOwn() {
    return !black.equals(white);
  }

  Stream<Shape> all() {
    return Stream.concat(Stream.of(white, black), Stream.ofNullable(losing));
  }

  /** Returns a pattern of its colour's goal that a stone on the board is part of. */
  Optional<List<Cell>> goalAt(Board board, Cell cell, Colour colour) {
    return goal(colour).patternAt(board, cell, row -> !exact || !isExtended(board, row, colour));
  }

  /** Returns a losing pattern that a stone on the board is part of. */
  Optional<List<Cell>> losingAt(Board board, Cell cell) {
    return losing == null ? Optional.empty() : losing.patternAt(board, cell);
  }

  private static boolean isExtended(Board board, List<Cell> row, Colour colour) {
    return row.size() > 1
        && (goesOn(board, row, colour) || goesOn(board, Lists.reverse(row), colour));
  }

  private static boolean goesOn(Board board, List<Cell> row, Colour colour) {
    int column = 2 * row.get(0).column() - row.get(1).column();
    int line = 2 * row.get(0).row() - row.get(1).row();
    return board.hasStone(column, line, colour);
  }

  /** Returns the patterns of all the shapes, for an engine. */
  Patterns table(Size size) {
    boolean plain = !blackHasItsOwn() && losing == null && !exact;
    return plain ? white.table(size) : TABLES.getUnchecked(new Key(this, size));
  }

  private Patterns build(Size size) {
    return new Patterns(
        size.columns(),
        size.rows(),
        white.list(size),
        losing == null ? List.of() : losing.list(size),
        blackHasItsOwn() ? black.list(size) : List.of(),
        exact);
  }

  @Override
  public String toString() {
    return (exact ? "exactly " : "")
        + white
        + (blackHasItsOwn() ? ", " + black + " for Black" : "")
        + (losing == null ? "" : ", losing by " + losing);
  }
}
