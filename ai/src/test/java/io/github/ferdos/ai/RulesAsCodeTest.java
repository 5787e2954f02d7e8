package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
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
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The searches learn what they can by asking the rules, and from what those resemble. */
class RulesAsCodeTest {
  private static Position five(String size, String moves) {
    return Fixtures.disguise(Fixtures.start("shapes", size).play(moves), Symmetry.NONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"11", "19"})
  void hardFindsAWinInThreePlies(String size) {
    Position openThree = five(size, "e5 a1 f5 a3 g5 k11");
    for (int seed = 0; seed < 4; seed++) {
      assertThat(
              openThree.notation(
                  Strategies.hard().choose(openThree, Budget.unlimited().withSeed(seed))))
          .isIn("d5", "h5");
    }
  }

  @Test
  void hardPrefersItToALongerWinThatItProvesFirst() {
    int asked = 0;
    for (int seed = 0; seed < 40; seed++) {
      Position known = Fixtures.quiet(Fixtures.start("normal", "9"), 73, new Random(seed));
      Solution quick = Solver.create().solveWithin(known, 3, Budget.unlimited());
      if (quick.value().winner().equals(Optional.of(known.toMove()))) {
        Position disguised = Fixtures.disguise(known, Symmetry.NONE);
        Move move = Strategies.hard().choose(disguised, Budget.unlimited().withSeed(seed));
        assertThat(known.play(move).board().threats(known.toMove())).hasSizeGreaterThan(1);
        asked++;
      }
    }
    assertThat(asked).isGreaterThan(10);
  }

  @Test
  void aBlockIsForcedAndEveryOtherMoveIsAProvedLoss() {
    Position four = five("9", "e5 d5 f5 a3 g5 a9 h5");
    assertThat(four.notation(Strategies.mcts().choose(four, Budget.steps(0)))).isEqualTo("i5");
    Analysis analysis = Mcts.create().analyse(four, Budget.steps(1));
    assertThat(analysis.moves().stream().filter(move -> !move.value().isKnown())).hasSize(1);
  }

  @Test
  void inALostGameItStillBlocksOneThreat() {
    Position openFour = five("9", "e5 a1 f5 a3 g5 a9 h5");
    assertThat(openFour.notation(Strategies.hard().choose(openFour, Budget.unlimited())))
        .isIn("d5", "i5");
  }

  @Test
  void theSolverKeepsItsSafeMovesInMisere() {
    Position misere = Fixtures.disguise(Fixtures.start("misere", "5"), Symmetry.PERMUTATIONS);
    assertThat(Solver.create().solveWinner(misere, Budget.steps(300_000)).value().winner())
        .contains(Colour.BLACK);
  }

  @Test
  void aPlayoutLosesOnlyWhenItMust() {
    // White's one safe move is Black's too, and then Black has none.
    Position position =
        Ruleset.of(Variant.of("apart", ShapeRules.avoid(Shape.line(2))))
            .start(Board.parse("O.X#./#.###"), Colour.WHITE);
    Knowledge knowledge = Games.knowledge(Fixtures.disguise(position, Symmetry.NONE));
    for (int seed = 0; seed < 20; seed++) {
      assertThat(knowledge.estimate(new SplittableRandom(seed), new MoveSet()))
          .isEqualTo(Knowledge.WON);
    }
  }

  /** The second board has six in a row, which would have ended the game that it resembles. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8 a15 i8 c15 h9 o15 j10 a13",
        "a1 g1 b1 c15 c1 e15 e1 g15 f1 i15 d1 k15 h8 a13 i8 o1 j8 o3"
      })
  void aHintGivesItsBestMoveBeforeAnyStep(String moves) {
    Rules five = ShapeRules.make(Shape.line(5));
    Rules seven = ShapeRules.make(Shape.line(7));
    Position game = Ruleset.of(Variant.of("seven", seven)).start(Size.of(15)).play(moves);
    Position hinted = Fixtures.disguise(game, Symmetry.NONE, Optional.of(five));
    Cell cell = Strategies.mcts().choose(hinted, Budget.steps(0).withSeed(1)).cell();
    assertThat(cell.column()).isBetween(5, 11);
    assertThat(cell.row()).isBetween(6, 10);
  }

  @Test
  void aLikenessFollowsTheBoardThroughEffectsAndUndo() {
    Rules flipsA1 =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public Board after(Board board, Move move, Colour mover) {
            return move.cell().row() == 4 ? board.withFlipped(List.of(Cell.of(0, 0))) : board;
          }

          @Override
          public Optional<Rules> resembles() {
            return Optional.of(ShapeRules.make(Shape.line(3)));
          }
        };
    Position root = Ruleset.of(Variant.of("flips", flipsA1)).start().play("a1 e2 b1");
    Knowledge knowledge = Games.knowledge(root);
    int[] moves = knowledge.engine().newMoveArray();
    for (String line : List.of("a4", "a5", "a4 d3 c5", "a4")) {
      Position there = root.play(line);
      knowledge.engine().undoTo(0);
      there.moves().stream().skip(root.ply()).map(Cursor::encode).forEach(knowledge::play);
      int[] fresh = moves.clone();
      assertThat(Arrays.copyOf(moves, knowledge.candidates(moves)))
          .as(line)
          .isEqualTo(Arrays.copyOf(fresh, Games.knowledge(there).candidates(fresh)));
    }
  }

  @Test
  void twoThreatsAreAProvedLossWithoutASearch() {
    Analysis analysis = Mcts.create().analyse(five("9", "e5 a1 f5 a3 g5 a9 h5"), Budget.steps(0));
    assertThat(analysis.moves()).allMatch(move -> move.value().toString().equals("white wins"));
  }

  @Test
  void rulesMayRelyOnTheOrderOfPlay() {
    Rules three = ShapeRules.make(Shape.line(3));
    Rules opensInTheCorner =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            checkState((board.stoneCount() % 2 == 1) == (mover == Colour.WHITE), "out of turn");
            return three.outcome(board, move, mover);
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return last == null ? List.of(Move.of(Cell.of(0, 0), mover)) : board.moves(mover);
          }
        };
    Position start = Ruleset.of(Variant.of("corner", opensInTheCorner)).start(Size.of(3));

    assertThat(Solver.create().solve(start, Budget.unlimited()).value()).hasToString("draw");
  }

  /** Four in a row of anyone's stones, which all have one colour, wins. */
  private static Position drawnIn(Colour colour) {
    Rules rules =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Shape.line(4).patternAt(board, move.cell()).map(row -> Outcome.win(mover));
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return board.moves(colour);
          }
        };
    return Ruleset.of(Variant.of("impartial", rules)).start(Size.of(5));
  }

  @Test
  void theColourOfAStoneThatMeansNothingChangesNoGame() {
    assertThat(visits(drawnIn(Colour.WHITE))).isEqualTo(visits(drawnIn(Colour.BLACK)));
  }

  private static List<String> visits(Position position) {
    return Mcts.create().analyse(position, Budget.steps(300).withSeed(1)).moves().stream()
        .map(rated -> rated.move().cell() + " " + rated.visits())
        .toList();
  }
}
