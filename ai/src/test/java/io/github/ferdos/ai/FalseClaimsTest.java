package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.ferdos.ai.learn.SelfPlay;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.ai.split.Job;
import io.github.ferdos.ai.split.JobAnswer;
import io.github.ferdos.ai.split.SplitSolve;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.proof.Proof;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Nothing believes a plug-in's word for its symmetry, or for being the game that it was. */
class FalseClaimsTest {
  private static final Budget BUDGET = Budget.steps(200).withSeed(1);

  /** A full column wins, and a full row does not. */
  private static class Columns implements Rules {
    private final Symmetry claim;
    final AtomicInteger calls = new AtomicInteger();

    Columns(Symmetry claim) {
      this.claim = claim;
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      calls.incrementAndGet();
      boolean full =
          IntStream.range(0, board.size().rows())
              .allMatch(row -> board.hasStone(move.cell().column(), row, mover));
      return full ? Optional.of(Outcome.win(mover)) : Optional.empty();
    }

    @Override
    public Symmetry symmetry() {
      return claim;
    }
  }

  private static Position start(Rules rules) {
    return Ruleset.of(Variant.of("game", rules)).start(Size.of(3));
  }

  @Test
  void whateverReliesOnAFalseSymmetryFailsWithAGameThatShowsIt() throws IOException {
    Position start = start(new Columns(Symmetry.SQUARE));
    StringBuilder proof = new StringBuilder();
    Solver.create().prove(start(new Columns(Symmetry.MIRROR)), Budget.unlimited(), proof);
    Variants variants = Variants.of(start.ruleset().variant());
    for (ThrowingCallable use :
        List.<ThrowingCallable>of(
            () -> Solver.create().solveWinner(start, Budget.unlimited()),
            () -> Solver.create().prove(start, Budget.unlimited(), new StringBuilder()),
            () -> Proof.verify(new StringReader(proof.toString()), variants),
            () -> Census.of(start).next(),
            () -> SplitSolve.of(start),
            () -> Examiner.create().study(start, BUDGET),
            () -> Examiner.create().openings(start, 1, 1, BUDGET),
            () -> SelfPlay.builder(start, Strategies::random).build().play(1, BUDGET, any -> {}),
            () -> Match.selfPlay(start, Strategies::perfect).budget(BUDGET).build().play(),
            start::canonicalTransform)) {
      Throwable thrown = catchThrowable(use);
      assertThat(thrown)
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContainingAll("\"square\" does not hold", "transposed");
      String game = thrown.getMessage().replaceAll(".*game: |\\)$", "");
      assertThat(Position.parse(game, variants).ply()).isGreaterThanOrEqualTo(5);
    }
  }

  @Test
  void aTrueClaimIsProbedOnceForEachSize() {
    Columns rules = new Columns(Symmetry.MIRROR);
    assertThat(start(rules).symmetries()).hasSize(2);
    assertThat(rules.calls.getAndSet(0)).isPositive();
    start(rules).symmetries();
    assertThat(rules.calls).hasValue(0);
    start(rules).ruleset().start(Size.of(4)).symmetries();
    assertThat(rules.calls).hasPositiveValue();
  }

  @Test
  void theWorkOfASplitSolveIsRefusedUnderOtherRulesWithTheSameId() {
    Position before = start(ShapeRules.make(Shape.line(3)));
    Position now = start(new Columns(Symmetry.NONE));
    Variants rebuilt = Variants.of(now.ruleset().variant());
    Job job = SplitSolve.of(before).jobs().get(0);
    Solver solver = Solver.create();
    JobAnswer answer = job.run(solver, Budget.unlimited());

    for (ThrowingCallable use :
        List.<ThrowingCallable>of(
            () -> Job.read(job.toText(), rebuilt),
            () -> JobAnswer.read(answer.toText(), rebuilt),
            () -> SplitSolve.of(now).add(answer))) {
      assertThatIllegalArgumentException().isThrownBy(use).withMessageContaining("other rules");
    }
  }

  @Test
  void aTableIsRefusedUnderOtherRulesWithTheSameId() {
    Rules rules = new Columns(Symmetry.NONE);
    Solver solver = Solver.create();
    solver.solve(start(rules), Budget.unlimited());
    byte[] table = solver.exportTable(start(rules));
    assertThat(Solver.create().importTable(start(new Columns(Symmetry.NONE)), table)).isTrue();
    assertThat(Solver.create().importTable(start(Rules.misereOf(rules)), table)).isFalse();
  }

  @Test
  void aNetworkMayRefuseAGameInEveryKindOfSearch() {
    Network picky =
        new Network() {
          @Override
          public Output evaluate(float[] planes, int count, Size size) {
            throw new AssertionError("it was asked about a game that it refused");
          }

          @Override
          public void checkPlayable(Position position) {
            throw new IllegalArgumentException("not my game");
          }
        };
    Mcts player = Mcts.builder().network(picky, 2).build();
    Position start = start(RectangleRules.normal());
    for (ThrowingCallable use :
        List.<ThrowingCallable>of(
            () -> player.choose(start, BUDGET),
            () -> player.analyse(start, BUDGET),
            () -> player.explore(List.of(start), BUDGET, 0))) {
      assertThatIllegalArgumentException().isThrownBy(use).withMessage("not my game");
    }
  }
}
