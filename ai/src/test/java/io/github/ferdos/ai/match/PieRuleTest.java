package io.github.ferdos.ai.match;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.ai.AlphaBeta;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PieRuleTest {
  private static final Variants VARIANTS = Variants.load();
  private static final Position NORMAL = game("normal 5x5");
  private static final Budget BUDGET = Budget.steps(20_000).withSeed(1);
  private static final Strategy FIRST = (position, budget) -> position.legalMoves().get(0);

  private final List<GameRecord> games = new ArrayList<>();

  static Stream<Strategy> searchers() {
    return Stream.of(Strategies.mcts(), Strategies.perfect(), AlphaBeta.of(cursor -> 0));
  }

  @ParameterizedTest
  @MethodSource("searchers")
  void aSearcherTakesTheBetterSide(Strategy player) {
    Position forWhite = game("shapes:shape=line3 3x3 b2 b1");
    Position forBlack = game("shapes:shape=line3,goal=avoid 3x3 a1");

    assertThat(player.swaps(forWhite, WHITE, BUDGET)).isTrue();
    assertThat(player.swaps(forWhite, BLACK, BUDGET)).isFalse();
    assertThat(player.swaps(forBlack, WHITE, BUDGET)).isFalse();
    assertThat(player.swaps(forBlack, BLACK, BUDGET)).isTrue();
  }

  @ParameterizedTest
  @MethodSource("searchers")
  void aSearcherOpensEvenlyWithinItsBudget(Strategy player) {
    Position position = game("shapes:shape=line3 4x3");
    for (int plies = 2; plies > 0; plies--) {
      LongAdder steps = new LongAdder();
      Budget budget = Budget.steps(100_000).withSeed(1).withStepCounter(steps);
      position = position.play(player.chooseOpening(position, plies + 1, budget));
      assertThat(steps.sum()).isLessThanOrEqualTo(100_000);
    }
    position = position.play(player.chooseOpening(position, 1, BUDGET));

    assertThat(Solver.create().solveWinner(position, Budget.unlimited()).value().isDraw()).isTrue();
    assertThat(player.chooseOpening(NORMAL, 3, Budget.time(Duration.ZERO)))
        .isIn(NORMAL.legalMoves());
  }

  @Test
  void playersTakeTurnsToOpenAndAnOrdinaryOneTakesTheSecondSide() {
    Strategy last = (position, budget) -> position.legalMoves().get(24 - position.ply());

    Results results = match(NORMAL, 3, () -> FIRST, () -> last).games(2).build().play(games::add);

    assertThat(games.get(0).position().notations()).startsWith("a1", "a2", "a3", "e5", "a4");
    assertThat(games.get(1).position().notations()).startsWith("e5", "e4", "e3", "a1", "e2");
    assertThat(games).extracting(game -> game.player(WHITE)).containsExactly("one", "two");
    assertThat(results.score("one").swaps() + results.score("two").swaps()).isZero();
  }

  @Test
  void recordsScoresAndResumesFollowTheColoursThatPlayersEndUpWith() {
    Match match = match(NORMAL, 1, Strategies::perfect, () -> FIRST).games(4).build();

    Results results = match.play(games::add);

    assertThat(games).allMatch(game -> game.player(WHITE).equals("one"));
    assertThat(games.get(1).toSgf()).contains("Pie rule: two opened, and one took white.");
    assertThat(results.score("one").wins(WHITE)).isEqualTo(4);
    assertThat(results.score("one").pairs()).containsExactly(0, 0, 0, 0, 2);
    assertThat(results.score("one").swaps()).isEqualTo(2);
    assertThat(results.score(WHITE).swaps()).isEqualTo(2);
    assertThat(match.resume(games.subList(1, 3), game -> {}).score("one"))
        .isEqualTo(results.score("one"));
    Match plain = match(NORMAL, 0, Strategies::perfect, () -> FIRST).games(4).build();
    assertThatIllegalArgumentException().isThrownBy(() -> plain.merge(games));
  }

  @Test
  void theSideThatMovesFirstMayBeBlack() {
    Results results =
        match(game("handicap 5x5"), 4, Strategies::perfect, Strategies::perfect)
            .games(2)
            .build()
            .play(games::add);

    assertThat(games.get(0).toSgf()).contains("two opened, and one took");
    assertThat(games.get(0).player(games.get(0).winner().orElseThrow())).isEqualTo("one");
    assertThat(results.score("one")).hasToString("+1 -1 =0");
  }

  @Test
  void aFaultIsChargedToThePlayerWhicheverColourIsToMove() {
    Strategy faulty =
        new Strategy() {
          @Override
          public Move choose(Position position, Budget budget) {
            return position.lastMove().orElse(position.legalMoves().get(0));
          }

          @Override
          public boolean swaps(Position position, Colour first, Budget budget) {
            return true;
          }
        };

    Results results = match(NORMAL, 2, () -> faulty, () -> FIRST).games(2).build().play(games::add);

    assertThat(results.score("one").forfeits()).isEqualTo(2);
    assertThat(games).extracting(game -> game.position().ply()).containsExactly(1, 2);
    assertThat(games).allMatch(game -> game.player(WHITE).equals("one"));
  }

  @Test
  void anOpeningThatWinsIsTheChoosers() {
    match(game("shapes:shape=line3 3x3"), 7, () -> FIRST, () -> FIRST)
        .games(1)
        .build()
        .play(games::add);

    assertThat(games.get(0).winner()).contains(WHITE);
    assertThat(games.get(0).player(WHITE)).isEqualTo("two");
  }

  @Test
  void theSummarySaysWhenTheOpeningsAreRandom() {
    Match.Builder match = match(NORMAL, 0, () -> FIRST, () -> FIRST).games(2);

    assertThat(Reports.summary(match.build().play())).noneMatch(line -> line.contains("random"));
    assertThat(Reports.summary(match.openingPlies(2).build().play()))
        .anyMatch(line -> line.contains("random openings of 2 plies"));
  }

  private static Match.Builder match(
      Position start, int plies, Supplier<Strategy> one, Supplier<Strategy> two) {
    return Match.builder(start).player("one", one).player("two", two).swap(plies).budget(BUDGET);
  }

  private static Position game(String line) {
    return Position.parse(line, VARIANTS);
  }
}
