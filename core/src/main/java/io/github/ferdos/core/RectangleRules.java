package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Engine.Start;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.RectangleEngine;
import io.github.ferdos.core.engine.Turns;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of the built-in variants: make a rectangle or avoid one, after an optional set-up. Only
 * this class gets the rectangle engine and the searches' knowledge of rectangles. {@link Rules}
 * that forward to these get the general engine.
 *
 * <p>Immutable and thread-safe.
 */
public final class RectangleRules extends DataRules implements Rules {
  private static final Shape RECTANGLE = Shape.of("xx/xx").stretched();
  private final boolean misere;
  private final int setUpStones;

  private RectangleRules(boolean misere, int setUpStones) {
    this.misere = misere;
    this.setUpStones = setUpStones;
  }

  /** Returns the rules under which the first to make a rectangle wins. */
  public static RectangleRules normal() {
    return new RectangleRules(false, 0);
  }

  /** Returns the rules under which the first to make a rectangle loses. */
  public static RectangleRules misere() {
    return new RectangleRules(true, 0);
  }

  /**
   * Returns these rules with a set-up: Black first places this many stones of each colour, white
   * and black in turn, and then White moves.
   *
   * @throws IllegalArgumentException unless the number is from 0 to 3
   */
  public RectangleRules withSetUpStones(int stones) {
    checkArgument(stones >= 0 && stones <= 3, "a set-up has 0 to 3 stones a side, not %s", stones);
    return new RectangleRules(misere, stones);
  }

  /** Returns whether making a rectangle loses. */
  public boolean isMisere() {
    return misere;
  }

  /** Returns how many stones of each colour Black places before play. */
  @Override
  public int setUpStones() {
    return setUpStones;
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    Colour winner = misere ? move.colour().opposite() : move.colour();
    return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(winner, rectangle));
  }

  @Override
  public Board start(Size size) {
    checkArgument(
        size.area() > 2 * setUpStones,
        "a %s board is too small for a set-up of %s stones of each colour",
        size,
        setUpStones);
    return Board.empty(size);
  }

  @Override
  public Colour firstMover(Board board) {
    return inSetUp(board) ? Colour.BLACK : super.firstMover(board);
  }

  @Override
  public Colour nextMover(Board board, Move move, Colour mover) {
    return setUpStones == 0 ? mover.opposite() : moverAt(board.stoneCount(), mover);
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    return board.moves(
        inSetUp(board) ? setUpColour(board.stoneCount(), board.stoneCount(Colour.WHITE)) : mover);
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.PERMUTATIONS;
  }

  @Override
  Engine engine(Start start, Board board, Colour toMove) {
    return new RectangleEngine(start, misere ? Goal.AVOID : Goal.MAKE, turns(board, toMove));
  }

  @Override
  Optional<Rules> opposite() {
    return Optional.of(new RectangleRules(!misere, setUpStones));
  }

  @Override
  ShapeRules asShapes() {
    return misere ? ShapeRules.avoid(RECTANGLE) : ShapeRules.make(RECTANGLE);
  }

  /** Returns the order of play from a position on. */
  private Turns turns(Board board, Colour toMove) {
    int capacity = board.stoneCount() + board.emptyCount();
    Turns turns = new Turns(capacity, 1);
    int whiteStones = board.stoneCount(Colour.WHITE);
    Colour mover = toMove;
    for (int stones = board.stoneCount(); stones <= capacity; mover = moverAt(++stones, mover)) {
      Colour colour = stones < 2 * setUpStones ? setUpColour(stones, whiteStones) : mover;
      turns.set(stones, mover.bit(), colour.bit());
      whiteStones += colour == Colour.WHITE ? 1 : 0;
    }
    return turns;
  }

  /** Returns who moves once {@code previous} has brought the board to this many stones. */
  private Colour moverAt(int stones, Colour previous) {
    if (stones > 2 * setUpStones) {
      return previous.opposite();
    }
    return stones < 2 * setUpStones ? Colour.BLACK : Colour.WHITE;
  }

  /** A set-up stone takes the scarcer colour, so it is at most the third and ends no game. */
  private static Colour setUpColour(int stones, int whiteStones) {
    return 2 * whiteStones > stones ? Colour.BLACK : Colour.WHITE;
  }

  private boolean inSetUp(Board board) {
    return setUpStones > 0 && board.stoneCount() < 2 * setUpStones;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RectangleRules that
        && misere == that.misere
        && setUpStones == that.setUpStones;
  }

  @Override
  public int hashCode() {
    return setUpStones * 2 + (misere ? 1 : 0);
  }

  @Override
  public String toString() {
    return (misere ? "misere" : "normal") + " rules, set-up stones: " + setUpStones;
  }
}
