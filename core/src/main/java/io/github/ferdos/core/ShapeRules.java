package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Engine.Start;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.ShapeEngine;
import io.github.ferdos.core.engine.Turns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game about a {@link Shape}: make it, avoid it, or make it against a breaker.
 *
 * <pre>{@code
 * Rules hip = ShapeRules.avoid(Shape.of("xx/xx").tilted());
 * Rules connectFour = ShapeRules.make(Shape.line(4)).withGravity();
 * Rules squava = ShapeRules.make(Shape.line(4)).withLosing(Shape.line(3));
 * }</pre>
 *
 * <p>These rules are data, so they get a fast engine, and the players and the solver know their
 * threats, dead cells and symmetry. Any other {@link Rules}, one that forwards to these included,
 * get the general engine. An outcome names the pattern that ended the game.
 *
 * <p>Immutable and thread-safe.
 */
public final class ShapeRules extends DataRules implements Rules {
  private final GameShapes shapes;
  private final Goal goal;
  private final boolean gravity;
  private final int stonesPerTurn;
  private final Colour opener;
  private final @Nullable Function<Size, Board> start;

  private ShapeRules(
      GameShapes shapes,
      Goal goal,
      boolean gravity,
      int stonesPerTurn,
      Colour opener,
      @Nullable Function<Size, Board> start) {
    this.shapes = shapes;
    this.goal = goal;
    this.gravity = gravity;
    this.stonesPerTurn = stonesPerTurn;
    this.opener = opener;
    this.start = start;
  }

  /** Returns the rules under which the first to fill a pattern wins. A full board is a draw. */
  public static ShapeRules make(Shape shape) {
    return new ShapeRules(GameShapes.of(shape), Goal.MAKE, false, 1, Colour.WHITE, null);
  }

  /** Returns the rules under which the first to fill a pattern loses. A full board is a draw. */
  public static ShapeRules avoid(Shape shape) {
    return new ShapeRules(GameShapes.of(shape), Goal.AVOID, false, 1, Colour.WHITE, null);
  }

  /**
   * Returns the Maker-Breaker rules: White wins by filling a pattern, and Black wins if the board
   * fills without one. Black's own patterns do not count.
   */
  public static ShapeRules makerBreaker(Shape shape) {
    return new ShapeRules(GameShapes.of(shape), Goal.WHITE_MAKES, false, 1, Colour.WHITE, null);
  }

  /** Returns these rules with only the lowest empty cell of each column open to play. */
  public ShapeRules withGravity() {
    return new ShapeRules(shapes, goal, true, stonesPerTurn, opener, start);
  }

  /**
   * Returns these rules with so many stones in each turn but the first, which has one. Each stone
   * is a move of its own.
   *
   * @throws IllegalArgumentException unless the number is from 1 to 3
   */
  public ShapeRules withStonesPerTurn(int stones) {
    checkArgument(stones >= 1 && stones <= 3, "a turn has 1 to 3 stones, not %s", stones);
    return new ShapeRules(shapes, goal, gravity, stones, opener, start);
  }

  /** Returns these rules with Black to open, in place of White. */
  public ShapeRules withBlackFirst() {
    return new ShapeRules(shapes, goal, gravity, stonesPerTurn, Colour.BLACK, start);
  }

  /**
   * Returns these rules with another starting board, which may have blocked cells and stones. The
   * usual side opens, unless the board has more of its stones than of the other's. The function
   * must be pure, and may refuse a size with {@link IllegalArgumentException}.
   */
  public ShapeRules withStart(Function<Size, Board> board) {
    return new ShapeRules(shapes, goal, gravity, stonesPerTurn, opener, requireNonNull(board));
  }

  /**
   * Returns these rules with a shape that loses, unless the same stone also wins. On a diagram
   * where a side has both, the win prevails.
   *
   * @throws IllegalArgumentException unless the goal is to {@link #make}
   */
  public ShapeRules withLosing(Shape losing) {
    checkArgument(goal == Goal.MAKE, "a losing shape needs a main shape that wins for both sides");
    return with(
        new GameShapes(shapes.white(), shapes.black(), requireNonNull(losing), shapes.exact()));
  }

