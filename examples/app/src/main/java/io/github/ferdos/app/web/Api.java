package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Map.entry;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.Tactics;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.app.web.BoardServer.Settings;
import io.github.ferdos.classics.Classics;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.picture.Picture;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.GameView;
import io.github.ferdos.core.record.RecordReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The routes. Each is a function of its request alone, and takes its game on one line. */
record Api(Settings settings, Searches searches) {

  Map<String, Function<Request, Reply>> routes() {
    Budget move = settings.playerBudget();
    Budget lengthy = settings.longBudget();
    return Map.ofEntries(
        entry("/api/list", request -> Reply.json(menu())),
        entry("/api/show", this::show),
        entry(
            "/api/picture",
            request -> Reply.text("image/svg+xml", Picture.of(game(request)).toSvg())),
        entry("/api/move", this::move),
        entry("/api/swap", this::swap),
        entry("/api/study", request -> search("a study", request, lengthy, Advice::study)),
        entry("/api/openings", this::openings),
        entry("/api/solve", this::solve),
        entry("/api/hint", request -> search("a hint", request, move, Advice::hint)),
        entry("/api/analyse", request -> search("an analysis", request, move, Advice::analysis)),
        entry("/api/review", request -> search("a review", request, lengthy, Advice::review)),
        entry("/api/puzzle", this::puzzle),
        entry("/api/load", request -> Reply.json(Upload.read(request, settings.variants()))),
        entry("/api/save", this::save),
        entry(Request.SAVE_TREE, this::saveTree));
  }

  /** The library's view, and what ends the game at once. */
  private Reply show(Request request) {
    Position game = game(request);
    return Reply.json(
        new Json()
            .putAll(GameView.of(game))
            .put("wins", Tactics.wins(game))
            .put("losses", Tactics.losses(game))
            .put("threats", Tactics.mustBlock(game)));
  }

  private Reply move(Request request) {
    Position game = game(request);
    int opening = request.number("swap", 0, Integer.MAX_VALUE).orElse(0) - game.ply();
    Move move =
        ask(
            request,
            game,
            (player, budget) ->
                opening > 0
                    ? player.chooseOpening(game, opening, budget)
                    : player.choose(game, budget));
    checkState(
        game.legalMoves().contains(move),
        "%s chose %s, which is not legal",
        request.required("player"),
        move);
    return Reply.json(Json.of("move", game.notation(move)));
  }

  private Reply swap(Request request) {
    Position game = game(request);
    Colour first = game.start().toMove();
    boolean swaps = ask(request, game, (player, budget) -> player.swaps(game, first, budget));
    return Reply.json(Json.of("swaps", swaps));
  }

  private <T> T ask(Request request, Position game, BiFunction<Strategy, Budget, T> question) {
    String player = request.required("player");
    // An address can come from anyone, and options would let it choose threads and memory.
    checkArgument(
        player.matches("[^:]*|level:strength=\\d+"),
        "the browser takes a player's id alone, with no options but a level's strength");
    checkArgument(!game.isOver(), "the game is over, so there is no move");
    return searches.run(
        "the player \"%s\" on %s".formatted(player, game.ruleset()),
        settings.playerBudget(),
        budget -> {
          try (Strategy strategy = settings.players().create(player)) {
            return question.apply(strategy, budget);
          }
        });
  }

  private Reply openings(Request request) {
    int plies = request.number("plies", 1, 8).orElse(2);
    return search(
        "a search for openings",
        request,
        settings.solverBudget(),
        (game, budget) -> Advice.openings(game, plies, budget));
  }

  private Reply solve(Request request) {
    Optional<Integer> within = request.number("within", 0, Integer.MAX_VALUE);
    return search(
        "the solver",
        request,
        settings.solverBudget(),
        (game, budget) ->
            within.isEmpty()
                ? Advice.solution(game, budget)
                : Advice.solutionWithin(game, within.get(), budget));
  }

  private Reply puzzle(Request request) {
    int level = request.number("level", 1, 5).orElse(2);
    Budget budget = settings.longBudget();
    return search(
        "a search for a puzzle",
        request,
        request.number("seed", 0, Integer.MAX_VALUE).map(budget::withSeed).orElse(budget),
        (game, limited) -> Advice.puzzle(game, level, limited));
  }

  private Reply search(
      String name, Request request, Budget budget, BiFunction<Position, Budget, Json> search) {
    Position game = game(request);
    return Reply.json(
        searches.run(
            name + " on " + game.ruleset(), budget, limited -> search.apply(game, limited)));
  }

  private Reply save(Request request) {
    Position game = game(request);
    // Some clients put a filler such as {} in every POST, and that is no record.
    GameRecord record =
        RecordReader.isSgf(request.body())
            ? RecordReader.of(settings.variants()).read(request.body())
            : GameRecord.of(game);
    return sgf(Variations.withMainLine(record, game), request);
  }

  private Reply saveTree(Request request) {
    String json = new String(request.body(), UTF_8);
    return sgf(Variations.merge(json, game(request), settings.variants()), request);
  }

  private static Reply sgf(GameRecord unnamed, Request request) {
    GameRecord record = unnamed;
    for (Colour side : Colour.values()) {
      record =
          record.withPlayer(side, request.optional(side.toString()).orElse(record.player(side)));
    }
    return Reply.text("application/x-go-sgf", record.toSgf());
  }

  private Position game(Request request) {
    return Position.parse(request.required("game"), settings.variants());
  }

  /** Returns the game to open with, and what there is to choose from. */
  private Json menu() {
    List<Variant> classicsLast =
        settings.variants().all().stream().sorted(comparing(Classics::contains)).toList();
    return Json.of("game", settings.start())
        .put("variants", items(classicsLast, Api::variantItem))
        .put("players", items(settings.players().all(), Api::item));
  }

  /** Leaves out what a plug-in fails on, so that it hides nothing else. */
  private static <P> List<Object> items(List<P> plugins, Function<P, ?> describe) {
    List<Object> items = new ArrayList<>();
    for (P plugin : plugins) {
      try {
        items.add(describe.apply(plugin));
      } catch (RuntimeException | LinkageError ignored) {
        // The others are still offered.
      }
    }
    return items;
  }

  private static Json item(Plugin plugin) {
    return Json.of("id", plugin.id()).put("description", plugin.description());
  }

  /** The sides are those of some square boards: the usual odd ones, or else even ones. */
  private static Json variantItem(Variant variant) {
    Function<Integer, Integer> tried =
        side -> Ruleset.of(variant).start(Size.of(side)).board().size().rows();
    List<Object> odd = items(List.of(5, 7, 9, 13, 19), tried);
    return item(variant)
        .put("size", variant.defaultSize().toString())
        .put("sides", odd.isEmpty() ? items(List.of(4, 6, 8, 10, 12), tried) : odd)
        .put("options", variant.options().stream().map(Api::optionItem).toList());
  }

  private static Json optionItem(Option<?> option) {
    return Json.of("name", option.name())
        .put("value", String.valueOf(option.defaultValue()))
        .put("description", option.toString());
  }
}
