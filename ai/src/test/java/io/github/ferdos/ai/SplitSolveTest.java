package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.EvictingQueue;
import io.github.ferdos.ai.split.Job;
import io.github.ferdos.ai.split.JobAnswer;
import io.github.ferdos.ai.split.SplitSolve;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SplitSolveTest {
  private final Queue<byte[]> tables = EvictingQueue.create(20);

  /** Runs a job as another process would: from text to text, with only the tables of others. */
  private JobAnswer run(Job job, long steps) {
    Job sent = Job.read(job.toText(), TestGames.VARIANTS).orElseThrow();
    Solver solver = Solver.create();
    tables.forEach(table -> solver.importTable(sent.position(), table));
    JobAnswer answer = sent.run(solver, Budget.steps(steps));
    tables.add(solver.exportTable(sent.position()));
    assertThat(answer.nodes()).isLessThanOrEqualTo(steps);
    return JobAnswer.read(answer.toText(), TestGames.VARIANTS).orElseThrow();
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource(TestGames.ODD)
  void lostRepeatedAndShuffledJobsStillFindWhatMinimaxDoes(Position start) {
    Random random = new Random(1);
    Minimax minimax = new Minimax();
    for (Position position :
        TestGames.positions(start, 1).filter(at -> at.ply() % 3 == start.ply() % 3).toList()) {
      List<JobAnswer> answers = new ArrayList<>();
      SplitSolve split = SplitSolve.of(position);
      while (!split.isSettled()) {
        assertThat(split).hasToString("unknown");
        for (Job job : split.jobs()) {
          for (int runs = random.nextInt(3); runs > 0; runs--) {
            answers.add(run(job, random.nextInt(200)));
          }
        }
        Collections.shuffle(answers, random);
        split = SplitSolve.of(position);
        answers.forEach(split::add);
      }
      assertThat(split.winner()).as("%s", position).isEqualTo(minimax.value(position).winner());
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"misere 5x5, 8000", "'shapes:shape=line4,gravity=yes 6x5', 50000"})
  void theJobsTogetherSearchLittleMoreThanOneProcess(String line, long steps) {
    Position position = TestGames.parse(line);
    Solution single = Solver.create().solveWinner(position, Budget.unlimited());
    SplitSolve split = SplitSolve.of(position);
    List<JobAnswer> answers = new ArrayList<>();
    while (!split.isSettled()) {
      for (Job job : split.jobs()) {
        answers.add(run(job, steps));
        split.add(answers.get(answers.size() - 1));
      }
    }
    assertThat(split).hasToString(single.value().toString());
    assertThat(answers).hasSizeGreaterThan(2).anyMatch(answer -> !answer.isSettled());
    assertThat(answers.stream().mapToLong(JobAnswer::nodes).sum()).isLessThan(3 * single.nodes());
  }

  @Test
  void symmetricRepliesAreOneJob() {
    SplitSolve split = SplitSolve.of(TestGames.parse("misere 7x7"));
    for (int round = 0; round < 3; round++) {
      List<Job> jobs = split.jobs();
      assertThat(jobs.stream().map(job -> job.position().board().canonical()))
          .doesNotHaveDuplicates();
      jobs.forEach(job -> split.add(run(job, 1000)));
    }
    assertThat(split.jobs()).hasSizeGreaterThan(1);
  }

  @Test
  void aTableSparesWorkAndOnlyInItsOwnGame() {
    Position misere = TestGames.parse("misere 5x5");
    Solver first = Solver.create();
    long nodes = first.solveWinner(misere, Budget.unlimited()).nodes();
    byte[] table = first.exportTable(misere);
    Solver second = Solver.create();
    assertThat(second.importTable(TestGames.parse("normal 5x5"), table)).isFalse();
    assertThat(second.importTable(TestGames.parse("misere 5x5 #/. white"), table)).isFalse();
    assertThat(second.importTable(misere, Arrays.copyOf(table, table.length - 24))).isFalse();
    assertThat(second.importTable(misere, new byte[0])).isFalse();
    table[30] ^= 1;
    assertThat(second.importTable(misere, table)).isFalse();
    table[30] ^= 1;
    assertThat(second.importTable(misere, table)).isTrue();
    assertThat(second.solveWinner(misere, Budget.unlimited()).nodes()).isLessThan(nodes / 100);
  }

  @Test
  void anAnswerFromAnotherSolveIsRefused() {
    JobAnswer answer = run(SplitSolve.of(TestGames.parse("normal 4x4")).jobs().get(0), 10);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SplitSolve.of(TestGames.parse("misere 4x4")).add(answer))
        .withMessageContaining("normal 4x4");
  }

  @Test
  void anAnswerThatIsCutShortOrChangedDoesNotRead() {
    String text = run(SplitSolve.of(TestGames.parse("misere 4x3")).jobs().get(0), 9999).toText();
    for (int length = 0; length < text.length() - 1; length++) {
      assertThat(JobAnswer.read(text.substring(0, length), TestGames.VARIANTS)).isEmpty();
    }
    assertThat(JobAnswer.read(text.replace("\nno\n", "\nyes\n"), TestGames.VARIANTS)).isEmpty();
    assertThat(JobAnswer.read("\uFEFF" + text.replace("\n", "\r\n"), TestGames.VARIANTS))
        .isPresent();
  }
}
