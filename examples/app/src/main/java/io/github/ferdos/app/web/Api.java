package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.Map;
import java.util.function.Function;

/** The routes. Each is a function of its request alone, and takes its game on one line. */
final class Api {
  private final Settings settings;
  private final Searches searches;

  Api(Settings settings, Searches searches) {
    this.settings = settings;
    this.searches = searches;
  }

  Map<String, Function<Request, Reply>> routes() {
    return Map.of(
        "/api/list",
        request -> Reply.json(Menu.of(settings)),
        "/api/show",
        request -> Reply.json(GameView.of(game(request))),
        "/api/move",
        this::move,
        "/api/solve",
        this::solve,
        "/api/load",
        request -> Reply.json(Upload.read(request, settings.variants())),
        "/api/save",
        this::save);
  }

  private Reply move(Request request) {
    Position game = game(request);
    String player = request.required("player");
    // An address can come from anyone, and options would let it choose threads and memory.
    checkArgument(!player.contains(":"), "the browser takes a player's id alone, with no options");
    checkArgument(!game.isOver(), "the game is over, so there is no move");
    Move move =
        searches.run(
            settings.playerBudget(),
            budget -> {
              try (Strategy strategy = settings.players().create(player)) {
                return strategy.choose(game, budget);
              }
            });
    checkState(game.legalMoves().contains(move), "%s chose %s, which is not legal", player, move);
    return Reply.json(Map.of("move", game.notation(move)));
  }

  private Reply solve(Request request) {
    Position game = game(request);
    return Reply.json(
        SolutionView.of(
            searches.run(settings.solverBudget(), b -> Solver.create().analyse(game, b))));
  }

  private Reply save(Request request) {
    GameRecord record =
        GameRecord.of(game(request))
            .withPlayer(Colour.WHITE, request.optional("white").orElse(""))
            .withPlayer(Colour.BLACK, request.optional("black").orElse(""));
    return Reply.text("application/x-go-sgf", record.toSgf());
  }

  private Position game(Request request) {
    return Position.parse(request.required("game"), settings.variants());
  }
}
