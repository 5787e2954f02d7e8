package io.github.ferdos.ai.proof;

import io.github.ferdos.ai.model.Crew;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.ai.model.Verdict;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about the moves of one position. When a question proves hard, more threads
 * search it too; they share the table, and the first to finish answers.
 */
final class Prover {
  /** The budget is polled once in this many nodes. */
  private static final int BATCH = 32;

  /** A question is hard after this many batches. */
  private static final int BATCHES_ALONE = 64;

  private final Position position;
  private final Table table;
  private final int threads;
  private final IntUnaryOperator claim;
  private final @Nullable Claims claims;
  private final Search search;
  private final AtomicLong helperNodes = new AtomicLong();
  private Question question = new Question(0, 0);

  Prover(Position position, Table table, int threads, IntUnaryOperator claim) {
    this.position = position;
    this.table = table;
    this.threads = threads;
    this.claim = claim;
    this.claims = threads > 1 ? new Claims() : null;

    search = new Search(State.of(position), table, () -> question.lead(), claims);
  }

  /** Says whether the side to move reaches a score by this move; open if the budget ran out. */
  Verdict after(Move move, int target) {
    question = new Question(Cursor.encode(move), target);
    Verdict verdict;
    try {
      verdict = search.after(question.move, target);
    } finally {
      question.crew.close();
    }
    return verdict == Verdict.OPEN ? question.helperVerdict : verdict;
  }

  long nodes() {
    return search.nodes() + helperNodes.get();
  }

  private final class Question {
    final Crew crew = new Crew();
    final int move;
    final int target;
    volatile Verdict helperVerdict = Verdict.OPEN;
    long batches;

    Question(int move, int target) {
      this.move = move;
      this.target = target;
    }

    int lead() {
      if (++batches == BATCHES_ALONE) {
        for (int i = 1; i < threads; i++) {
          crew.start(this::help);
        }
      }
      return refill();
    }

    private int refill() {
      return crew.isDismissed() ? 0 : claim.applyAsInt(BATCH);
    }

    private void help() {

      Search helper = new Search(State.of(position), table, this::refill, claims);
      Verdict verdict = helper.after(move, target);
      helperNodes.addAndGet(helper.nodes());
      if (verdict != Verdict.OPEN) {
        helperVerdict = verdict;
        crew.dismiss();
      }
    }
  }
}
