package io.github.ferdos.app.web;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.GameView;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A pasted text or a file, of which the page shows one game and lists the others. */
final class Upload {
  private Upload() {}

  /**
   * Reads a request's body. Its query says what to assume if the body doesn't, and may pick a game
   * in place of the first that can be read.
   */
  static Json read(Request request, Variants variants) {
    Optional<Integer> asked = request.number("number", 1, Integer.MAX_VALUE);
    List<String> titles = new ArrayList<>();
    RecordException firstFault = null;
    GameRecord chosen = null;
    int number = 0;
    var games = reader(request, variants).readEach(request.body()).iterator();
    while (games.hasNext()) {
      Supplier<GameRecord> next = games.next();
      boolean wanted = chosen == null && asked.map(n -> n == titles.size() + 1).orElse(true);
      try {
        titles.add(title(next.get()));
        if (wanted) {
          chosen = next.get();
          number = titles.size();
        }
      } catch (RecordException e) {
        titles.add("cannot be read");
        firstFault = wanted && firstFault == null ? e : firstFault;
      }
    }
    if (chosen == null) {
      throw firstFault != null
          ? firstFault
          : new IllegalArgumentException(
              "there is no game %s; the last is game %s"
                  .formatted(asked.orElseThrow(), titles.size()));
    }
    List<Json> tree = Variations.list(chosen);
    GameView view = GameView.of(chosen);
    Json result = Json.of("winner", view.winner).put("reason", view.reason);
    return Json.of("game", chosen.position())
        .put("white", Strings.emptyToNull(chosen.player(Colour.WHITE)))
        .put("black", Strings.emptyToNull(chosen.player(Colour.BLACK)))
        .put("number", number)
        .put("games", titles.size())
        .put("titles", titles)
        .put("name", chosen.name())
        .put("comment", chosen.comment())
        .put("warning", GameText.otherRules(chosen))
        .put("notes", notes(chosen))
        .put("tree", tree.stream().limit(Variations.MAX_MOVES).toList())
        .put("cut", tree.size() > Variations.MAX_MOVES)
        .put("result", view.winner == null ? null : result)
        .put("sgf", chosen.toSgf()); // Saving takes the whole record back.
  }

  private static String title(GameRecord game) {
    Position end = game.position();
    String players =
        Stream.of(Colour.WHITE, Colour.BLACK)
            .map(game::player)
            .map(name -> name.isEmpty() ? "?" : name)
            .collect(joining(" – "));
    String result = game.winner().map(side -> side + " wins").orElse("draw");
    return Stream.of(
            game.name(),
            players.equals("? – ?") ? end.ruleset() + " " + end.board().size() : players,
            game.isOver() ? result : "unfinished")
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }

  /** Returns a note for the start, and one for each move. */
  private static List<Json> notes(GameRecord game) {
    return Lists.reverse(
        Stream.iterate(game.position(), Position::undo)
            .limit(game.position().ply() + 1L)
            .map(at -> Variations.withNote(new Json(), game.note(at)))
            .toList());
  }

  private static RecordReader reader(Request request, Variants variants) {
    // The page always sends the variant on its board, which nobody chose for this record.
    RecordReader reader =
        RecordReader.of(variants)
            .withUsualRuleset(variants.get(request.optional("variant").orElse("normal")));
    reader = request.optional("size").map(Size::parse).map(reader::withDefaultSize).orElse(reader);
    return request
        .optional("toMove")
        .map(Colour::parse)
        .map(reader::withDefaultMover)
        .orElse(reader);
  }
}
