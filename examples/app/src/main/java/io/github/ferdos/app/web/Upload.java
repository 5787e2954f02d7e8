package io.github.ferdos.app.web;

import static io.github.ferdos.app.view.GameText.side;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.GameView;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game of a pasted text or a file, with what its record says of it. The names are JSON keys.
 *
 * @param number which game it is: the one asked for, or else the first that can be read
 * @param games how many games the text holds
 * @param titles a line for each of them
 * @param notes one for the start, and one for each move
 * @param tree the moves with their {@link Variations}
 * @param cut whether the record has more moves than the tree
 * @param sgf the game's whole record, which saving takes back
 */
record Upload(
    String game,
    @Nullable String white,
    @Nullable String black,
    int number,
    int games,
    List<String> titles,
    String name,
    String comment,
    @Nullable String warning,
    List<MoveNote> notes,
    List<Variations.TreeMove> tree,
    boolean cut,
    @Nullable Result result,
    String sgf) {

  /** A comment, and a judgement such as {@code ?}. Either may be empty. */
  record MoveNote(String comment, String judgement) {}

  record Result(String winner, @Nullable String reason) {
    static @Nullable Result of(GameRecord game) {
      GameView view = GameView.of(game);
      return view.winner == null ? null : new Result(view.winner, view.reason);
    }
  }

  /**
   * Reads a request's body. Its query picks a game, and says what to assume if the body doesn't.
   */
  static Upload read(Request request, Variants variants) {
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
    List<Variations.TreeMove> tree = Variations.list(chosen);
    return new Upload(
        chosen.position().toString(),
        Strings.emptyToNull(chosen.player(Colour.WHITE)),
        Strings.emptyToNull(chosen.player(Colour.BLACK)),
        number,
        titles.size(),
        titles,
        chosen.name(),
        chosen.comment(),
        GameText.otherRules(chosen).orElse(null),
        notes(chosen),
        tree.stream().limit(Variations.MAX_MOVES).toList(),
        tree.size() > Variations.MAX_MOVES,
        Result.of(chosen),
        chosen.toSgf());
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

  private static List<MoveNote> notes(GameRecord game) {
    List<MoveNote> backwards =
        Stream.iterate(game.position(), Position::undo)
            .limit(game.position().ply() + 1L)
            .map(game::note)
            .map(n -> new MoveNote(n.comment(), n.judgement().map(Judgement::symbol).orElse("")))
            .toList();
    return Lists.reverse(backwards);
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
