package io.github.ferdos.core.record;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.internal.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Games as people type them. A line that opens with a variant and a size starts a game, and any
 * other line holds more moves.
 */
final class PlainGames extends AbstractIterator<GameRecord> {
  private static final Splitter LINES =
      Splitter.onPattern("\\R").trimResults(Text.SPACE).omitEmptyStrings();
  private static final Pattern VARIANT_AND_SIZE =
      Pattern.compile("(?![a-zA-Z]\\d+\\b|\\d+\\b)[^\\s\\h]++\\h++\\d++(?:[xX×]\\d++)?(?:\\h|$)");

  private final PeekingIterator<String> lines;
  private final Defaults defaults;

  PlainGames(String text, Defaults defaults) {
    this.lines =
        Iterators.peekingIterator(
            Iterators.filter(LINES.split(text).iterator(), line -> !line.startsWith("#")));
    this.defaults = defaults;
  }

  @Override
  protected @Nullable GameRecord computeNext() {
    if (!lines.hasNext()) {
      return endOfData();
    }
    Position position = atNewGame() ? Position.parse(nextLine(), defaults.variants()) : start();
    while (lines.hasNext() && !atNewGame()) {
      position = position.play(nextLine());
    }
    return GameRecord.of(position);
  }

  private String nextLine() {
    return requireNonNull(lines.next());
  }

  private boolean atNewGame() {
    return VARIANT_AND_SIZE.matcher(lines.peek()).lookingAt();
  }

  private Position start() {
    Ruleset ruleset = defaults.ruleset();
    return ruleset.start(defaults.sizeOr(ruleset.variant().defaultSize()));
  }
}
