package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.Games.NORMAL;
import static io.github.ferdos.core.Games.VARIANTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.ferdos.core.engine.RectangleEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class CursorTest {
  @Provide
  Arbitrary<Position> positions() {
    return Games.positions();
  }

  @Property(seed = "1", tries = 100)
  void bothEnginesFollowThePositionMoveForMove(
      @ForAll("positions") Position game, @ForAll long seed, @ForAll boolean block) {
    Random random = new Random(seed);
    Board board = game.board();
    board = block && !board.isFull() ? board.withBlocked(board.emptyCells().get(0)) : board;
    Position position = game.ruleset().start(board, game.toMove());
    Cursor bitboard = position.cursor();
    Cursor general = Games.wrapped(game.ruleset()).start(board, game.toMove()).cursor();
    assertThat(bitboard.engine).isInstanceOf(RectangleEngine.class);
    assertThat(general.engine).isInstanceOf(RulesEngine.class);
    for (int step = 0; step < 30; step++) {
      for (Cursor cursor : List.of(bitboard, general)) {
        cursor.playout(random);
        assertStandsAt(cursor, position);
        Colour colour = step % 2 == 0 ? WHITE : BLACK;
        assertThat(cursor.threatCount(colour)).isEqualTo(position.board().threats(colour).size());
        assertThat(position.threats(colour)).isEqualTo(position.board().threats(colour));
      }
      if (position.ply() > 0 && (position.isOver() || random.nextInt(4) == 0)) {
        position = position.undo();
        bitboard.undo();
        general.undo();
      } else if (!position.isOver()) {
        List<Move> moves = position.legalMoves();
        Move move = moves.get(random.nextInt(moves.size()));
        position = position.play(move);
        bitboard.play(Cursor.encode(move));
        general.play(Cursor.encode(move));
      }
    }
  }

  static void assertStandsAt(Cursor cursor, Position position) {
    assertThat(cursor.board()).isEqualTo(position.board());
    assertThat(cursor.toMove()).isEqualTo(position.toMove());
    assertThat(cursor.isOver()).isEqualTo(position.isOver());
    assertThat(cursor.winner()).isEqualTo(position.winner().orElse(null));
    Size size = cursor.size();
    assertThat(size.cells())
        .allMatch(
            cell ->
                cursor.stoneAt(cell.column(), cell.row())
                        == position.board().stoneAt(cell).orElse(null)
                    && cursor.isEmpty(cell.column(), cell.row()) == position.board().isEmpty(cell));
    assertThat(cursor.isEmpty(-1, 0) || cursor.isEmpty(0, size.rows())).isFalse();
    assertThat(cursor.depth()).isEqualTo(position.ply());
    assertThat(cursor.hash()).isEqualTo(position.cursor().hash());
    assertThat(read(cursor, cursor::legalMoves)).isEqualTo(position.legalMoves());
    assertThat(read(cursor, cursor::winningMoves)).isEqualTo(wonBy(position, position.toMove()));
    assertThat(read(cursor, cursor::losingMoves))
        .isEqualTo(wonBy(position, position.toMove().opposite()));
  }

  private static List<Move> wonBy(Position position, Colour side) {
    return position.legalMoves().stream()
        .filter(move -> position.play(move).winner().orElse(null) == side)
        .toList();
  }

  private static List<Move> read(Cursor cursor, ToIntFunction<int[]> list) {
    int[] moves = cursor.newMoveArray();
    return Arrays.stream(moves, 0, list.applyAsInt(moves)).mapToObj(Cursor::decode).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "normal, 3x3, a1 b2",
    "misere, 4x3, a1 b2 a2 c3 d1",
    "handicap3, 3x3, a1",
    "misere2, 3x3, a1 c3 b2",
    "normal, 9x2, a1 a2 b1 b2 c1 c2 d2 d1 e2 e1 f1",
    "misere, 2x11, a1 b1 a2 b2 a3 b3 b4 a4 b5 a5 b6 a6 b11 a11 a10",
    "normal, 2x12, a1 b1 a2 b2 a3 b3 b4 a4 b5 a5 b6 a6 b12 a12 a11 b11 a10"
  })
  void playoutsEndAsOftenAsUniformPlayWould(String variant, String size, String moves) {
    Ruleset ruleset = VARIANTS.get(variant);
    Position position = ruleset.start(Size.parse(size)).play(moves);
    assertPlayoutsAreUniform(position, List.of(ruleset, Games.wrapped(ruleset), listed(ruleset)));
  }

  static void assertPlayoutsAreUniform(Position position, List<Ruleset> engines) {
    Map<String, Double> exact = new HashMap<>();
    addChances(position, 1, position.ply(), exact);
    for (Ruleset engine : engines) {
      Cursor cursor = engine.start(position.board().size()).cursor();
      position.moves().forEach(move -> cursor.play(Cursor.encode(move)));
      Map<String, Double> seen = new HashMap<>();
      SplittableRandom random = new SplittableRandom(1);
      for (int game = 0; game < 40_000; game++) {
        seen.merge(
            cursor.playout(random) + " " + cursor.playoutLength(), 1 / 40_000.0, Double::sum);
      }
      assertThat(seen.keySet()).isEqualTo(exact.keySet());
      exact.forEach(
          (end, chance) -> assertThat(seen.get(end)).as(end).isCloseTo(chance, within(0.01)));
    }
  }

  private static void addChances(Position at, double chance, int from, Map<String, Double> sums) {
    if (at.isOver()) {
      sums.merge(at.winner().orElse(null) + " " + (at.ply() - from), chance, Double::sum);
    }
    List<Move> moves = at.legalMoves();
    moves.forEach(move -> addChances(at.play(move), chance / moves.size(), from, sums));
  }

  /** Returns the same game with its moves spelled out, so that the engine must read the list. */
  private static Ruleset listed(Ruleset ruleset) {
    return Games.wrapped(ruleset, ArrayList::new);
  }

  @ParameterizedTest
  @CsvSource({"3x3, 311040", "4x3, 74151936"})
  void perftAtPlyNineIsTheReferenceCount(String size, long expected) {
    Cursor cursor = NORMAL.start(Size.parse(size)).cursor();
    assertThat(perft(cursor, 9, new int[10][cursor.newMoveArray().length])).isEqualTo(expected);
  }

  private static long perft(Cursor cursor, int depth, int[][] moves) {
    int count = cursor.legalMoves(moves[depth]);
    long total = depth == 1 ? count : 0;
    for (int i = 0; i < count && depth > 1; i++) {
      cursor.play(moves[depth][i]);
      total += perft(cursor, depth - 1, moves);
      cursor.undo();
    }
    return total;
  }

  @Test
  void theHashSeesTheBoardTheMoverAndTheLegalMovesButNotTheOrder() {
    assertThat(NORMAL.start().play("a1 b2 c3").cursor().hash())
        .isEqualTo(NORMAL.start().play("c3 b2 a1").cursor().hash());
    Board board = Board.parse("ox./...");
    assertThat(
            Stream.of(
                    NORMAL.start(board, WHITE),
                    NORMAL.start(board, BLACK),
                    NORMAL.start(Board.parse("xo./..."), WHITE),
                    NORMAL.start(Board.parse("o#./..."), WHITE),
                    NORMAL.start(Board.parse("o../..."), WHITE),
                    VARIANTS.get("misere2").start(board, BLACK),
                    Games.wrapped(NORMAL, moves -> moves.subList(0, 1)).start(board, WHITE),
                    Games.wrapped(NORMAL, moves -> moves.subList(1, 2)).start(board, WHITE))
                .map(position -> position.cursor().hash()))
        .doesNotHaveDuplicates();
  }

  @Test
  void aCursorCannotGoBackPastItsStart() {
    assertThatIllegalStateException().isThrownBy(() -> NORMAL.start().play("a1").cursor().undo());
  }
}
