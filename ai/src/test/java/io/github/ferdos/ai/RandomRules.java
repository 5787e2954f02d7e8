package io.github.ferdos.ai;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Rules drawn from a seed, whose moves flip, add and remove stones, block cells, remember, keep the
 * turn and end the game by no pattern at all. What they say that they resemble is drawn too, and so
 * is false.
 */
final class RandomRules implements Rules {
  private static final ShapeRules THREE = ShapeRules.make(Shape.line(3));

  static final List<Rules> HINTS =
      List.of(
          THREE,
          THREE.withGravity(),
          THREE.withStonesPerTurn(2),
          THREE.withStart(size -> Board.empty(size).withBlocked(Cell.of(1, 1))),
          THREE.withStart(size -> Board.parse("X../.../..O")),
          ShapeRules.make(Shape.line(2)),
          ShapeRules.make(Shape.line(9)),
          ShapeRules.avoid(Shape.line(2)),
          ShapeRules.avoid(Shape.line(3)).withGravity(),
          ShapeRules.makerBreaker(Shape.line(3)),
          RectangleRules.normal(),
          RectangleRules.misere(),
          RectangleRules.normal().withSetUpStones(2),
          RectangleRules.misere().withSetUpStones(3),
          (board, move, mover) -> {
            throw new AssertionError("a hint that is code was asked");
          });

  private final long seed;
  private final Optional<Rules> hint;

  // The chance of each oddity, which in half of all games is none.
  private final double flips;
  private final double blocks;
  private final double passes;
  private final double bans;
  private final double otherColours;
  private final double draws;
  private final double endings;
  private final double refusals;

  private final double additions;
  private final double removals;
  private final int memories;
  private final OptionalInt maxPlies;

  private RandomRules(long seed, Random random, boolean captures) {
    this.seed = seed;
    hint = HINTS.stream().skip(random.nextInt(HINTS.size() + 4)).findFirst();
    flips = random.nextInt(2) * 0.15;
    blocks = random.nextInt(2) * 0.04;
    passes = random.nextInt(2) * 0.25;
    bans = random.nextInt(2) * 0.3;
    otherColours = random.nextInt(4) == 0 ? 0.3 : 0;
    draws = random.nextInt(2) * 0.3;
    endings = random.nextInt(3) * 0.03;
    refusals = random.nextInt(2) * 0.3;
    additions = captures ? random.nextInt(2) * 0.1 : 0;
    memories = captures ? 1 + random.nextInt(3) : 1;
    removals = captures ? random.nextInt(3) * 0.2 : 0;
    maxPlies = removals > 0 ? OptionalInt.of(4 + random.nextInt(12)) : OptionalInt.empty();
  }

  /**
   * Returns the start of a game with captures or a memory, on a board so small that positions
   * recur.
   */
  static Position withCaptures(long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    RandomRules rules = new RandomRules(seed, random, true);
    int rows = rules.maxPlies.isPresent() ? 2 : 3;
    return Ruleset.of(Variant.of("random", rules))
        .start(Size.of(rows + random.nextInt(2) * (3 - rows), rows));
  }

  @Override
  public OptionalInt maxPlies(Size size) {
    return maxPlies;
  }

  /** Returns an unfinished position with at most so many empty cells, or as near as play gets. */
  static Position ending(long seed, int emptyCells) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    Ruleset ruleset = Ruleset.of(Variant.of("random", new RandomRules(seed, random, false)));
    Position start = ruleset.start(Size.of(3 + random.nextInt(2), 3 + random.nextInt(2)));
    return Fixtures.fill(start, emptyCells, random);
  }

  /** Returns numbers that are always the same for the same question. */
  private SplittableRandom dice(int method, Board board, Move move, Colour mover) {
    return new SplittableRandom(seed + Objects.hash(method, board, move, mover.name()));
  }

  @Override
  public Board after(Board board, Move move, Colour mover) {
    SplittableRandom dice = dice(0, board, move, mover);
    Board next = board;
    for (Cell cell : board.size().cells()) {
      if (board.stoneAt(cell).isPresent() && dice.nextDouble() < flips) {
        next = next.withFlipped(List.of(cell));
      } else if (board.isEmpty(cell) && dice.nextDouble() < blocks) {
        next = next.withBlocked(cell);
      } else if (removals > 0 && !board.isEmpty(cell) && dice.nextDouble() < removals) {
        next = next.without(Cells.of(board.size(), cell));
      } else if (additions > 0 && board.isEmpty(cell) && dice.nextDouble() < additions) {
        next = next.with(Cells.of(board.size(), cell), mover);
      }
    }
    // Only the highest bits differ, so a key that cut the memory short would miss them.
    return next.withMemory(Long.reverse(dice.nextInt(memories)));
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    SplittableRandom dice = dice(1, board, move, mover);
    if (!board.isFull() && dice.nextDouble() >= endings) {
      return Optional.empty();
    }
    Colour winner = dice.nextBoolean() ? mover : mover.opposite();
    return Optional.of(dice.nextDouble() < draws ? Outcome.draw() : Outcome.win(winner));
  }

  @Override
  public Colour nextMover(Board board, Move move, Colour mover) {
    return dice(2, board, move, mover).nextDouble() < passes ? mover : mover.opposite();
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, Move last) {
    if (bans + otherColours == 0) {
      return board.moves(mover);
    }
    SplittableRandom dice = dice(3, board, last, mover);
    return Stream.concat(
            board.moves(mover).stream().filter(move -> dice.nextDouble() >= bans),
            board.moves(mover.opposite()).stream().filter(move -> dice.nextDouble() < otherColours))
        .toList();
  }

  @Override
  public Optional<String> refusal(Board board, Move move, Colour mover) {
    return Optional.of("Not now.")
        .filter(any -> dice(4, board, move, mover).nextDouble() < refusals);
  }

  @Override
  public Optional<Rules> resembles() {
    return hint;
  }
}
