package io.github.ferdos.ai.split;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds who wins from the answers to {@link Job}s, and says which jobs it needs next. It searches
 * nothing itself, and the answers are its whole state: to resume, add them to a new one. They may
 * come in any order, late, twice or never. Not thread-safe.
 */
public final class SplitSolve {
  private final Position position;

  /** The question whether the side to move wins, and whether the other does. */
  private final SplitTree moverWins;

  private final SplitTree otherWins;
  private final boolean canDraw;
  private @Nullable List<Job> jobs;

  private SplitSolve(Position position) {
    this.position = position;
    moverWins = new SplitTree(position, position.toMove());
    otherWins = new SplitTree(position, position.toMove().opposite());
    canDraw = position.isOver() || Games.knowledge(position).canDraw();
  }

  /** Starts a solve that has no answers yet. */
  public static SplitSolve of(Position position) {
    return new SplitSolve(position);
  }

  /**
   * Takes in an answer, which it trusts.
   *
   * @throws IllegalArgumentException if the answer is from another solve or other rules, or
   *     contradicts one
   */
  public void add(JobAnswer answer) {
    Job job = answer.job();
    checkArgument(job.root().equals(position), "it is from another solve, of \"%s\"", job.root());
    Job.checkRules(Job.fingerprint(job.root()), position);
    jobs = null;
    SplitTree tree = job.side() == position.toMove() ? moverWins : otherWins;
    answer.proved.forEach(tree::know);
    if (answer.guess != null) {
      tree.guess(job.position(), answer.guess);
    }
  }

  /**
   * Returns the jobs that the result needs next, which may all run at once: a likely move for the
   * side that seems to win, and every reply for the other. There are none once it is settled.
   */
  public List<Job> jobs() {
    if (jobs == null) {
      List<Job> forMover = jobsOf(moverWins);
      List<Job> forOther = canDraw ? jobsOf(otherWins) : List.of();
      // A win for one side spares the question about the other, so the likelier goes first.
      boolean otherFirst = forMover.isEmpty() || (moverWins.moverTrails() && !forOther.isEmpty());
      jobs = provedWinner().isPresent() ? List.of() : otherFirst ? forOther : forMover;
    }
    return jobs;
  }

  private List<Job> jobsOf(SplitTree tree) {
    return tree.next(position).stream()
        .map(at -> new Job(position, at, tree.side, Budget.unlimited()))
        .toList();
  }

  private Optional<Colour> provedWinner() {
    if (!canDraw) {
      return Optional.ofNullable(moverWins.root.prevails);
    }
    return Stream.of(moverWins, otherWins)
        .filter(tree -> tree.root.prevails == tree.side)
        .map(tree -> tree.side)
        .findAny();
  }

  /** Returns whether a win or a draw has been proved. */
  public boolean isSettled() {
    return jobs().isEmpty();
  }

  /** Returns the side that wins, or nothing for a draw or an unknown result. */
  public Optional<Colour> winner() {
    return isSettled() ? provedWinner() : Optional.empty();
  }

  /** Returns {@code white wins}, {@code black wins}, {@code draw} or {@code unknown}. */
  @Override
  public String toString() {
    return winner().map(side -> side + " wins").orElse(isSettled() ? "draw" : "unknown");
  }
}
