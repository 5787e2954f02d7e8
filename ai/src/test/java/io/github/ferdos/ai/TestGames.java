package io.github.ferdos.ai;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Directions;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** The small games on which the tests run, each within reach of {@link Minimax}. */
public final class TestGames {
  /** One game of each kind. */
  public static final String SMALL = "io.github.ferdos.ai.TestGames#small";

  /** Games that bend all that rules may bend, and whose positions read back from text. */
  static final String ODD = "io.github.ferdos.ai.TestGames#odd";

  /** Games that break each assumption that a network's planes might make. */
  public static final String AWKWARD = "io.github.ferdos.ai.TestGames#awkward";

  private TestGames() {}

  static Stream<Named<Position>> small() {
    Position normal = Fixtures.start("normal", "4x4").play("a1 d4 b1 c4 d2 a3 c3");
    return Stream.of(
            normal,
            Fixtures.disguise(normal, Symmetry.NONE),
            Fixtures.start("misere", "5x4").play("a1 a2 b1 b2 c3 c1 d3 d2 e2 e4 a4"),
            Fixtures.start("handicap", "3x3"),
            Fixtures.start("shapes:shape=line3", "3x3"),
            Fixtures.start("shapes:shape=line3,gravity=yes", "4x3"),
            Fixtures.start("shapes:shape=line3,goal=avoid", "3x3"),
            Fixtures.start("shapes:shape=line3,goal=maker", "3x3"),
            Fixtures.start("shapes:shape=line3,turn=2", "3x3"))
        .map(start -> Named.of(start.toString(), start));
  }

  static Position randomGame(Position start, Random random) {
    Position game = start;
    while (!game.isOver()) {
      game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
    }
    return game;
  }

  /** Returns the unfinished positions of some random games. */
  static Stream<Position> positions(Position start, int games) {
    Random random = new Random(1);
    return Stream.generate(() -> randomGame(start, random))
        .limit(games)
        .flatMap(end -> Stream.iterate(end, at -> at.ply() > start.ply(), Position::undo))
        .map(Position::undo);
  }

  /** Three in a row, in code. */
  private static class Three implements Rules {
    private final Rules rules = ShapeRules.make(Shape.line(3));

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return rules.outcome(board, move, mover);
    }

