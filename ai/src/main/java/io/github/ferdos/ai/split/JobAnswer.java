package io.github.ferdos.ai.split;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Job} found. Every later release reads its text. Immutable and thread-safe. */
public final class JobAnswer {
  /** Whether the job's side wins its position, or some that follow it. */
  final Map<Position, Boolean> proved;

  /** If the budget ran out: the expected result for White, from -100 to 100. It proves nothing. */
  final @Nullable Integer guess;

  private final Job job;
  private final long nodes;
  private final Duration time;

  JobAnswer(
      Job job, Map<Position, Boolean> proved, @Nullable Integer guess, long nodes, Duration time) {
    this.job = job;
    this.proved = ImmutableMap.copyOf(proved);
    this.guess = guess;
    this.nodes = nodes;
    this.time = time;
  }

  /**
   * Reads what {@link #toText} wrote, or returns nothing if the text is cut short or damaged.
   *
   * @throws IllegalArgumentException as {@link Job#read} does
   */
  public static Optional<JobAnswer> read(String text, Variants variants) {
    return Fields.read("answer", text).map(fields -> of(fields, Job.of(fields, variants)));
  }

  private static JobAnswer of(Fields fields, Job job) {
    Position position = job.position();
    Map<Position, Boolean> proved = new LinkedHashMap<>();
    fields.all("yes").forEach(moves -> proved.put(position.play(moves), true));
    fields.all("no").forEach(moves -> proved.put(position.play(moves), false));
    Integer guess =
        proved.containsKey(position) ? null : Ints.saturatedCast(fields.number("guess"));
    Duration time = Duration.ofMillis(fields.number("took"));
    return new JobAnswer(job, proved, guess, fields.number("nodes"), time);
  }

  /** Returns the job that was done. */
  public Job job() {
    return job;
  }

  /** Returns whether the job's question was settled within the budget. */
  public boolean isSettled() {
    return guess == null;
  }

  /** Returns the solver's nodes, and the steps that any guess took. */
  public long nodes() {
    return nodes;
  }

  /** Returns the answer as some lines of text. */
  public String toText() {
    Position position = job.position();
    Fields fields = job.fields("answer").add("nodes", nodes).add("took", time.toMillis());
    proved.forEach((at, wins) -> fields.add(wins ? "yes" : "no", Job.line(position, at)));
    return (guess == null ? fields : fields.add("guess", guess)).toString();
  }

  /** Returns the job's question, and then {@code yes}, {@code no} or {@code unknown}. */
  @Override
  public String toString() {
    Boolean wins = proved.get(job.position());
    return job + " " + (wins == null ? "unknown" : wins ? "yes" : "no");
  }
}