  /**
   * Returns these rules with a shape that Black makes, or avoids, in place of White's.
   *
   * @throws IllegalArgumentException in a Maker-Breaker game, or if rows are {@linkplain
   *     #withExactRows exact} and this is no row
   */
  public ShapeRules withBlack(Shape black) {
    checkArgument(!isMakerBreaker(), "Black cannot have a shape if only White can win by one");
    return with(new GameShapes(shapes.white(), black, shapes.losing(), shapes.exact()));
  }

  /**
   * Returns these rules with a row that counts only if no stone of its colour extends it. A
   * {@linkplain #withLosing losing} row still counts at any greater length.
   *
   * @throws IllegalArgumentException in a Maker-Breaker game, or unless each side's shape is of
   *     {@linkplain Shape#line lines} with no other copies and no wrap
   */
  public ShapeRules withExactRows() {
    checkArgument(!isMakerBreaker(), "longer rows always count if only White can win by a shape");
    return with(new GameShapes(shapes.white(), shapes.black(), shapes.losing(), true));
  }

  private ShapeRules with(GameShapes others) {
    return new ShapeRules(others, goal, gravity, stonesPerTurn, opener, start);
  }

  /** Returns the shape; White's, if {@linkplain #withBlack Black has its own}. */
  public Shape shape() {
    return shapes.white();
  }

  GameShapes shapes() {
    return shapes;
  }

  /** Returns whether filling a pattern {@linkplain #avoid loses}. */
  public boolean isMisere() {
    return goal == Goal.AVOID;
  }

  /** Returns whether {@linkplain #makerBreaker only White's patterns count}. */
  public boolean isMakerBreaker() {
    return goal == Goal.WHITE_MAKES;
  }

  /** Returns whether only the lowest empty cell of each column is open to play. */
  public boolean hasGravity() {
    return gravity;
  }

  /** Returns how many stones each turn but the first has. */
  public int stonesPerTurn() {
    return stonesPerTurn;
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    if (goal == Goal.WHITE_MAKES && board.isFull()) {
      // On a diagram any stone may be taken for the last, so look at the whole board.
      return anyPattern(board, Colour.WHITE).or(() -> Optional.of(Outcome.win(Colour.BLACK)));
    }
    Colour colour = move.colour();
    Optional<Outcome> made = goal.counts(colour.bit()) ? patternAt(board, move) : Optional.empty();
    Optional<List<Cell>> lost =
        made.isPresent() ? Optional.empty() : shapes.losingAt(board, move.cell());
    // On a diagram the same colour may have won elsewhere.
    return lost.isEmpty()
        ? made
        : anyPattern(board, colour)
            .or(() -> Optional.of(Outcome.win(colour.opposite(), lost.get())));
  }

  private Optional<Outcome> patternAt(Board board, Move move) {
    Colour winner = Colour.at(goal.winnerByPattern(move.colour().bit()));
    return shapes
        .goalAt(board, move.cell(), move.colour())
        .map(cells -> Outcome.win(winner, cells));
  }

  private Optional<Outcome> anyPattern(Board board, Colour colour) {
    return board.stones(colour).stream()
        .flatMap(cell -> patternAt(board, Move.of(cell, colour)).stream())
        .findFirst();
  }

  /**
   * Returns the starting board.
   *
   * @throws IllegalArgumentException if a shape fits nowhere on a board of this size or has too
   *     many patterns there, or if the board already holds one
   */
  @Override
  public Board start(Size size) {
    Board board = startingBoard(size);
    shapes
        .all()
        .forEach(
            shape ->
                checkArgument(
                    shape.table(size).count() > 0,
                    "the shape %s on a %s board",
                    shape.isDrawn() ? shape + " fits nowhere" : "lists no pattern",
                    size));
    for (Colour colour : Colour.values()) {
      checkArgument(
          (!goal.counts(colour.bit()) || anyPattern(board, colour).isEmpty())
              && board.stones(colour).stream()
                  .allMatch(cell -> shapes.losingAt(board, cell).isEmpty()),
          "the starting board already holds a %s pattern",
          colour);
    }
    return board;
  }

