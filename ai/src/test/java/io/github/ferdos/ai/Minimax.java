package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The solver's plain twin: every move of every position, with no pruning and no symmetry. */
final class Minimax {
  private record Key(Board board, Colour toMove, List<Move> moves) {}

  private final Map<Key, Value> known = new HashMap<>();

  Value value(Position position) {
    if (position.isOver()) {
      return position.winner().map(w -> Value.win(w, OptionalInt.of(0))).orElse(Value.DRAW);
    }
    Key key = new Key(position.board(), position.toMove(), List.copyOf(position.legalMoves()));
    if (!known.containsKey(key)) {
      Comparator<Value> liking = Comparator.comparingInt(value -> liking(value, position.toMove()));
      known.put(key, moves(position).values().stream().max(liking).orElseThrow());
    }
    return known.get(key);
  }

  Map<Move, Value> moves(Position position) {
    Map<Move, Value> values = new LinkedHashMap<>();
    for (Move move : position.legalMoves()) {
      Value after = value(position.play(move));
      OptionalInt plies = OptionalInt.of(after.plies().orElse(0) + 1);
      values.put(move, after.winner().map(winner -> Value.win(winner, plies)).orElse(after));
    }
    return values;
  }

  private static int liking(Value value, Colour side) {
    int sign = value.winner().map(winner -> winner == side ? 1 : -1).orElse(0);
    return sign * (1000 - value.plies().orElse(0));
  }
}
