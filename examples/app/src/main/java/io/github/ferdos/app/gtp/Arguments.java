package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.gtp.Server.SYNTAX_ERROR;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.NotationException;
import java.time.Duration;

/** Reads the arguments of GTP commands. Each method throws a syntax error for a wrong one. */
final class Arguments {
  private Arguments() {}

  static Colour colour(String word) {
    try {
      return Colour.parse(word);
    } catch (NotationException e) {
      throw new IllegalArgumentException(SYNTAX_ERROR, e);
    }
  }

  static Cell cell(String word) {
    return Vertices.cell(word).orElseThrow(() -> new IllegalArgumentException(SYNTAX_ERROR));
  }

  static double number(String word) {
    Double number = Doubles.tryParse(word);
    if (number == null || !Double.isFinite(number)) {
      throw new IllegalArgumentException(SYNTAX_ERROR);
    }
    return number;
  }

  static int count(String word) {
    return Ints.saturatedCast((long) Math.ceil(notNegative(word)));
  }

  /** GTP has only whole seconds, but a fraction can mean nothing else. */
  static Duration seconds(String word) {
    return Duration.ofNanos(Math.round(notNegative(word) * 1e9));
  }

  private static double notNegative(String word) {
    double number = number(word);
    checkArgument(number >= 0, SYNTAX_ERROR);
    return number;
  }
}
