package io.github.ferdos.core.notation;

import com.google.common.base.CharMatcher;
import io.github.ferdos.core.internal.Text;
import java.util.List;

/**
 * Tells spaces that only lay a diagram out from spaces that may be its empty cells. Only a row that
 * is written out in full, with dots, shows which is meant.
 *
 * <pre>
 *   layout    in doubt   in doubt
 *   X . O     X . O      X O
 *   . X         X         X
 *   O X O     O          O
 * </pre>
 */
final class Spacing {
  private static final CharMatcher SIGN = CharMatcher.anyOf("xXoO0.#");

  /** The spaces that can be seen. A tab is a spreadsheet's, or a margin. */
  private static final CharMatcher SPACE = CharMatcher.whitespace().and(CharMatcher.isNot('\t'));

  private static final CharMatcher UNSEEN = Text.SPACE.and(CharMatcher.whitespace().negate());

  private Spacing() {}

  static boolean isInDoubt(String diagram) {
    List<String> rows = Diagram.ROWS.splitToList(UNSEEN.removeFrom(diagram));
    int width = rows.stream().mapToInt(SIGN::countIn).max().orElse(0);
    List<String> models =
        rows.stream()
            .filter(row -> SIGN.countIn(row) == width && row.contains(".") && isSpaced(row))
            .map(Spacing::layout)
            .toList();
    return rows.stream()
        .filter(Spacing::isSpaced)
        .anyMatch(
            row ->
                SIGN.countIn(row) == width
                    ? models.isEmpty()
                    : models.stream().noneMatch(model -> model.startsWith(layout(row))));
  }

  private static boolean isSpaced(String row) {
    return SPACE.matchesAnyOf(SIGN.negate().trimTrailingFrom(row));
  }

  /** Returns where a row's cells stand, as a star for each. */
  private static String layout(String row) {
    return SIGN.replaceFrom(SIGN.negate().replaceFrom(row, ' '), '*').stripTrailing();
  }
}
