package io.github.ferdos.app.text;

import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Value;
import org.jspecify.annotations.Nullable;

/**
 * A solver's value as JSON gives it. The names are keys.
 *
 * @param winner {@code white}, {@code black}, {@code draw}, {@code unknown} or {@code none}
 */
public record ValueView(String winner, @Nullable Integer plies) {
  /** Nobody forces a win within the plies that were asked about. */
  public static final ValueView NO_WIN = new ValueView("none", null);

  /** Takes the answer to who wins within some plies. */
  public static ValueView within(Solution solution) {
    return solution.isComplete() && solution.value().winner().isEmpty()
        ? NO_WIN
        : of(solution.value());
  }

  public static ValueView of(Value value) {
    return new ValueView(
        value.winner().map(Object::toString).orElse(value.isDraw() ? "draw" : "unknown"),
        value.plies().isPresent() ? value.plies().getAsInt() : null);
  }
}
