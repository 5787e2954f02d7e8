package io.github.ferdos.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random games and boards for properties, and plain twins of the tuned code. */
final class Games {
  static final Variants VARIANTS =
      Variants.of(
          Variant.of("normal", RectangleRules.normal()),
          Variant.of("misere", RectangleRules.misere()),
          Variant.of("handicap1", RectangleRules.normal().withSetUpStones(1)),
          Variant.of("handicap3", RectangleRules.normal().withSetUpStones(3)),
          Variant.of("misere2", RectangleRules.misere().withSetUpStones(2)));
  static final Ruleset NORMAL = VARIANTS.get("normal");
  static final Ruleset MISERE = VARIANTS.get("misere");

  private Games() {}

  static Arbitrary<Size> sizes(int least) {
    Arbitrary<Integer> side =
        Arbitraries.oneOf(
            Arbitraries.integers().between(least, 9), Arbitraries.integers().between(least, 25));
    return Arbitraries.oneOf(side.map(Size::of), Combinators.combine(side, side).as(Size::of));
  }

  /** Games of every built-in kind, played at random to the end. */
  static Arbitrary<Position> finished(int leastSide) {
    return Combinators.combine(
            Arbitraries.of(VARIANTS.all()), sizes(leastSide), Arbitraries.longs())
        .filter((variant, size, seed) -> size.area() > 2 * setUpStones(variant))
        .as((variant, size, seed) -> playOut(Ruleset.of(variant).start(size), new Random(seed)));
  }

  /** Games stopped anywhere from the start to the end. */
  static Arbitrary<Position> positions() {
    return Combinators.combine(finished(2), Arbitraries.integers().between(0, 1000))
        .as((end, cut) -> history(end).get(cut % (end.ply() + 1)));
  }

  /** Boards of any density, with blocked cells. */
  static Arbitrary<Board> boards(Arbitrary<Size> sizes) {
    return Combinators.combine(sizes, Arbitraries.longs())
        .as(
            (size, seed) -> {
              Random random = new Random(seed);
              double density = random.nextDouble();
              Board board = Board.empty(size);
              for (Cell cell : size.cells()) {
                if (random.nextDouble() < density) {
                  Move stone = Move.of(cell, random.nextBoolean() ? Colour.WHITE : Colour.BLACK);
                  board = random.nextInt(12) == 0 ? board.withBlocked(cell) : board.with(stone);
                }
              }
              return board;
            });
  }

  static Position playOut(Position start, Random random) {
    Position position = start;
    while (!position.isOver()) {
      List<Move> moves = position.legalMoves();
      position = position.play(moves.get(random.nextInt(moves.size())));
    }
    return position;
  }

  static List<Position> history(Position end) {
    List<Position> history = new ArrayList<>(List.of(end.start()));
    end.moves().forEach(move -> history.add(history.get(history.size() - 1).play(move)));
    return history;
  }

  /** Returns the same game behind a wrapper, which gets the general engine. */
  static Ruleset wrapped(Ruleset ruleset) {
    return wrapped(ruleset, moves -> moves);
  }

  static Ruleset wrapped(Ruleset ruleset, UnaryOperator<List<Move>> editMoves) {
    Rules rules = ruleset.rules();
    Rules wrapper =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return rules.outcome(board, move, mover);
          }

          @Override
          public Colour firstMover(Board board) {
            return rules.firstMover(board);
          }

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return rules.nextMover(board, move, mover);
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return editMoves.apply(rules.legalMoves(board, mover, last));
          }
        };
    return Ruleset.of(Variant.of("wrapped", wrapper));
  }

  /** Returns a random reordering of rows and columns. */
  static UnaryOperator<Cell> shuffle(Size size, Random random) {
    List<Integer> columns = new ArrayList<>(IntStream.range(0, size.columns()).boxed().toList());
    List<Integer> rows = new ArrayList<>(IntStream.range(0, size.rows()).boxed().toList());
    Collections.shuffle(columns, random);
    Collections.shuffle(rows, random);
    return cell -> Cell.of(columns.get(cell.column()), rows.get(cell.row()));
  }

  static Board map(Board board, UnaryOperator<Cell> to) {
    Board image = Board.empty(board.size());
    for (Cell cell : board.size().cells()) {
      if (board.isBlocked(cell)) {
        image = image.withBlocked(to.apply(cell));
      } else if (!board.isEmpty(cell)) {
        image = image.with(Move.of(to.apply(cell), board.stoneAt(cell).orElseThrow()));
      }
    }
    return image;
  }

  static Cell transpose(Cell cell) {
    return Cell.of(cell.row(), cell.column());
  }

  static List<Rectangle> rectanglesByFourLoops(Board board, Colour colour) {
    List<Rectangle> found = new ArrayList<>();
    for (int left = 0; left < board.size().columns(); left++) {
      for (int right = left + 1; right < board.size().columns(); right++) {
        for (int bottom = 0; bottom < board.size().rows(); bottom++) {
          for (int top = bottom + 1; top < board.size().rows(); top++) {
            if (board.hasStone(left, bottom, colour)
                && board.hasStone(left, top, colour)
                && board.hasStone(right, bottom, colour)
                && board.hasStone(right, top, colour)) {
              found.add(Rectangle.of(Cell.of(left, bottom), Cell.of(right, top)));
            }
          }
        }
      }
    }
    return found;
  }

  private static int setUpStones(Variant variant) {
    return ((RectangleRules) Ruleset.of(variant).rules()).setUpStones();
  }
}
