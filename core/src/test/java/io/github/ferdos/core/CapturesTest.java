package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ferdos.core.check.RulesContract;
import io.github.ferdos.core.picture.Picture;
import io.github.ferdos.core.proof.Proof;
import io.github.ferdos.core.proof.ProofException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CapturesTest {
  private static final Size SIZE = Size.of(3);

  /**
   * Each move clears the rest of the board, and the memory counts the moves on a1. Two of them win.
   */
  private static class Lonely extends SimpleVariant {
    private final OptionalInt limit;

    Lonely(OptionalInt limit) {
      super("lonely", "");
      this.limit = limit;
    }

    @Override
    public Board start(Size size) {
      return Board.empty(size).withMemory(5);
    }

    @Override
    public Board after(Board board, Move move, Colour mover) {
      return board
          .without(board.cells(mover.opposite()))
          .withMemory(board.memory() + (move.cell().equals(Cell.of(0, 0)) ? 1 : 0));
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return Optional.of(Outcome.win(mover)).filter(any -> board.memory() == 7);
    }

    @Override
    public OptionalInt maxPlies(Size size) {
      return limit;
    }
  }

  private static Ruleset lonely(int limit) {
    return Ruleset.of(new Lonely(OptionalInt.of(limit)));
  }

  @Property(seed = "1", tries = 100)
  void stonesAreSetAndClearedWhateverWasThere(@ForAll("boards") Board plain, @ForAll long seed) {
    Board board = plain.withMemory(seed);
    Random random = new Random(seed);
    Cells cells = Cells.where(board.size(), cell -> random.nextBoolean());
    Colour colour = random.nextBoolean() ? Colour.WHITE : Colour.BLACK;
    Board set = board.with(cells, colour);
    Board cleared = board.without(cells);
    for (Cell cell : board.size().cells()) {
      boolean changed = cells.contains(cell);
      assertThat(set.stoneAt(cell)).isEqualTo(changed ? Optional.of(colour) : board.stoneAt(cell));
      assertThat(cleared.stoneAt(cell)).isEqualTo(board.stoneAt(cell).filter(any -> !changed));
      assertThat(List.of(set.isBlocked(cell), cleared.isBlocked(cell)))
          .containsOnly(!changed && board.isBlocked(cell));
    }
    assertThat(cleared.moves(colour)).hasSize(board.vacant().or(cells).size());
    assertThat(
            List.of(
                set,
                cleared,
                board.canonical(),
                board.withFlipped(board.cells(colour)),
                Transform.of(board.size(), cell -> cell).apply(board)))
        .allMatch(changed -> changed.memory() == seed);
    assertThat(board.withMemory(seed + 1)).isNotEqualTo(board);
  }

  @Provide
  Arbitrary<Board> boards() {
    return Games.boards(Games.sizes(2));
  }

  @Test
  void aGameIsDrawnAtItsLimitAndSaysSo() {
    Position end = lonely(12).start(SIZE).play("b1 b2 ".repeat(6));
    assertThat(end.outcome()).contains(Outcome.draw());
    assertThat(end.undo().pliesLeft()).isEqualTo(1);
    assertThat(Briefing.of(end).ending().orElseThrow()).contains("limit", "12");
    Cursor cursor = end.start().cursor();
    end.moves().forEach(move -> cursor.play(Cursor.encode(move)));
    assertThat(cursor.isOver()).isTrue();
    assertThat(cursor.legalMoves(cursor.newMoveArray())).isZero();
  }

  @Test
  void theLastPlyMayStillWin() {
    assertThat(lonely(3).start(SIZE).play("a1 b2 a1").winner()).contains(Colour.WHITE);
  }

  @Test
  void derivedRulesKeepTheLimit() {
    Rules rules = Rules.noMoveLoses(Rules.misereOf(lonely(2).rules()));
    assertThat(Ruleset.of(Variant.of("derived", rules)).start().play("b1 b2").outcome())
        .contains(Outcome.draw());
  }

  @Test
  void theMemoryAndThePliesLeftTellPositionsApart() {
    Position start = lonely(9).start(SIZE);
    long hash = start.play("c1 b2").cursor().hash();
    assertThat(start.play("c3 b2").cursor().hash()).isEqualTo(hash);
    assertThat(start.play("a1 b2").cursor().hash()).isNotEqualTo(hash);
    assertThat(start.play("c1 b2 c1 b2").cursor().hash()).isNotEqualTo(hash);
  }

  @Test
  void aProofCannotGoRoundACycle() {
    String text =
        "ferdos proof 1;position lonely 2x2 #./#. white;winner white;white b1>1;1 b2,b1>1;end";
    assertThatExceptionOfType(ProofException.class)
        .isThrownBy(
            () ->
                Proof.verify(
                    new StringReader(text.replace(';', '\n')), Variants.of(lonely(9).variant())))
        .withMessageContaining("plies left");
  }

  @Test
  void aDiagramGetsTheMemoryOfTheStartAndNoOther() {
    Ruleset ruleset = lonely(9);
    Position diagram = ruleset.start("X");
    assertThat(diagram.board().memory()).isEqualTo(5);
    assertThat(diagram.pliesLeft()).isEqualTo(9);
    Position played = diagram.play("a1");
    assertThat(Position.parse(played.toString(), Variants.of(ruleset.variant()))).isEqualTo(played);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ruleset.start(played.board()))
        .withMessageContaining("memory is 6");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1001})
  void aLimitOutOfRangeIsRefused(int limit) {
    assertThatThrownBy(() -> lonely(limit).start())
        .hasMessageContaining("maxPlies must be 1 to 1,000");
  }

  @Test
  void theContractTakesCapturesOnlyWithALimit() {
    RulesContract.of(lonely(1000)).check();
    assertThatThrownBy(() -> RulesContract.of(new Lonely(OptionalInt.empty())).check())
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("maxPlies", "game: lonely 2x2");
  }

  @Test
  void aSymmetryThatTheMemoryBreaksIsCaught() {
    Variant symmetric =
        new Lonely(OptionalInt.of(20)) {
          @Override
          public Symmetry symmetry() {
            return Symmetry.MIRROR;
          }
        };
    assertThatThrownBy(() -> RulesContract.of(symmetric).check())
        .hasMessageContainingAll("symmetry", "memory");
    assertThatThrownBy(() -> Ruleset.of(symmetric).start().symmetries())
        .hasMessageContaining("symmetry");
  }

  @Test
  void aSideWithNoRoomForItsDominoLosesOnADiagramToo() {
    Rules domineering =
        new Rules() {
          private Directions way(Colour side) {
            return side == Colour.WHITE ? Directions.of(0, 1) : Directions.of(1, 0);
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return board.vacant().neighbours(way(mover)).and(board.vacant()).moves(mover);
          }

          @Override
          public Board after(Board board, Move move, Colour mover) {
            Directions back = mover == Colour.WHITE ? Directions.of(0, -1) : Directions.of(-1, 0);
            return board.with(Cells.of(board.size(), move.cell()).neighbours(back), mover);
          }

          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }
        };
    Ruleset ruleset =
        Ruleset.of(Variant.of("domineering", Size.of(2), Rules.noMoveLoses(domineering)));
    Position end = ruleset.start().play("a2");
    assertThat(end.board().toDiagram()).isEqualTo("O./O.");
    assertThat(end.winner()).contains(Colour.WHITE);
    assertThat(ruleset.start("O./O.").winner()).contains(Colour.WHITE);
  }

  @Test
  void aPictureNumbersOnlyTheStonesThatAreLeft() {
    String svg = Picture.of(lonely(20).start(SIZE).play("b1 b2 c1 c2 b1 b2 c3")).toSvg();
    assertThat(svg).contains(">7<").doesNotContain(">4<", ">5<", ">6<");
  }
}
