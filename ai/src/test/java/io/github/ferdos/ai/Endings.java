package io.github.ferdos.ai;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Unfinished games that are near enough to their end for {@link Minimax}. Each part shrinks on its
 * own, towards the first size given, no holes and the first legal moves, so a failure comes as a
 * short game on a small board.
 */
final class Endings {
  private Endings() {}

  static Arbitrary<Position> ofRectangles(int emptyCells) {
    return from(
        Combinators.combine(
                Arbitraries.of("misere", "normal", "misere", "handicap", "misere-set-up"),
                Arbitraries.of(
                    "3x2", "3x3", "4x3", "4x4", "5x3", "5x4", "5x5", "6x4", "9x2", "3x9", "10x3"))
            .as(Fixtures::start),
        emptyCells);
  }

  /** Any drawing within 3x3, or a line, under any options but the tweaks. */
  static Arbitrary<Position> ofShapes(int emptyCells) {
    return ofShapes(
        Combinators.combine(
                shapes(),
                copies(),
                Arbitraries.of("make", "make", "avoid", "maker"),
                Arbitraries.of("no", "no", "no", "yes"))
            .as("shape=%s,copies=%s,goal=%s,wrap=%s"::formatted),
        emptyCells);
  }

  /** The same with every combination of losing, exact and black that is allowed. */
  static Arbitrary<Position> ofTweaks(int emptyCells) {
    Arbitrary<String> lines = Arbitraries.of("line2", "line3", "line3", "line4", "line2+line4");
    Arbitrary<String> any = Arbitraries.oneOf(lines, shapes());
    Arbitrary<String> none = Arbitraries.just("none");
    Arbitrary<String> goals =
        Arbitraries.oneOf(
            Arbitraries.of("goal=make", "goal=avoid"), any.map(shape -> "losing=" + shape));
    return ofShapes(
        Arbitraries.oneOf(
            Combinators.combine(lines, Arbitraries.oneOf(none, lines), goals)
                .as("shape=%s,black=%s,%s,exact=yes"::formatted),
            Combinators.combine(
                    any,
                    Arbitraries.oneOf(none, any, any),
                    goals,
                    copies(),
                    Arbitraries.of("no", "no", "yes"))
                .as("shape=%s,black=%s,%s,copies=%s,wrap=%s"::formatted)),
        emptyCells);
  }

  private static Arbitrary<String> copies() {
    return Arbitraries.of("turned", "turned", "scaled", "tilted", "stretched");
  }

  private static Arbitrary<String> shapes() {
    Arbitrary<String> drawings =
        Arbitraries.strings()
            .withChars("x.")
            .ofMinLength(1)
            .ofMaxLength(3)
            .list()
            .ofMinSize(1)
            .ofMaxSize(3)
            .map(rows -> String.join("/", rows))
            .filter(drawing -> drawing.replaceAll("[^x]", "").length() > 1);
    return Arbitraries.oneOf(Arbitraries.of("line3", "line4", "xx/xx", "x", "xxx+xx/xx"), drawings);
  }

  /** 9x8 is past what one word holds. */
  private static Arbitrary<Position> ofShapes(Arbitrary<String> options, int emptyCells) {
    return from(
        Combinators.combine(
                options,
                Arbitraries.of("no", "no", "yes"),
                Arbitraries.of(1, 1, 1, 2, 3),
                Arbitraries.of("4x4", "4x5", "5x4", "6x4", "9x8", "9x8"),
                Arbitraries.longs())
            .as(
                (given, gravity, turn, size, seed) ->
                    cleared(
                        Fixtures.start(
                            "shapes:%s,gravity=%s,turn=%s"
                                .formatted(
                                    size.equals("9x8")
                                        ? given.replaceAll(",copies=\\w+", "")
                                        : given,
                                    gravity,
                                    turn),
                            size),
                        emptyCells + Math.floorMod(seed, 14),
                        seed % 3 != 0)),
        emptyCells);
  }

  /**
   * Leaves so many cells, the nearest to a1, since small shapes end a game early. The rest are
   * blocked, or else covered with stones wherever those end nothing.
   */
  private static Position cleared(Position start, int cells, boolean stones) {
    Board board = start.board();
    List<Cell> order = new ArrayList<>(board.size().cells());
    order.sort(Comparator.comparingInt(cell -> Math.max(cell.column(), cell.row())));
    for (Cell cell : order.subList(Math.min(cells, order.size()), order.size())) {
      Board before = board;
      board =
          Stream.of(Colour.values())
              .map(colour -> Move.of(cell, colour))
              .filter(
                  move ->
                      stones
                          && start
                              .ruleset()
                              .rules()
                              .outcome(before.with(move), move, move.colour())
                              .isEmpty())
              .min(Comparator.comparingInt(move -> before.stoneCount(move.colour())))
              .map(before::with)
              .orElseGet(() -> before.withBlocked(cell));
    }
    return start.ruleset().start(board);
  }

  /** Adds holes, a blocked line, another first mover and moves to some starting positions. */
  static Arbitrary<Position> from(Arbitrary<Position> starts, int emptyCells) {
    Arbitrary<Integer> numbers = Arbitraries.integers().between(0, 999);
    Arbitrary<Boolean> seldom = Arbitraries.of(false, false, false, true);
    return Combinators.combine(
            starts,
            Arbitraries.oneOf(Arbitraries.just(List.<Integer>of()), numbers.list().ofMaxSize(3)),
            seldom,
            seldom,
            numbers.list().ofMaxSize(40))
        .as(
            (start, holes, blockLine, otherSide, choices) -> {
              Board board = withHoles(start.board(), holes, blockLine);
              Position first =
                  start
                      .ruleset()
                      .start(board, otherSide ? start.toMove().opposite() : start.toMove());
              return play(first, choices, emptyCells);
            })
        .filter(position -> !position.isOver())
        .filter(position -> position.board().emptyCells().size() <= emptyCells + 2);
  }

  private static Board withHoles(Board start, List<Integer> holes, boolean blockLine) {
    Board board = start;
    List<Cell> cells = board.size().cells();
    for (int i = 0; i < cells.size(); i++) {
      int number = i;
      Cell cell = cells.get(i);
      boolean hole = holes.stream().anyMatch(at -> at % cells.size() == number);
      boolean inLine = blockLine && (holes.size() % 2 == 0 ? cell.column() : cell.row()) == 1;
      board = (hole || inLine) && board.isEmpty(cell) ? board.withBlocked(cell) : board;
    }
    return board;
  }

  private static Position play(Position start, List<Integer> choices, int emptyCells) {
    Position position = start;
    while (position.board().emptyCells().size() > emptyCells) {
      List<Position> next =
          position.legalMoves().stream().map(position::play).filter(p -> !p.isOver()).toList();
      if (next.isEmpty()) {
        break;
      }
      int choice = choices.isEmpty() ? 0 : choices.get(position.ply() % choices.size());
      position = next.get(choice % next.size());
    }
    return position;
  }
}