    @Override
    public Symmetry symmetry() {
      return Symmetry.SQUARE;
    }
  }

  private static boolean touch(Cell one, Cell other) {
    return Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row()) == 1;
  }

  /** A stone may not touch the last one. */
  private static final class Apart extends Three {
    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return board.moves(mover).stream()
          .filter(move -> last == null || !touch(move.cell(), last.cell()))
          .toList();
    }
  }

  /** A stone flips those that it touches, and blocks the cell opposite it. */
  private static final class Flips extends Three {
    @Override
    public Board after(Board board, Move move, Colour mover) {
      Cell cell = move.cell();
      Board flipped =
          board.withFlipped(
              board.stones(mover.opposite()).stream().filter(at -> touch(at, cell)).toList());
      Cell opposite =
          Cell.of(board.size().columns() - 1 - cell.column(), board.size().rows() - 1 - cell.row());
      return board.stoneCount() == 2 && flipped.isEmpty(opposite)
          ? flipped.withBlocked(opposite)
          : flipped;
    }
  }

  /** A stone beside one of the other colour earns another move. */
  private static final class Again extends Three {
    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      boolean again = board.stones(mover.opposite()).stream().anyMatch(c -> touch(c, move.cell()));
      return again ? mover : mover.opposite();
    }
  }

  /** Either side plays either colour. */
  private static final class Wild extends Three {
    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return Stream.of(Colour.values()).map(board::moves).flatMap(List::stream).toList();
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return super.outcome(board, move, move.colour()).map(any -> Outcome.win(mover.opposite()));
    }
  }

  /**
   * A stone captures those that it touches. It also wins once its side has captured three times.
   */
  private static final class Takes extends Three {
    @Override
    public Board after(Board board, Move move, Colour mover) {
      Cells taken =
          Cells.of(board.size(), move.cell())
              .neighbours(Directions.ORTHOGONAL)
              .and(board.cells(mover.opposite()));
      return taken.isEmpty()
          ? board
          : board.without(taken).withMemory(board.memory() + (mover == Colour.WHITE ? 1 : 4));
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      long captures = mover == Colour.WHITE ? board.memory() % 4 : board.memory() / 4;
      return captures == 3 ? Optional.of(Outcome.win(mover)) : super.outcome(board, move, mover);
    }

    @Override
    public OptionalInt maxPlies(Size size) {
      return OptionalInt.of(9);
    }
  }

  static final Variants VARIANTS =
      Variants.load()
          .with(Variant.of("apart", new Apart()))
          .with(Variant.of("flips", new Flips()))
          .with(Variant.of("again", new Again()))
          .with(Variant.of("takes", new Takes()))
          .with(Variant.of("either", new Wild()));

  static Position parse(String line) {
    return Position.parse(line, VARIANTS);
  }

  static Stream<Named<Position>> odd() {
    return Stream.of(
            "normal 3x3",
            "normal 4x4 a1 d4 b1 c4 d2 a3",
            "misere 4x3 a1",
            "misere 4x4 #..O/.#X./..O./X... black",
            "handicap 3x3",
            "handicap:stones=1 4x3 a1",
            "shapes:shape=line3 3x3",
            "shapes:shape=line3 4x3 #.../..../...# white",
            "shapes:shape=line3,gravity=yes 4x3",
            "shapes:shape=line3,goal=avoid 3x3",
            "shapes:shape=line3,goal=maker 3x3",
            "shapes:shape=line3,turn=2 3x3",
            "shapes:shape=line4,wrap=yes 4x4 a1 b1 c2 d4 a3 b3",
            "shapes:shape=xx/xx,copies=stretched 3x3",
            "shapes:shape=line4,losing=line3 4x4 a1 b2 d1 c3 a4 d3",
            "shapes:shape=line3,exact=yes 4x3 a1 b2",
            "shapes:shape=line3,black=xx/x. 3x3",
            "apart 3x3",
            "flips 3x3",
            "again 3x3",
            "takes 3x2",
            "either 3x3")
        .map(line -> Named.of(line, parse(line)));
  }

  /** Its answers are arbitrary, and depend on the rest of the batch, as rounding may. */
  public static final Network NONSENSE =
      (planes, count, size) -> {
        SplittableRandom random = new SplittableRandom(Arrays.hashCode(planes));
        return Network.Output.of(numbers(count * 2 * size.area(), random), numbers(count, random));
      };

  private static float[] numbers(int count, SplittableRandom random) {
    float[] numbers = new float[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = random.nextFloat(-1, 1);
    }
    return numbers;
  }

  static Stream<Named<Position>> awkward() {
    Variants variants = Variants.load();
    Board holed = Board.empty(Size.of(5, 2)).withBlocked(Cell.parse("a2"));
    return Stream.of(
            variants.get("shapes:shape=line4,losing=line3").start(holed, Colour.WHITE),
            variants.get("shapes:shape=line3,exact=yes").start(holed, Colour.BLACK),
            variants.get("shapes:shape=line3,black=xx/x.,turn=2").start(Size.of(4, 2)),
            wild(Size.of(3, 2)),
            start(new Burning(), Size.of(4, 3)))
        .map(start -> Named.of(start.toString(), start));
  }

  private static Position start(Rules rules, Size size) {
    return Ruleset.of(Variant.of("odd", rules)).start(size);
  }

  /** Either colour may be played, and whoever makes a rectangle wins. */
  public static Position wild(Size size) {
    Rules rules =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return board.rectangleAt(move.cell()).map(any -> Outcome.win(mover));
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return Stream.of(Colour.values()).flatMap(side -> board.moves(side).stream()).toList();
          }
        };
    return start(rules, size);
  }

  /** White places three stones first, and wins on the full board only if it holds a1. */
  public static Position whiteMovesThriceAndNeedsTheCorner() {
    Rules rules =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            Colour winner = board.hasStone(0, 0, Colour.WHITE) ? Colour.WHITE : Colour.BLACK;
            return board.isFull() ? Optional.of(Outcome.win(winner)) : Optional.empty();
          }

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return board.stoneCount() < 3 ? mover : mover.opposite();
          }
        };
    return start(rules, Size.of(4, 3));
  }

  /**
   * A stone flips the one on its left and blocks the cell above it, and one in column a earns
   * another move. The first colour to have four stones wins.
   */
  private static final class Burning implements Rules {
    @Override
    public Board after(Board board, Move move, Colour mover) {
      int column = move.cell().column();
      int row = move.cell().row();
      Board flipped =
          board.hasStone(column - 1, row, mover)
                  || board.hasStone(column - 1, row, mover.opposite())
              ? board.withFlipped(List.of(Cell.of(column - 1, row)))
              : board;
      Cell above = Cell.of(column, row + 1);
      return board.size().contains(above) && board.isEmpty(above)
          ? flipped.withBlocked(above)
          : flipped;
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return Stream.of(mover, mover.opposite())
          .filter(side -> board.stoneCount(side) >= 4)
          .findFirst()
          .map(Outcome::win);
    }

    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      return move.cell().column() == 0 ? mover : mover.opposite();
    }
  }
}
