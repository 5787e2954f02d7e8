package io.github.ferdos.app.view;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Results as the commands and the page give them in JSON. The records' components are the keys. */
public final class Json {
  private Json() {}

  /** Returns {@code win}, {@code loss} or {@code draw}, for the mover, if the move is proved. */
  public static @Nullable String proof(RatedMove rated) {
    String result = rated.score() > 0 ? "win" : rated.score() < 0 ? "loss" : "draw";
    return rated.value().isKnown() ? result : null;
  }

  /** What the tree search thinks of a position and its moves. */
  public record AnalysisView(double score, List<String> line, long steps, List<Rated> moves) {
    public record Rated(
        String move, double score, long visits, @Nullable String proved, boolean guess) {}

    /** Takes a way to write moves that follow one another from a position. */
    public static AnalysisView of(
        Analysis analysis, BiFunction<Position, List<Move>, List<String>> notations) {
      Position position = analysis.position();
      List<Rated> moves = new ArrayList<>();
      for (RatedMove rated : analysis.moves()) {
        String move = notations.apply(position, List.of(rated.move())).get(0);
        moves.add(new Rated(move, rated.score(), rated.visits(), proof(rated), rated.isGuess()));
      }
      return new AnalysisView(
          analysis.score(), notations.apply(position, analysis.line()), analysis.steps(), moves);
    }
  }

  /**
   * A solver's value.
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

  /** A game, finished or not. */
  public record GameSummary(
      String variant, String size, List<String> moves, @Nullable String winner, String position) {

    public static GameSummary of(GameRecord game) {
      Position position = game.position();
      return new GameSummary(
          position.ruleset().toString(),
          position.board().size().toString(),
          position.notations(),
          GameText.winner(game).orElse(null),
          position.toString());
    }
  }
}
