package io.github.ferdos.ai.learn;

import io.github.ferdos.ai.Network;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Small games that break each assumption that an encoding might make. */
public final class OddGames {
  public static final String ALL = "io.github.ferdos.ai.learn.OddGames#starts";

  /** Its answers are arbitrary, and depend on the rest of the batch, as rounding may. */
  public static final Network NONSENSE =
      (planes, count, size) -> {
        SplittableRandom random = new SplittableRandom(Arrays.hashCode(planes));
        return Network.Output.of(numbers(count * 2 * size.area(), random), numbers(count, random));
      };

  private OddGames() {}

  private static float[] numbers(int count, SplittableRandom random) {
    float[] numbers = new float[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = random.nextFloat(-1, 1);
    }
    return numbers;
  }

  static Stream<Named<Position>> starts() {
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
