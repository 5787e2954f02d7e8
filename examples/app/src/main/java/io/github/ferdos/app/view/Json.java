package io.github.ferdos.app.view;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.record.GameRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object of JSON, as the commands print it and the page gets it. Its keys keep their order. An
 * empty {@code Optional} is null, and a move, a position or the like is its own text.
 */
public final class Json {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  /** Set up only if some JSON is written. */
  private static final class LazyGson {
    static final Gson GSON = create();

    private static Gson create() {
      JsonSerializer<Json> object = (json, type, gson) -> gson.serialize(json.values);
      JsonSerializer<Optional<?>> optional =
          (value, type, gson) -> gson.serialize(value.orElse(null));
      JsonSerializer<Object> text = (value, type, gson) -> new JsonPrimitive(value.toString());
      GsonBuilder builder = new GsonBuilder().serializeNulls().disableHtmlEscaping();
      Stream.of(Cell.class, Colour.class, Move.class, Position.class, Ruleset.class, Size.class)
          .forEach(type -> builder.registerTypeAdapter(type, text));
      return builder
          .registerTypeAdapter(Json.class, object)
          .registerTypeAdapter(Optional.class, optional)
          .create();
    }
  }

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  public static Json of(String key, @Nullable Object value) {
    return new Json().put(key, value);
  }

  /** Sets a key, and returns this object. */
  public Json put(String key, @Nullable Object value) {
    values.put(key, value);
    return this;
  }

  /** Sets the keys of another such object, or the fields of any other, and returns this one. */
  public Json putAll(Object other) {
    values.putAll(LazyGson.GSON.toJsonTree(other).getAsJsonObject().asMap());
    return this;
  }

  /** Returns the object on one line. */
  @Override
  public String toString() {
    // Gson escapes only the first 32 control codes, and a terminal obeys some of the others.
    return CONTROL
        .matcher(LazyGson.GSON.toJson(values))
        .replaceAll(code -> "\\\\u%04x".formatted((int) code.group().charAt(0)));
  }

  /** Returns a game, finished or not. */
  public static Json game(GameRecord game) {
    Position position = game.position();
    return of("variant", position.ruleset())
        .put("size", position.board().size())
        .put("moves", position.notations())
        .put("winner", game.isOver() ? winnerOrDraw(game.winner()) : null)
        .put("position", position);
  }

  /** Returns a search's opinion, given a way to write moves that follow one another. */
  public static Json analysis(Analysis analysis, Function<List<Move>, List<?>> notations) {
    Function<RatedMove, Json> rating =
        rated ->
            of("move", notations.apply(List.of(rated.move())).get(0))
                .put("score", rated.score())
                .put("visits", rated.visits())
                .put("proved", proof(rated))
                .put("guess", rated.isGuess());
    return of("score", analysis.score())
        .put("line", notations.apply(analysis.line()))
        .put("steps", analysis.steps())
        .put("moves", analysis.moves().stream().map(rating).toList());
  }

  /** Returns {@code win}, {@code loss} or {@code draw}, for the mover, if the move is proved. */
  public static Optional<String> proof(RatedMove rated) {
    String result = rated.score() > 0 ? "win" : rated.score() < 0 ? "loss" : "draw";
    return rated.value().isKnown() ? Optional.of(result) : Optional.empty();
  }

  /** Returns a review's verdict on a move, given a way to write that move and its alternatives. */
  public static Json verdict(ReviewedMove move, Function<Move, ?> notation) {
    return of("ply", move.ply())
        .put("move", notation.apply(move.move()))
        .put("mistake", move.isMistake())
        .put("proved", move.isProved())
        .put("better", move.better().map(Hint::move).map(notation))
        .put("longer", move.longerDefence().map(notation));
  }

  public static Json value(Value value) {
    return of("winner", winner(value)).put("plies", plies(value));
  }

  /** Returns the answer to who wins within some plies, which may be {@code none}. */
  public static Json within(Solution solution) {
    return hasNoWin(solution) ? of("winner", "none").put("plies", null) : value(solution.value());
  }

  /** Returns whether nobody forces a win within the plies that were asked about. */
  public static boolean hasNoWin(Solution solution) {
    return solution.isComplete() && solution.value().winner().isEmpty();
  }

  /** Returns {@code white}, {@code black}, {@code draw} or {@code unknown}. */
  public static String winner(Value value) {
    return value.isKnown() ? winnerOrDraw(value.winner()) : "unknown";
  }

  public static String winnerOrDraw(Optional<Colour> winner) {
    return winner.map(Colour::toString).orElse("draw");
  }

  public static Optional<Integer> plies(Value value) {
    return value.plies().stream().boxed().findAny();
  }

  /** Returns a figure to three decimals. */
  public static double rounded(double figure) {
    return Math.round(figure * 1000) / 1000.0;
  }
}
