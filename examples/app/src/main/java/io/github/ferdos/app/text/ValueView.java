package io.github.ferdos.app.text;

import io.github.ferdos.ai.Value;
import org.jspecify.annotations.Nullable;

/**
 * A solver's value as JSON gives it. The names are keys.
 *
 * @param winner {@code white}, {@code black}, {@code draw} or {@code unknown}
 */
public record ValueView(String winner, @Nullable Integer plies) {
  public static ValueView of(Value value) {
    return new ValueView(
        value.winner().map(Object::toString).orElse(value.isDraw() ? "draw" : "unknown"),
        value.plies().isPresent() ? value.plies().getAsInt() : null);
  }
}
