package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variants;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The players and the solver on shapes, in positions too large for minimax. */
class ShapeGamesTest {
  private static final String RECTANGLE = "shapes:shape=xx/xx,copies=stretched";

  @ParameterizedTest
  @CsvSource({"normal, make, 4x4", "normal, make, 5x5", "misere, avoid, 4x4", "misere, avoid, 5x3"})
  void theRectangleAsAShapeIsTheBuiltInGame(String variant, String goal, String size) {
    Position builtIn = start(variant, size);
    Position shape = start(RECTANGLE + ",goal=" + goal, size);
    assertThat(counts(shape)).isEqualTo(counts(builtIn));
    assertThat(Solver.create().analyse(shape.play("a1"), Budget.unlimited()).moveValues())
        .isEqualTo(Solver.create().analyse(builtIn.play("a1"), Budget.unlimited()).moveValues());
  }

  private static List<String> counts(Position position) {
    return Stream.iterate(Census.of(position), Census::next)
        .limit(8)
        .map(Census::toString)
        .toList();
  }

  /** The general search shares none of the bounds, the keys or the pruning. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "shape=line4, 5x5, 12",
    "'shape=line4,goal=maker', 5x5, 12",
    "'shape=xx/xx,copies=scaled', 5x5, 12",
    "'shape=line4,gravity=yes', 7x6, 16",
    "'shape=xx/x.,gravity=yes,goal=maker', 6x4, 16",
    "'shape=line4,turn=2', 5x5, 11",
    "'shape=line5', 9x8, 11",
    "'shape=line3,goal=avoid', 4x4, 12",
    "'shape=line4,losing=line3', 5x5, 13",
    "'shape=line4,losing=line3,gravity=yes', 6x5, 16",
    "'shape=line3,exact=yes,black=line4', 7x3, 11",
    "'shape=line4,exact=yes', 6x5, 12",
    "'shape=line3,exact=yes,goal=avoid', 5x4, 12",
    "'shape=line5,black=line4', 5x5, 12"
  })
  void theKnowledgeChangesNoValue(String options, String size, int emptyCells) {
    for (int seed = 0; seed < 8; seed++) {
      Position position =
          Fixtures.quiet(start("shapes:" + options, size), emptyCells, new Random(seed));
      Position disguised = Fixtures.disguise(position, Symmetry.NONE);
      assertThat(Solver.create().solve(position, Budget.unlimited()).toString())
          .as("%s", position)
          .isEqualTo(Solver.create().solve(disguised, Budget.unlimited()).toString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"greedy", "hard", "mcts", "perfect"})
  void aPlayerBlocksAnOpenThree(String id) {
    Position position = start("shapes", "15").play("g8 a1 h8 o15 i8");
    Budget budget = Budget.steps(200).withSeed(1);
    assertThat(position.notation(Strategies.load().create(id).choose(position, budget)))
        .isIn("f8", "j8");
  }

  @Test
  void aDoubleThreatIsAProofWithHardlyAnySearch() {
    Position position = start("shapes", "15").play("e8 d8 f8 a1 g8 a3 h5 h4 h6 a5 h7 c1");
    assertThat(Solver.create().solveWinner(position, Budget.unlimited()).value())
        .hasToString("white wins");
    assertThat(Solver.create().solveWinner(position, Budget.unlimited()).nodes()).isLessThan(10);
  }

  @Test
  void underGravityAStoneOpensTheCellBeyondAHole() {
    Position position =
        Position.parse(
            "shapes:gravity=yes,shape=x/./x.x 4x4 ..../..../#.../.... white c1 c2 c3 c4 b1 d1 b2",
            Variants.load());
    assertThat(Solver.create().analyse(position, Budget.unlimited()).moveValues())
        .isEqualTo(new Minimax().moves(position));
  }

  @Provide
  Arbitrary<Position> endings() {
    return Arbitraries.oneOf(Endings.ofShapes(8), Endings.ofTweaks(8));
  }

  @net.jqwik.api.Tag("slow")
  @Property(seed = "1", tries = 150, edgeCases = EdgeCasesMode.NONE)
  void withNoLimitMctsKeepsTheResultUnderAnyOptions(@ForAll("endings") Position position) {
    Minimax minimax = new Minimax();
    Position after =
        position.play(Strategies.mcts().choose(position, Budget.unlimited().withSeed(1)));
    assertThat(minimax.value(after).winner()).isEqualTo(minimax.value(position).winner());
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"'shape=line3,goal=avoid', 4", "'shape=line4', 9x8", "'shape=line4,goal=maker', 9x8"})
  void mctsPlaysOnWhereGravityLeavesOnlyLosingMoves(String options, String size) {
    for (int seed = 0; seed < 3; seed++) {
      Position position = start("shapes:gravity=yes," + options, size);
      while (!position.isOver()) {
        position =
            position.play(Strategies.mcts().choose(position, Budget.steps(1000).withSeed(seed)));
      }
      assertThat(position.ply()).isGreaterThan(4);
    }
  }

  @Test
  void aMirrorIsFoundInThePatterns() {
    Position position = start("shapes:shape=line4,goal=avoid,gravity=yes", "12x10").play("c1");
    assertThat(Strategies.perfect().choose(position, Budget.steps(0))).hasToString("j1=b");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "shape=line5, 11",
    "'shape=line4,gravity=yes', 7x6",
    "'shape=line5,turn=2', 9",
    "'shape=line5,exact=yes', 11",
    "'shape=line4,losing=line3', 7",
    "'shape=xx/xx,copies=tilted,goal=avoid', 7"
  })
  void thePlayersBeatTheSameSearchWithoutTheKnowledge(String options, String size) {
    int lead = 0;
    for (int game = 0; game < 10; game++) {
      Position position = start("shapes:" + options, size);
      boolean white = game % 2 == 0;
      while (!position.isOver()) {
        boolean knows = (position.toMove() == Colour.WHITE) == white;
        Position seen = knows ? position : Fixtures.disguise(position, Symmetry.NONE);
        position = position.play(Strategies.mcts().choose(seen, Budget.steps(100).withSeed(game)));
      }
      lead += position.winner().map(w -> (w == Colour.WHITE) == white ? 1 : -1).orElse(0);
    }
    assertThat(lead).isGreaterThanOrEqualTo(8);
  }

  @Test
  void aRunOfThreatsThatNoSafeMoveStopsStillLeavesMovesToTry() {
    Position position =
        Position.parse(
            "shapes:losing=line2,shape=line3 4x4 ..O#/...X/...O/...X white a3 a1", Variants.load());
    Knowledge knowledge = Games.knowledge(position);

    assertThat(knowledge.candidates(knowledge.engine().newMoveArray())).isPositive();
  }
}
