package io.github.ferdos.ai.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.study.Examiner.PerfectPlay;
import io.github.ferdos.ai.study.Study.Favours;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyTest {
  private static final Variants VARIANTS = Variants.load();
  private static final Examiner EXAMINER = Examiner.create();
  private static final Position OPEN = game("misere 7x7");
  private static final Value UNKNOWN = Solver.create().solveWinner(OPEN, Budget.steps(0)).value();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "shapes:shape=x..x/..../..../x..x,copies=stretched,turn=2 6x6|black wins in 7 plies|BLACK",
        "normal 13x13|white wins in 11 plies|WHITE",
        "shapes:shape=line3 15x15|white wins in 5 plies|WHITE",
        "shapes:shape=line3 3x3|draw|NEITHER",
      })
  void aProofLeadsTheReport(String game, String perfect, Favours favours) {
    Study study = EXAMINER.study(game(game), Budget.steps(100).withSeed(1));

    assertThat(study.perfect()).hasToString(perfect);
    assertThat(study.favours()).isEqualTo(favours);
    assertThat(study.summary().get(0)).isEqualTo(study.verdict()).containsIgnoringCase(perfect);
    assertThat(study.levels()).extracting(Tally::steps).containsExactly(6L, 25L, 100L);
  }

  @Tag("slow")
  @Test
  void aSeedAndStepsRepeatOnAnyNumberOfThreads() {
    Budget budget = Budget.steps(20).withSeed(5);
    Position start = game("shapes:shape=line4,gravity=yes 7x6");

    String once = html(EXAMINER.study(start, budget));

    assertThat(html(EXAMINER.withThreads(3).study(start, budget))).isEqualTo(once);
    assertThat(html(EXAMINER.study(start, budget.withSeed(6)))).isNotEqualTo(once);
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 100, 100, 0, 200, NEITHER",
    "1000, 5, 5, 50, 60, NEITHER",
    "1000, 22, 17, 0, 39, UNCLEAR", // Near even, but the interval is wide.
    "1000, 5, 0, 0, 5, UNCLEAR",
    "1000, 0, 0, 0, 0, UNCLEAR",
    "100, 100, 100, 0, 200, UNCLEAR", // Too weak for 49 cells.
    "100, 230, 170, 0, 400, UNCLEAR",
    "1000, 230, 170, 0, 400, WHITE",
    "1000, 0, 0, 100, 2, UNCLEAR", // Mere repeats.
    "1000, 30, 10, 0, 40, WHITE",
    "1000, 0, 12, 0, 1, BLACK",
  })
  void theStrongestLevelDecides(
      long steps, int white, int black, int draws, int distinct, Favours favours) {
    Study study = study(UNKNOWN, new Tally(steps, white, black, draws, 0, distinct));

    assertThat(study.favours()).isEqualTo(favours);
  }

  @Test
  void aShortWinOverrulesSelfPlayAndALongOneOnlyBreaksItsSilence() {
    Value inFifteen = Solver.create().solve(game("misere 4x4"), Budget.unlimited()).value();
    Value inTheEnd = Solver.create().solveWinner(game("misere 8x8"), Budget.unlimited()).value();
    Tally forWhite = new Tally(1000, 90, 10, 0, 0, 100);

    assertThat(study(inFifteen, forWhite).favours()).isEqualTo(Favours.BLACK);
    assertThat(study(inFifteen, forWhite).merit()).isZero();
    assertThat(study(inTheEnd, forWhite).verdict())
        .startsWith("Black wins with perfect play, but in practice the game favours White");
    assertThat(study(inTheEnd, new Tally(1000, 2, 1, 0, 0, 3)).favours()).isEqualTo(Favours.BLACK);
  }

  @Test
  void fairAndDecisiveGamesHaveTheMostMerit() {
    assertThat(study(UNKNOWN, new Tally(1000, 100, 100, 0, 0, 200)).merit())
        .isGreaterThan(study(UNKNOWN, new Tally(1000, 10, 10, 180, 0, 200)).merit())
        .isGreaterThan(study(UNKNOWN, new Tally(1000, 160, 40, 0, 0, 200)).merit())
        .isGreaterThan(study(UNKNOWN, new Tally(1000, 2, 2, 0, 0, 4)).merit());
  }

  @Test
  void theIntervalIsAgrestiAndCoullsWithoutDraws() {
    Tally tally = new Tally(1, 81, 182, 0, 0, 263);

    assertThat(tally.low()).isCloseTo(0.2552, within(1e-4));
    assertThat(tally.high()).isCloseTo(0.3663, within(1e-4));
  }

  @Test
  void withNoTimeOrOnceCancelledItClaimsNothing() {
    AtomicBoolean cancelled = new AtomicBoolean();
    Study late = EXAMINER.study(OPEN, Budget.time(Duration.ZERO));
    Study stopped =
        EXAMINER
            .withThreads(2)
            .withProgress(status -> cancelled.set(true))
            .study(OPEN, Budget.unlimited().withCancellation(cancelled::get));

    for (Study study : List.of(late, stopped)) {
      assertThat(study.favours()).isEqualTo(Favours.UNCLEAR);
      assertThat(study.levels()).extracting(Tally::games).containsExactly(0, 0, 0);
    }
  }

  @Test
  void theLevelsStopRisingOnceTheSearchSolvesTheGame() {
    Study study = EXAMINER.study(game("normal 3x3"), Budget.time(Duration.ofHours(1)).withSeed(1));

    assertThat(study.strongest().steps()).isLessThan(100_000);
    assertThat(study.summary()).anyMatch(line -> line.contains("mostly repeats"));
  }

  @Test
  void aFinishedGameAndTooFewStepsAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EXAMINER.study(game("normal 5x5 a1 e5 a2 e4 b1 d3 b2"), Budget.steps(9)))
        .withMessageContaining("over");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EXAMINER.study(OPEN, Budget.steps(2)))
        .withMessageContaining("3 steps");
  }

  private static Study study(Value perfect, Tally top) {
    return new Study(OPEN, perfect, List.of(top, top, top), top);
  }

  private static String html(Study study) {
    return Sweep.html(List.of(Sweep.Row.of(study)));
  }

  private static Position game(String line) {
    return Position.parse(line, VARIANTS);
  }

  @ParameterizedTest
  @CsvSource({"100, 100", "22, 17"})
  void noVerdictSpeaksOfAFairGameWithoutSayingThatItIsUnproved(int white, int black) {
    Study study = study(UNKNOWN, new Tally(1000, white, black, 0, 0, white + black));
    assertThat(study.verdict()).contains("fair", "unproved");
  }

  @Test
  void theSolverGoesOnWithTheTimeThatIsLeft() {
    Position start = game("shapes:shape=line3 3x3");
    Allowance ample = new Allowance(start, Budget.time(Duration.ofMinutes(5)));
    assertThat(new PerfectPlay(start, Solver.create(), ample).resume(UNKNOWN)).hasToString("draw");
    List<String> stages = new ArrayList<>();
    EXAMINER.withProgress(stages::add).study(start, Budget.steps(3));
    assertThat(stages).startsWith("solving").endsWith("solving");
  }
}
