package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.ai.Fixtures.start;
import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersTest {
  private static final Strategies PLAYERS = Strategies.load();

  static Stream<String> ids() {
    return PLAYERS.all().stream().map(StrategyProvider::id);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"normal", "handicap", "misere"})
  void mctsAndGreedyBeatRandomNineTimesInTen(String variant) {
    for (String player : List.of("mcts", "greedy")) {
      assertThat(Fixtures.wins(start(variant, "5"), player, "random", 100, 2000))
          .as(player)
          .isGreaterThanOrEqualTo(90);
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"normal", "handicap", "misere"})
  void eachPresetBeatsTheOneBelow(String variant) {
    List<String> ladder = List.of("random", "easy", "medium", "hard");
    for (int i = 1; i < ladder.size(); i++) {
      assertThat(Fixtures.wins(start(variant, "5"), ladder.get(i), ladder.get(i - 1), 100, 2000))
          .as(ladder.get(i))
          .isGreaterThan(55);
    }
  }

  @ParameterizedTest
  @MethodSource("ids")
  void noBudgetAtAllStillGivesALegalMove(String id) {
    for (String variant : List.of("normal", "handicap", "misere")) {
      for (Budget budget : List.of(Budget.steps(0), Budget.steps(1), Budget.time(Duration.ZERO))) {
        Position position = start(variant, "4x5");
        Strategy player = PLAYERS.create(id);
        while (!position.isOver()) {
          Move move = player.choose(position, budget.withSeed(1));
          assertThat(position.legalMoves()).contains(move);
          position = position.play(move);
        }
        Position over = position;
        assertThatIllegalArgumentException()
            .isThrownBy(() -> player.choose(over, budget))
            .withMessageContaining("the game is over");
      }
    }
  }

  @Test
  void randomIsUniform() {
    Multiset<Move> moves = HashMultiset.create();
    for (int seed = 0; seed < 9000; seed++) {
      moves.add(Strategies.random().choose(start("normal", "3"), Budget.steps(1).withSeed(seed)));
    }
    assertThat(moves.entrySet()).hasSize(9).allMatch(e -> Math.abs(e.getCount() - 1000) < 120);
  }

  @ParameterizedTest
  @CsvSource({
    "normal, oo.xx/o..x., b4",
    "normal, o.oxx/.o.x., e4",
    "normal, ooox./.x..x/x...., a1 a2 a4 b1 b2 b3 c1 c2 c3 c4",
    "misere, oox/o.x/xo., c1"
  })
  void greedyWinsBlocksForksAndKeepsSafeCells(String variant, String diagram, String expected) {
    Ruleset rules = start(variant, "5").ruleset();
    Board board =
        variant.equals("misere") ? Board.parse(diagram) : Board.parse(diagram, Size.of(5));
    Position position = rules.start(board, WHITE);
    for (int seed = 0; seed < 10; seed++) {
      Move move = Strategies.greedy().choose(position, Budget.steps(1).withSeed(seed));
      assertThat(expected).contains(position.notation(move));
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"greedy", "mcts"})
  void playersBeatRandomOnRulesThatTheyDoNotKnow(String id) {
    for (String variant : List.of("normal", "handicap", "misere")) {
      Position start = Fixtures.disguise(start(variant, "5"), Symmetry.NONE);
      assertThat(Fixtures.wins(start, id, "random", 40, 500))
          .as(variant)
          .isGreaterThanOrEqualTo(32);
    }
  }

  @ParameterizedTest
  @CsvSource({"normal, 5", "normal, 4x3", "handicap, 5", "misere, 5x4"})
  void perfectAlwaysPlaysABestMove(String variant, String size) {
    Solver judge = Solver.create();
    Strategy perfect = Strategies.perfect();
    for (String id : ids().toList()) {
      for (int game = 0; game < 4; game++) {
        Strategy other = PLAYERS.create(id);
        Position position = start(variant, size);
        while (!position.isOver()) {
          boolean perfects = position.toMove() == (game % 2 == 0 ? WHITE : BLACK);
          Budget budget = (perfects ? Budget.unlimited() : Budget.steps(200)).withSeed(game);
          Move move = (perfects ? perfect : other).choose(position, budget);
          if (perfects) {
            assertThat(judge.solve(position, Budget.unlimited()).bestMoves()).contains(move);
          }
          position = position.play(move);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"8", "7x6", "10x9"})
  void perfectWinsByMirroringWhenItCannotSolve(String size) {
    Strategy white = Strategies.mcts();
    Strategy black = Strategies.perfect();
    for (int seed = 0; seed < 5; seed++) {
      Position position = start("misere", size);
      while (!position.isOver()) {
        boolean whites = position.toMove() == WHITE;
        Budget budget = Budget.steps(whites ? 300 : 0).withSeed(seed);
        position = position.play((whites ? white : black).choose(position, budget));
      }
      assertThat(position.winner()).contains(BLACK);
    }
  }

  /** The collector may take a table at any moment, which is as if the player were new. */
  @Test
  void perfectRepeatsASeededMoveWhateverItsTableHeld() {
    Strategy veteran = Strategies.perfect();
    Position position = start("misere", "5");
    veteran.choose(position, Budget.unlimited());
    while (!position.isOver()) {
      Budget budget = Budget.steps(400).withSeed(1);
      Move move = veteran.choose(position, budget);
      assertThat(Strategies.perfect().choose(position, budget)).isEqualTo(move);
      position = position.play(move);
    }
  }

  @Test
  void aMistypedPlayerListsTheChoices() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PLAYERS.create("mtcs"))
        .withMessageContaining(
            "choose from easy, greedy, hard, level, mcts, medium, perfect, random");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PLAYERS.create("mcts:thread=2"))
        .withMessageContaining("valid options: exploration, threads, memory");
  }

  @Test
  void aProviderMayRefuseAGameBeforeAnyPlayerIsMade() {
    Strategies players =
        Strategies.of(
            new StrategyProvider() {
              @Override
              public String id() {
                return "small";
              }

              @Override
              public void checkPlayable(Options options, Position start) {
                checkArgument(start.board().size().area() <= 25, "the board is too large");
              }

              @Override
              public Strategy create(Options options) {
                throw new AssertionError("made too soon");
              }
            });
    Ruleset normal = Variants.load().get("normal");
    assertThat(players.factory("small", normal.start())).isNotNull();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> players.factory("small", normal.start(Size.of(6))))
        .withMessage("the board is too large");
  }
}
