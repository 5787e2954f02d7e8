package io.github.ferdos.ai;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The solver's plain twin: every move of every position, with no pruning and no symmetry. */
final class Minimax {
  private record Key(Board board, Colour toMove, List<Move> moves, int pliesLeft) {}

  private final Map<Key, Value> known = new HashMap<>();

  Value value(Position position) {
    if (position.isOver()) {
      return position.winner().map(w -> Value.win(w, OptionalInt.of(0))).orElse(Value.DRAW);
    }
    Key key =
        new Key(
            position.board(),
            position.toMove(),
            List.copyOf(position.legalMoves()),
            position.pliesLeft());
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
