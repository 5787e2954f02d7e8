package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectsTest {
  private static Position start(BiFunction<Board, Move, Board> effect) {
    Rules rules =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return board.rectangles(mover).stream().findFirst().map(r -> Outcome.win(mover, r));
          }

          @Override
          public Board after(Board board, Move move, Colour mover) {
            return effect.apply(board, move);
          }
        };
    return Ruleset.of(Variant.of("effects", Size.of(4), rules)).start();
  }

  /** Flips the stones in the move's column, and blocks the cell to its right. */
  private static Board flipAndBlock(Board board, Move move) {
    int column = move.cell().column();
    Board flipped =
        board.withFlipped(
            board.stones(move.colour().opposite()).stream()
                .filter(cell -> cell.column() == column)
                .toList());
    Cell right = Cell.of(column + 1, move.cell().row());
    return move.cell().row() == 0 && flipped.isEmpty(right) ? flipped.withBlocked(right) : flipped;
  }

  @Test
  void aMoveFlipsAndBlocksAndIsTakenBack() {
    Position position = start(EffectsTest::flipAndBlock).play("a1 a2");
    assertThat(position.board().toDiagram()).isEqualTo("..../..../X.../X#..");
    assertThat(position.undo().board().toDiagram()).isEqualTo("..../..../..../O#..");
  }

  @Test
  void aCursorFollowsThePosition() {
    Random random = new Random(1);
    for (int game = 0; game < 100; game++) {
      Position position = start(EffectsTest::flipAndBlock);
      Cursor cursor = position.cursor();
      long first = cursor.hash();
      while (!position.isOver()) {
        Move move = position.legalMoves().get(random.nextInt(position.legalMoves().size()));
        int[] codes = cursor.newMoveArray();
        boolean wins =
            Arrays.stream(codes, 0, cursor.winningMoves(codes))
                .anyMatch(code -> code == Cursor.encode(move));
        position = position.play(move);
        cursor.play(Cursor.encode(move));
        assertThat(wins).isEqualTo(position.winner().isPresent());
        assertThat(cursor.board()).isEqualTo(position.board());
        assertThat(cursor.hash()).isEqualTo(position.cursor().hash());
        assertThat(cursor.isOver()).isEqualTo(position.isOver());
      }
      position.moves().forEach(move -> cursor.undo());
      assertThat(cursor.hash()).isEqualTo(first);
    }
  }

  @Test
  void gamesThatEndAlikeFromDifferentStartsDiffer() {
    Ruleset ruleset = start(EffectsTest::flipAndBlock).ruleset();
    Position one = ruleset.start(Board.parse("O...", Size.of(4)), Colour.WHITE).play("a2");
    Position other = ruleset.start(Board.parse("X...", Size.of(4)), Colour.WHITE).play("a2");
    assertThat(one.board()).isEqualTo(other.board());
    assertThat(one).isNotEqualTo(other);
  }

  @ParameterizedTest
  @CsvSource({
    "..../..../..../...., 'removed the stone on a1, but only rules that give maxPlies'",
    "OX, changed the size"
  })
  void anyOtherChangeIsRefusedWithTheGameThatShowsIt(String diagram, String fault) {
    Position position =
        start((board, move) -> board.stoneCount() == 2 ? Board.parse(diagram) : board).play("a1");
    assertThatThrownBy(() -> position.play("b1"))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining(fault)
        .hasMessageEndingWith("effects 4x4 a1 b1");
    assertThatThrownBy(() -> position.undo().cursor().playout(new Random(1)))
        .hasMessageMatching(".*in: effects 4x4 .. ..");
    Cursor cursor = position.undo().cursor();
    cursor.play(Cursor.encode(position.lastMove().orElseThrow()));
    assertThatThrownBy(() -> cursor.winningMoves(cursor.newMoveArray()))
        .hasMessageEndingWith("effects 4x4 a1 a2");
  }

  @Test
  void aBlockedCellStaysBlocked() {
    Ruleset ruleset = start((board, move) -> Board.empty(board.size()).with(move)).ruleset();
    assertThatThrownBy(() -> ruleset.start("#").play("a1")).hasMessageContaining("unblocked a4");
  }
}