  private Board startingBoard(Size size) {
    Board board = start == null ? Board.empty(size) : start.apply(size);
    checkState(board.size().equals(size), "the start is a %s board, not %s", board.size(), size);
    return board;
  }

  @Override
  public Colour firstMover(Board board) {
    Board first = startingBoard(board.size());
    if (stonesPerTurn == 1 && first.stoneCount() == 0) {
      return openerOn(board);
    }
    Colour side = openerOn(first);
    return turn(board.stoneCount() - first.stoneCount()) % 2 == 0 ? side : side.opposite();
  }

  private Colour openerOn(Board board) {
    Colour other = opener.opposite();
    return board.stoneCount(opener) > board.stoneCount(other) ? other : opener;
  }

  @Override
  public Colour nextMover(Board board, Move move, Colour mover) {
    return stonesPerTurn == 1
        ? mover.opposite()
        : moverAfter(board.stoneCount() - startingBoard(board.size()).stoneCount(), mover);
  }

  /** Returns who moves once {@code previous} has made the last of so many moves. */
  private Colour moverAfter(int moves, Colour previous) {
    return turn(moves) == turn(moves - 1) ? previous : previous.opposite();
  }

  /** Returns the turn, from 0, in which the move after so many falls. */
  private int turn(int moves) {
    return Math.floorDiv(moves + stonesPerTurn - 1, stonesPerTurn);
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    if (!gravity) {
      return board.moves(mover);
    }
    List<Move> moves = new ArrayList<>();
    for (int column = 0; column < board.size().columns(); column++) {
      int rows = board.emptiesIn(column);
      if (rows != 0) {
        moves.add(Move.of(Cell.of(column, Integer.numberOfTrailingZeros(rows)), mover));
      }
    }
    return Collections.unmodifiableList(moves);
  }

  /**
   * Returns the symmetry that holds at every size. The library's own searches do not ask: they work
   * out that of the size in hand from its patterns, which may be more.
   */
  @Override
  public Symmetry symmetry() {
    return !shapes.all().allMatch(Shape::isDrawn)
        ? Symmetry.NONE
        : gravity ? Symmetry.MIRROR : Symmetry.SQUARE;
  }

  @Override
  ShapeRules asShapes() {
    return this;
  }

  @Override
  Optional<Rules> opposite() {
    Goal other = goal == Goal.MAKE ? Goal.AVOID : Goal.MAKE;
    return goal == Goal.WHITE_MAKES || shapes.losing() != null
        ? Optional.empty()
        : Optional.of(new ShapeRules(shapes, other, gravity, stonesPerTurn, opener, start));
  }

  @Override
  Engine engine(Start position, Board board, Colour toMove) {
    int capacity = board.stoneCount() + board.emptyCount();
    int given = startingBoard(board.size()).stoneCount();
    Turns turns = new Turns(capacity, stonesPerTurn);
    Colour mover = toMove;
    for (int stones = board.stoneCount(); stones <= capacity; stones++) {
      turns.set(stones, mover.bit(), mover.bit());
      mover = moverAfter(stones + 1 - given, mover);
    }
    return new ShapeEngine(position, goal, turns, gravity, shapes.table(board.size()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ShapeRules that
        && shapes.equals(that.shapes)
        && goal == that.goal
        && gravity == that.gravity
        && stonesPerTurn == that.stonesPerTurn
        && opener == that.opener
        && Objects.equals(start, that.start);
  }

  @Override
  public int hashCode() {
    return Objects.hash(shapes, goal.name(), gravity, stonesPerTurn, opener.bit(), start);
  }

  /** Returns a description, such as {@code make line4, with gravity}. */
  @Override
  public String toString() {
    return goalWord()
        + " "
        + shapes
        + (opener == Colour.BLACK ? ", Black first" : "")
        + (gravity ? ", with gravity" : "")
        + (stonesPerTurn > 1 ? ", " + stonesPerTurn + " stones a turn" : "");
  }

  private String goalWord() {
    return goal == Goal.MAKE ? "make" : goal == Goal.AVOID ? "avoid" : "maker";
  }
}
