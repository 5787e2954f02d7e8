package org.example.host;

import com.google.gson.Gson;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.NotationException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.GameView;
import io.github.ferdos.core.record.RecordReader;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;

/** Games in which a person has White and a computer Black. Every answer is JSON. Thread-safe. */
final class Service {
  private static final Gson GSON = new Gson();

  final Variants variants = Variants.load();
  final Strategies players = Strategies.load();

  /** Each game as SGF, by its id. A database would hold just this. */
  private final Map<String, String> stored = new ConcurrentHashMap<>();

  private final Executor thinkers;

  Service(Executor thinkers) {
    this.thinkers = thinkers;
  }

  String start(String id, String position, String opponent) {
    GameRecord game = GameRecord.of(Position.parse(position, variants));
    stored.put(id, game.withPlayer(Colour.BLACK, opponent).toSgf());
    return show(id);
  }

  String show(String id) {
    return GSON.toJson(GameView.of(read(stored.get(id))));
  }

  String move(String id, String text) {
    GameRecord seen = read(stored.get(id));
    if (isComputersTurn(seen)) {
      return refusal("not-your-turn", "It is not your turn.");
    }
    try {
      GameRecord next = seen.play(seen.position().parseMove(text));
      return change(id, game -> game.equals(seen) ? next : game);
    } catch (IllegalMoveException e) {
      return refusal(e.code(), e.explanation());
    } catch (NotationException e) {
      return refusal("not-a-move", "Write a move such as c3.");
    }
  }

  String resign(String id) {
    return change(id, game -> game.isOver() ? game : game.withResignation(Colour.WHITE));
  }

  /** Plays the computer's turn on another thread. Any other change to the game cancels it. */
  CompletableFuture<String> reply(String id, Budget budget) {
    String sgf = stored.get(id);
    Budget cancellable = budget.withCancellation(() -> !sgf.equals(stored.get(id)));
    return CompletableFuture.supplyAsync(
        () -> {
          GameRecord game = read(sgf);
          try (Strategy computer = players.create(game.player(Colour.BLACK))) {
            while (isComputersTurn(game)) {
              game = game.play(computer.choose(game.position(), cancellable));
            }
          }
          stored.replace(id, sgf, game.toSgf());
          return show(id);
        },
        thinkers);
  }

  private static boolean isComputersTurn(GameRecord game) {
    return !game.isOver() && game.position().toMove() == Colour.BLACK;
  }

  private String change(String id, UnaryOperator<GameRecord> edit) {
    stored.compute(id, (same, sgf) -> edit.apply(read(sgf)).toSgf());
    return show(id);
  }

  private GameRecord read(String sgf) {
    return RecordReader.of(variants).read(Objects.requireNonNull(sgf, "no game has that id"));
  }

  private static String refusal(String code, String explanation) {
    return GSON.toJson(Map.of("refusal", code, "explanation", explanation));
  }
}
