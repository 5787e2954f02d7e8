package io.github.ferdos.integration;

import static com.google.common.base.Preconditions.checkState;
import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Tactics;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Directions;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.GameView;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game app needs: a game as plain data, codes and sentences, and results that stay. */
class GameAppTest {
  private static final Variants VARIANTS = Variants.load();

  private static Position game(String line) {
    return Position.parse(line, VARIANTS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "handicap a1",
        "hex 3x3 c1 a1 b2 a2 a3",
        "yavalath",
        "pente j10",
        "shapes:shape=line3,black=xx/xx 4x4 a1"
      })
  void jacksonAndGsonWriteTheSameViewWithNoConfiguration(String line)
      throws JsonProcessingException {
    GameView view = GameView.of(game(line));
    String json = new ObjectMapper().writeValueAsString(view);
    // Left to itself, Gson writes no key whose value is null.
    assertThat(json)
        .isEqualTo(new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(view));
    assertThat(new Gson().toJson(view)).isEqualTo(new Gson().toJson(JsonParser.parseString(json)));
    assertThat(json)
        .contains("\"board\":\"" + game(line).board().toDiagram(), "\"grid\":{\"hexagonal\":");
  }

  @Test
  void aViewHasTheCellsThatChangedThePassesAndTheStatus() {
    GameView flipped = GameView.of(game("othello 4x4 XO../..../..../XO.. black c4"));
    assertThat(flipped.changed).containsExactly("b4", "c4");
    assertThat(flipped.passes).containsExactly(1);
    GameView captured = GameView.of(game("pente 9x9 a1 b1 i9 c1 d1"));
    assertThat(captured.changed).containsExactly("b1", "c1", "d1");
    assertThat(captured.status).contains("White 1");
    assertThat(GameView.of(game("normal")).changed).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          normal a1 e1 a2 e2 b1 e3 b2 | white | pattern    | White made a rectangle, and so wins.
          normal 2x2 a1 a2 b1 b2      | draw  | board-full | The board is full, and nobody made a rectangle.
          normal a1                   |       |            |
          """)
  void anEndingHasACodeAndASentence(String line, String winner, String code, String reason) {
    GameView view = GameView.of(game(line));
    assertThat(Arrays.asList(view.winner, view.ending, view.reason))
        .containsExactly(winner, code, reason);
  }

  @Test
  void aGameLostForWantOfAMoveSaysSo() {
    Rules oneMove =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.of(Outcome.win(mover));
          }

          @Override
          public Optional<String> refusal(Board board, Move move, Colour mover) {
            return Optional.of("one is enough").filter(any -> board.stoneCount() > 0);
          }
        };
    GameView view = GameView.of(Ruleset.of(Variant.of("once", oneMove)).start().play("a1"));
    assertThat(view.ending).isEqualTo("no-move");
    assertThat(view.reason).isEqualTo("Black has no move left, and loses.");
  }

  /** A game of three plies at most, which a side wins with its second stone. */
  private record Brief(UnaryOperator<Board> effect) implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return Optional.of(Outcome.win(mover)).filter(any -> board.stoneCount(mover) == 2);
    }

    @Override
    public Board after(Board board, Move move, Colour mover) {
      return effect.apply(board);
    }

    @Override
    public OptionalInt maxPlies(Size size) {
      return OptionalInt.of(3);
    }

    GameView view(String moves) {
      return GameView.of(Ruleset.of(Variant.of("short", this)).start().play(moves));
    }
  }

  private static final Brief VANISHING = new Brief(board -> Board.empty(board.size()));

  @Test
  void theLimitOfMovesIsNamedOnlyIfItEndedTheGame() {
    assertThat(VANISHING.view("a1 b1 c1").ending).isEqualTo("move-limit");
    assertThat(new Brief(board -> board).view("a1 b1 c1").ending).isEqualTo("rules");
  }

  @Test
  void aLossOnAFullBoardIsForWantOfAMove() {
    Rules rules = Rules.noMoveLoses((board, move, mover) -> Optional.empty());
    Position end = Ruleset.of(Variant.of("fill", rules)).start(Size.of(2)).play("a1 a2 b1 b2");
    assertThat(GameView.of(end).ending).isEqualTo("no-move");
  }

  @Test
  void aMoveChangesTheCellsThatItBlocksAndItsOwnEvenIfItsStoneGoes() {
    assertThat(new Brief(board -> board.withBlocked(Cell.parse("c3"))).view("a1").changed)
        .containsExactly("a1", "c3");
    assertThat(VANISHING.view("a1").changed).containsExactly("a1");
  }

  @Test
  void aHintNamesThreatsOnCellsThatItsCaptureEmpties() {
    Position game = game("pente 5x5 c5 e3 a4 d5 d4 d3 d2 e4 e2 e5 c1 d1 c2 c3 a2 a3 a5 b2 c4 b5");
    assertThat(Hint.of(game, Budget.steps(100_000)))
        .hasToString("a1 makes two threats, at b2 and c3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nogo 3x3 c3 b1 b2",
        "nogo 3x3 c1 a2 c2 b3",
        "othello 4x4 a2 a3 b4 a1 d2 c4 a4 d4 b1",
        "othello 4x4 c4 b4 a2 b1 a4 d2 c1 d1 a1"
      })
  void aHintCallsNoZugzwangAThreat(String line) {
    assertThat(Hint.of(game(line), Budget.unlimited()).reason())
        .isNotIn(Hint.Reason.TWO_THREATS, Hint.Reason.BLOCKS);
  }

  @Test
  void underGravityAThreatWithNoPatternMayLieAboveAnother() {
    Rules drop =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Shape.line(4).patternAt(board, move.cell()).map(four -> Outcome.win(mover));
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
            return board
                .vacant()
                .minus(board.vacant().neighbours(Directions.of(0, 1)))
                .moves(mover);
          }
        };
    Position game =
        Ruleset.of(Variant.of("drop", drop)).start().play("d1 d2 c1 a1 e1 e2 e3 b1 a2 a3 d3 d4 a4");
    assertThat(Hint.of(game, Budget.steps(100_000)))
        .hasToString("b2 makes two threats, at c2 and c3");
  }

  @Test
  void aReviewBlamesNoMoveOnAFewPlayouts() {
    for (int seed = 0; seed < 5; seed++) {
      Review review = Review.of(game("hex 9x9 a1 b2 c3 d4 e5 f6"), Budget.steps(8).withSeed(seed));
      assertThat(review.mistakes()).isEmpty();
    }
  }

  @Test
  void aThreatWithNoPatternIsStillBlocked() {
    Rules corner =
        (board, move, mover) ->
            Optional.of(Outcome.win(mover))
                .filter(any -> move.equals(Move.of(Cell.parse("a1"), Colour.BLACK)));
    Position game = Ruleset.of(Variant.of("corner", corner)).start(Size.of(2));
    assertThat(Hint.of(game, Budget.unlimited())).hasToString("a1 blocks a win");
  }

  @Test
  void aLevelBlocksInFewStepsThoughTheBlockIsTheFirstLegalMove() {
    Position game = game("hex 7x7 a7 g7 a6 g6 a5 g5 a4 b2 a3 b1 a2");
    assertThat(game.legalMoves().get(0).cell()).isEqualTo(Tactics.mustBlock(game).get(0));
    for (int seed = 0; seed < 20; seed++) {
      Move move = Strategies.level(10).choose(game, Budget.steps(10).withSeed(seed));
      assertThat(move).isEqualTo(game.legalMoves().get(0));
    }
  }

  @Test
  void aFullBoardIsNotTheLimitOfMovesThoughBothComeAtOnce() {
    Position end =
        game("pente 6x6 a3 e2 c4 e1 c3 f5 b6 c1 a4 b2 a1 a6 d4 f3 f4 e3 e4 d6 b3 a5 f2 b4 f1 e6 d2 b1")
            .play("a2 c5 d1 f6 b5 b1 e5 c2 c6 c4 d5 c3 d4 d3 c1 d4 c4 b4 c3 e5 e2 b2 d5 d3 c4 b5");
    assertThat(end.pliesLeft()).isZero();
    assertThat(GameView.of(end).ending).isEqualTo("board-full");
    assertThat(GameView.of(end).reason).isEqualTo("The board is full.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a1 must wait", "ここには置けません。"})
  void theRulesOwnSentenceIsShownAsItIs(String sentence) {
    Rules rules =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public Optional<String> refusal(Board board, Move move, Colour mover) {
            return Optional.of(sentence).filter(any -> move.cell().row() == 0);
          }
        };
    Position start = Ruleset.of(Variant.of("wait", rules)).start();
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> start.play("a1"))
        .extracting(IllegalMoveException::explanation)
        .isEqualTo(sentence);
  }

  @Test
  void rulesThatRefuseToAnswerOutOfTurnShowNoPass() {
    Rules whiteAlone =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return mover;
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
            checkState(mover == WHITE, "it is not Black's turn");
            return board.moves(mover);
          }
        };
    GameView view = GameView.of(Ruleset.of(Variant.of("alone", whiteAlone)).start().play("a1 b2"));
    assertThat(view.history).hasSize(2);
    assertThat(view.passes).isEmpty();
  }

  @Test
  void aGameThatEndedOffTheBoardStaysFinished() {
    GameRecord open = GameRecord.of(game("normal")).play(Move.parse("c3=w"));
    assertThat(open.position()).isEqualTo(game("normal c3"));
    Map.of(
            "white resignation Black resigned.", open.withResignation(BLACK),
            "black time White ran out of time.", open.withLossOnTime(WHITE),
            "black forfeit White forfeited (absent).", open.withForfeit(WHITE, "absent"),
            "draw agreement The players agreed to a draw.", open.withAgreedDraw())
        .forEach(
            (expected, record) -> {
              GameView view = GameView.of(record);
              assertThat(view.winner + " " + view.ending + " " + view.reason).isEqualTo(expected);
              assertThat(view.legal).isEmpty();
              assertThatExceptionOfType(IllegalMoveException.class)
                  .isThrownBy(() -> record.play(Move.parse("a1=b")))
                  .matches(e -> e.code().equals("game-over"));
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          normal c3 c3         | taken        | The cell is taken.
          normal f1            | off-board    | The cell is off the 5x5 board.
          normal c3=b          | wrong-colour | Wrong colour; the next stone is white.
          connect-four 7x6 4444444 | column-full  | The column is full.
          connect-four d3      | not-lowest   | A stone in that column falls to d1.
          yavalath a1          | blocked      | The cell is blocked.
          othello a1           | refused      | The rules do not allow that move.
          """)
  void aRefusalHasACodeAndASentence(String line, String code, String explanation) {
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> game(line))
        .extracting(IllegalMoveException::code, IllegalMoveException::explanation)
        .containsExactly(code, explanation);
  }
}
