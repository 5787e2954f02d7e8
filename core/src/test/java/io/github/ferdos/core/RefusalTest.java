package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.ferdos.core.check.RulesContract;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A refused move is illegal everywhere, just as one that was never offered is. */
class RefusalTest {
  private static final String WHY = "A stone may not touch one of its own colour.";

  /** The forms in which rules may offer their moves. */
  enum Offer {
    EVERY_CELL,
    CELLS,
    LIST
  }

  private static class Apart implements Rules {
    private final Offer offer;

    Apart(Offer offer) {
      this.offer = offer;
    }

    static boolean touches(Board board, Move move) {
      return board.cells(move.colour()).neighbours(Directions.ORTHOGONAL).contains(move.cell());
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return Optional.empty();
    }

    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return switch (offer) {
        case EVERY_CELL -> board.moves(mover);
        case CELLS -> board.vacant().moves(mover);
        case LIST ->
            Stream.concat(board.moves(mover).stream(), board.moves(mover).stream().limit(1))
                .toList();
      };
    }

    @Override
    public Symmetry symmetry() {
      return Symmetry.SQUARE;
    }
  }

  private static Position refusing(Offer offer, Size size) {
    return start(
        new Apart(offer) {
          @Override
          public Optional<String> refusal(Board board, Move move, Colour mover) {
            return touches(board, move) ? Optional.of(WHY) : Optional.empty();
          }
        },
        size);
  }

  private static Position listing(Size size) {
    return start(
        new Apart(Offer.LIST) {
          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return board.moves(mover).stream().filter(move -> !touches(board, move)).toList();
          }
        },
        size);
  }

  private static Position start(Rules rules, Size size) {
    return Ruleset.of(Variant.of("apart", size, Rules.noMoveLoses(rules))).start();
  }

  @ParameterizedTest
  @EnumSource
  void positionsAndCursorsPlayTheSameGameAsIfTheMovesWereLeftOut(Offer offer) {
    for (Size size : List.of(Size.of(3), Size.of(13, 10))) {
      Position position = refusing(offer, size);
      Cursor cursor = position.cursor();
      int[] codes = cursor.newMoveArray();
      for (Position twin : Games.history(Games.playOut(listing(size), new Random(1)))) {
        for (Move move : twin.lastMove().stream().toList()) {
          position = position.play(move);
          cursor.play(Cursor.encode(move));
        }
        assertThat(position.legalMoves()).isEqualTo(twin.legalMoves());
        assertThat(position.outcome()).isEqualTo(twin.outcome());
        assertThat(
                Arrays.stream(codes, 0, cursor.legalMoves(codes)).mapToObj(Cursor::decode).toList())
            .isEqualTo(twin.legalMoves());
        assertThat(cursor.winner()).isEqualTo(twin.winner().orElse(null));
      }
    }
    Size size = Size.of(4);
    assertThat(refusing(offer, size).ruleset().fingerprint(size))
        .isEqualTo(listing(size).ruleset().fingerprint(size));
    RulesContract.of(refusing(offer, size).ruleset()).withSize(size).check();
  }

  @ParameterizedTest
  @EnumSource
  void aPlayoutDrawsUniformlyAmongTheLegalMoves(Offer offer) {
    Size size = Size.of(3);
    double[] exact = new double[10];
    addLengths(listing(size).play("a1"), 1, exact);
    Cursor cursor = refusing(offer, size).cursor();
    cursor.play(Cursor.encode(Move.parse("a1=w")));
    SplittableRandom random = new SplittableRandom(1);
    double[] drawn = new double[10];
    for (int game = 0; game < 40_000; game++) {
      cursor.playout(random);
      drawn[cursor.playoutLength() + 1] += 1 / 40_000.0;
    }
    assertThat(drawn).containsExactly(exact, within(0.01));
  }

  private static void addLengths(Position position, double chance, double[] lengths) {
    lengths[position.ply()] += position.isOver() ? chance : 0;
    List<Move> moves = position.legalMoves();
    moves.forEach(move -> addLengths(position.play(move), chance / moves.size(), lengths));
  }

  @Test
  void thePlayerReadsTheRulesOwnSentence() {
    Position position = refusing(Offer.EVERY_CELL, Size.of(3)).play("a1 c3");
    assertThatThrownBy(() -> position.play("a2"))
        .isInstanceOf(IllegalMoveException.class)
        .hasMessage("move 3, \"a2\": " + WHY);
    assertThatThrownBy(() -> position.play(Move.parse("b1=w"))).hasMessageEndingWith(WHY);
    assertThatThrownBy(() -> position.play("a1")).hasMessageEndingWith("the cell is taken");
  }

  @Test
  void aSideWhoseEveryMoveIsRefusedHasNone() {
    Rules never =
        new Apart(Offer.EVERY_CELL) {
          @Override
          public Optional<String> refusal(Board board, Move move, Colour mover) {
            return Optional.of("Never.").filter(any -> mover == Colour.BLACK);
          }
        };
    assertThat(Ruleset.of(Variant.of("never", never)).start().play("a1").outcome())
        .contains(Outcome.draw());
    Cursor cursor = Ruleset.of(Variant.of("never", never)).start().cursor();
    assertThat(cursor.playout(new Random(1))).isNull();
    assertThat(cursor.playoutLength()).isOne();
    assertThat(start(never, Size.of(3)).play("a1").winner()).contains(Colour.WHITE);
    assertThat(start(Rules.misereOf(never), Size.of(3)).play("a1").isOver()).isTrue();
  }

  @Test
  void aViewOfTakenCellsOrOfAnotherBoardIsStillChecked() {
    Rules careless =
        new Apart(Offer.CELLS) {
          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return Cells.row(board.size(), 0).moves(mover);
          }
        };
    Position position = Ruleset.of(Variant.of("careless", careless)).start();
    assertThatIllegalStateException()
        .isThrownBy(() -> position.play("a1").legalMoves())
        .withMessage("careless offers a1, which is not empty");
    assertThatIllegalStateException().isThrownBy(() -> position.cursor().playout(new Random(1)));
  }

  @ParameterizedTest
  @CsvSource({"a1 b1, false", "b1 a1, false", "a1 b1, true"})
  void aListWithATakenCellIsNamedInSearchesToo(String cells, boolean mayRefuse) {
    class Careless extends Apart {
      Careless() {
        super(Offer.LIST);
      }

      @Override
      public List<Move> legalMoves(Board board, Colour mover, Move last) {
        return Stream.of(cells.split(" ")).map(cell -> Move.of(Cell.parse(cell), mover)).toList();
      }
    }
    Rules rules =
        !mayRefuse
            ? new Careless()
            : new Careless() {
              @Override
              public Optional<String> refusal(Board board, Move move, Colour mover) {
                return Optional.of(WHY).filter(any -> board.with(move).stoneCount() > 1);
              }
            };
    Position start = Ruleset.of(Variant.of("careless", rules)).start();
    Cursor cursor = start.cursor();

    assertThatIllegalStateException()
        .isThrownBy(
            () -> {
              cursor.play(Cursor.encode(Move.parse("a1=w")));
              cursor.legalMoves(cursor.newMoveArray());
            })
        .withMessage("careless offers a1, which is not empty");
    assertThatIllegalStateException()
        .isThrownBy(() -> start.cursor().playout(new Random(1)))
        .withMessageEndingWith("which is not empty");
  }

  @Test
  void aMoveThatIsListedTwiceInARowCountsOnce() {
    Rules twice =
        new Apart(Offer.LIST) {
          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return Collections.nCopies(2, board.moves(mover).get(0));
          }
        };

    assertThat(Ruleset.of(Variant.of("twice", twice)).start().legalMoves()).hasSize(1);
  }
}
