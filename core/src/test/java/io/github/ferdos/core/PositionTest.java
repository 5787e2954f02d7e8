package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.Games.MISERE;
import static io.github.ferdos.core.Games.NORMAL;
import static io.github.ferdos.core.Games.VARIANTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ferdos.core.IllegalMoveException.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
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
import org.junit.jupiter.params.provider.ValueSource;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class PositionTest {
  /** Either colour on any cell but the blocked a1, and whoever makes a rectangle wins. */
  private static final Ruleset WILD =
      Ruleset.of(
          Variant.of(
              "wild",
              new Rules() {
                @Override
                public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
                  return board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r));
                }

                @Override
                public Board start(Size size) {
                  return Board.empty(size).withBlocked(Cell.of(0, 0));
                }

                @Override
                public List<Move> legalMoves(Board board, Colour mover, Move last) {
                  return Stream.concat(board.moves(BLACK).stream(), board.moves(WHITE).stream())
                      .filter(move -> last == null || move.cell().column() != 4)
                      .toList();
                }
              }));

  @Provide
  Arbitrary<Position> positions() {
    return Games.positions();
  }

  @Provide
  Arbitrary<Position> finished() {
    return Games.finished(2);
  }

  @Provide
  Arbitrary<Position> finishedFromFiveUp() {
    return Games.finished(5);
  }

  @Property(seed = "1")
  void playingNeverChangesTheOldPosition(@ForAll("positions") Position old, @ForAll long seed) {
    String before = old + "\n" + old.board() + old.legalMoves() + old.outcome();
    Position end = Games.playOut(old, new Random(seed));
    assertThat(old + "\n" + old.board() + old.legalMoves() + old.outcome()).isEqualTo(before);
    while (end.ply() > old.ply()) {
      end = end.undo();
    }
    assertThat(end).isEqualTo(old);
  }

  @Property(seed = "2", tries = 60)
  void aMoveIsAcceptedExactlyWhenListed(@ForAll("positions") Position position) {
    Size size = position.board().size();
    Set<Move> listed = new HashSet<>(position.legalMoves());
    Size larger = Size.of(Math.min(25, size.columns() + 1), Math.min(25, size.rows() + 1));
    for (Cell cell : larger.cells()) {
      for (Move move : List.of(Move.of(cell, WHITE), Move.of(cell, BLACK))) {
        boolean accepted;
        try {
          accepted = position.play(move).lastMove().equals(Optional.of(move));
        } catch (IllegalMoveException e) {
          accepted = false;
        }
        assertThat(accepted).as("%s", move).isEqualTo(listed.contains(move));
      }
    }
  }

  @Property(seed = "3")
  void theFirstRectangleEndsTheGame(@ForAll("finished") Position end) {
    Colour last = end.lastMove().orElseThrow().colour();
    List<Rectangle> made = Games.rectanglesByFourLoops(end.board(), last);
    assertThat(Games.rectanglesByFourLoops(end.undo().board(), last)).isEmpty();
    assertThat(Games.rectanglesByFourLoops(end.board(), last.opposite())).isEmpty();
    if (made.isEmpty()) {
      assertThat(end.board().isFull()).isTrue();
      assertThat(end.outcome()).contains(Outcome.draw());
    } else {
      boolean misere = end.ruleset().toString().startsWith("misere");
      Colour winner = misere ? last.opposite() : last;
      assertThat(made.stream().map(r -> Outcome.win(winner, r))).contains(end.outcome().get());
    }
  }

  @Property(seed = "4")
  void theOutcomeSurvivesReorderingAndTransposing(
      @ForAll("finished") Position end, @ForAll long seed, @ForAll boolean transpose) {
    Size size = end.board().size();
    UnaryOperator<Cell> shuffle = Games.shuffle(size, new Random(seed));
    Position image = end.ruleset().start(transpose ? Size.of(size.rows(), size.columns()) : size);
    for (Move move : end.moves()) {
      Cell cell = shuffle.apply(move.cell());
      image = image.play(Move.of(transpose ? Games.transpose(cell) : cell, move.colour()));
    }
    assertThat(image.isOver()).isTrue();
    assertThat(image.winner()).isEqualTo(end.winner());
  }

  @Property(seed = "5")
  void noGameFromFiveByFiveUpIsDrawn(@ForAll("finishedFromFiveUp") Position end) {
    assertThat(end.winner()).isPresent();
  }

  @Property(seed = "6")
  void aPositionsLineReadsBack(
      @ForAll("positions") Position position, @ForAll Colour toMove, @ForAll long seed) {
    Position fromDiagram = position.ruleset().start(position.board(), toMove);
    assertThat(fromDiagram.winner()).isEqualTo(position.winner());
    for (Position game : List.of(position, Games.playOut(fromDiagram, new Random(seed)))) {
      assertThat(game.toString()).hasLineCount(1);
      assertThat(Position.parse(game.toString(), VARIANTS)).isEqualTo(game).hasSameHashCodeAs(game);
    }
  }

  @Test
  void theLineIsTheVariantTheSizeAnyDiagramAndTheMoves() {
    assertThat(MISERE.start().play("c3 b2")).hasToString("misere 5x5 c3 b2");
    assertThat(NORMAL.start(Board.parse("x./o."), BLACK).play("b1"))
        .hasToString("normal 2x2 X./O. black b1");
    assertThat(WILD.start().play("c3=b b2=w")).hasToString("wild 5x5 c3=b b2=w");
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> Position.parse(" ", VARIANTS))
        .withMessageContaining("not a position");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "C3,B2;a1",
        "1. c3 b2\r\n\r\n2.a1",
        "\uFEFFc3\u00a0b2=B\ta1=white",
        "1) c3 1... b2 … a1"
      })
  void movesReadAsPeopleTypeThem(String moves) {
    assertThat(NORMAL.start().play(moves).notations()).containsExactly("c3", "b2", "a1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          normal | c3 c3                   | TAKEN        | move 2, "c3": the cell is taken
          normal | f1                      | OFF_BOARD    | off the 5x5 board
          normal | z99                     | OFF_BOARD    | "z99"
          normal | a0                      | OFF_BOARD    | "a0"
          normal | c3=b                    | WRONG_COLOUR | the next stone is white
          normal | a1 e1 a2 e2 b1 e3 b2 c3 | GAME_OVER    | white wins: a1 a2 b1 b2
          wild   | c3                      | WRONG_COLOUR | c3=w or c3=b
          wild   | a1=w                    | REFUSED      | blocked
          wild   | c3=w e1=w               | REFUSED      | rules do not allow
          """)
  void anIllegalMoveSaysWhy(String variant, String moves, Reason reason, String message) {
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> VARIANTS.with(WILD.variant()).get(variant).start().play(moves))
        .withMessageContaining(message)
        .satisfies(e -> assertThat(e.reason()).isEqualTo(reason));
  }

  @ParameterizedTest
  @ValueSource(strings = {"3c", "c", "33", "c3=x", "cc3", "c12345678901"})
  void textThatIsNotAMoveIsAnotherError(String text) {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> NORMAL.start().play("a1 " + text))
        .withMessageStartingWith("move 2, \"" + text + "\"");
  }

  @Test
  void aQuotedMistakeIsShortAndHasNoControlCodes() {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> NORMAL.start().play("\033" + "x".repeat(1000)))
        .withMessageContaining("\"\\u001b" + "x".repeat(59) + "...\"");
  }

  @Test
  void thereIsNoUndoAtTheStart() {
    assertThatIllegalStateException().isThrownBy(() -> NORMAL.start().undo());
  }

  @Test
  void aDiagramGetsTheDefaultBoardUnlessItIsLargerOrPrinted() {
    assertThat(NORMAL.start("x/x0/0").board().size()).isEqualTo(Size.of(5));
    assertThat(NORMAL.start("x......").board().size()).isEqualTo(Size.of(7, 5));
    assertThat(NORMAL.start(Board.parse("x../o..").toString()).board().size())
        .isEqualTo(Size.of(3, 2));
  }

  @Test
  void onADiagramWhiteMovesUnlessItHasMoreStones() {
    assertThat(Stream.of("xo", "xxo", "xoo").map(d -> NORMAL.start(d).toMove()))
        .containsExactly(WHITE, WHITE, BLACK);
  }

  @Test
  void aDiagramMayBeAFinishedGame() {
    assertThat(NORMAL.start("oo/oo/xxx").winner()).contains(WHITE);
    assertThat(MISERE.start("oo/oo/xxx").winner()).contains(BLACK);
    assertThat(WILD.start(Board.parse("oo/oo", Size.of(5)), WHITE).winner()).contains(BLACK);
    assertThat(NORMAL.start(Board.parse("ox/xo")).outcome()).contains(Outcome.draw());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> NORMAL.start("ooxx/ooxx"))
        .withMessageContaining("both sides");
  }

  @Test
  void aDiagramKeepsTheVariantsBlockedCells() {
    assertThat(WILD.start(Board.parse("ox/..")).board()).isEqualTo(Board.parse("ox/#."));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WILD.start(Board.parse("../o.")))
        .withMessageContaining("a1 holds a stone");
  }

  @Test
  void aVariantsMovesAreSortedAndNoMoveIsADraw() {
    assertThat(WILD.start().legalMoves()).isSorted().hasSize(48);
    Position stuck = WILD.start(Board.parse("oxox./#oo..")).play("d1=w");
    assertThat(stuck.board().isFull()).isFalse();
    assertThat(stuck.outcome()).contains(Outcome.draw());
  }

  @Test
  void rulesThatOfferATakenCellAreNamed() {
    Rules careless =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return Board.empty(board.size()).moves(mover);
          }
        };
    assertThatIllegalStateException()
        .isThrownBy(() -> Ruleset.of(Variant.of("careless", careless)).start().play("b2"))
        .withMessage("careless offers b2, which is not empty");
  }

  @Test
  void aSetUpMustLeaveAnEmptyCell() {
    Rules rules = RectangleRules.normal().withSetUpStones(2);
    assertThat(rules.start(Size.of(3, 2))).isEqualTo(Board.empty(Size.of(3, 2)));
    assertThatIllegalArgumentException().isThrownBy(() -> rules.start(Size.of(2)));
  }

  @Test
  void threatsFollowTheRules() {
    Rules three = ShapeRules.make(Shape.line(3));
    for (Rules rules :
        List.<Rules>of(three, (board, move, mover) -> three.outcome(board, move, mover))) {
      Position game =
          Ruleset.of(Variant.of("three", Size.of(4), rules)).start().play("a1 a4 b1 d4");
      assertThat(game.board().size()).isEqualTo(Size.of(4));
      assertThat(game.threats(Colour.WHITE)).containsExactly(Cell.parse("c1"));
      assertThat(game.threats(Colour.BLACK)).isEmpty();
    }
  }
}
