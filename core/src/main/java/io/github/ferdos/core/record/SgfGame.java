package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the header of an SGF game means: its rules, size, names and result. */
final class SgfGame {
  private static final Size SGF_DEFAULT_SIZE = Size.of(19);
  private static final Pattern RESULT =
      Pattern.compile("0|draw|jigo|(w|b|white|black) ?\\+ ?(.*)", Pattern.DOTALL);

  private static final Pattern SCORE = Pattern.compile("\\d++(?:[.,]\\d++)?");

  /** The other games that SGF has a number for and that a variant can be. */
  private static final Map<String, String> OTHER_GAMES = Map.of("2", "othello", "11", "hex");

  /** The values that say something, from anywhere on the main line. */
  private final SetMultimap<String, String> header = LinkedHashMultimap.create();

  private SgfGame(List<Node> line) {
    for (Node node : line) {
      for (Property property : node.properties()) {
        if (Property.HEADER.contains(property.name()) || property.name().equals("GM")) {
          header.put(property.name(), Text.SPACE.trimFrom(property.text()));
          header.remove(property.name(), "");
        }
      }
    }
  }

  static GameRecord read(Node root, Defaults defaults) {
    List<Node> nodes = root.mainLine();
    SgfGame game = new SgfGame(nodes);
    Ruleset ruleset = game.ruleset(defaults);
    MainLine line = new MainLine(nodes, ruleset, game.size(defaults, ruleset));
    // In our own records, a property stands on the position that a program chose for it.
    if (!game.first("AP").startsWith("Ferdos:")) {
      line.gatherGameInfo();
    }
    game.only("RU")
        .filter(rules -> !isOurs(rules))
        .ifPresent(rules -> line.addToRoot(Property.of(Sgf.OTHER_RULES, rules)));
    return game.withResult(line)
        .withPlayer(Colour.WHITE, game.all("PW", ", "))
        .withPlayer(Colour.BLACK, game.all("PB", ", "))
        .withName(game.all("GN", ", "))
        .withComment(game.all("GC", "\n\n"));
  }

  private static boolean isOurs(String rules) {
    return Text.fold(rules).startsWith(Sgf.RULES_PREFIX);
  }

  /** GM[1] is Go, which is what an editor writes whatever is played on its board. */
  private Ruleset ruleset(Defaults defaults) {
    String rules = only("RU").orElse("");
    if (isOurs(rules)) {
      return defaults.variants().get(rules.substring(Sgf.RULES_PREFIX.length()));
    }
    String game = first("GM");
    if (defaults.forAnyGame() || game.isEmpty() || game.equals("1")) {
      return defaults.ruleset();
    }
    if (game.equals("4")) {
      return defaults.variants().get(Sgf.FIVE_IN_A_ROW);
    }
    Ruleset given = defaults.given();
    if (given == null || !given.variant().id().equals(OTHER_GAMES.get(game))) {
      throw new IllegalArgumentException(
          "GM[%s] marks a record of another game; to read it all the same, name a variant"
              .formatted(Text.quote(game).replace("\"", "")));
    }
    return given;
  }

  private Size size(Defaults defaults, Ruleset ruleset) {
    Size usual =
        first("GM").equals("4") && Sgf.isFiveInARow(ruleset)
            ? ruleset.variant().defaultSize()
            : SGF_DEFAULT_SIZE;
    Optional<String> sides = only("SZ");
    try {
      return sides.map(text -> Size.parse(text.replace(':', 'x'))).orElse(defaults.sizeOr(usual));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "SZ: %s is not a size; write SZ[5] or SZ[7:5], with each side from 2 to 25"
              .formatted(Text.quote(sides.orElseThrow())),
          e);
    }
  }

  /** A result that says more than a record's own, such as a score or "Void", stays as worded. */
  private GameRecord withResult(MainLine line) {
    String claim = only("RE").orElse("");
    Matcher result = RESULT.matcher(Text.fold(claim));
    if (!result.matches()) {
      return keeping(claim, line);
    }
    Optional<Colour> winner = Optional.ofNullable(result.group(1)).map(Colour::parse);
    Position end = line.position();
    if (end.isOver()) {
      checkArgument(
          winner.equals(end.winner()),
          "the result is given as %s, but under %s rules the moves end in \"%s\"",
          Text.quote(claim),
          end.ruleset(),
          end.outcome().orElseThrow());
      return keeping(winner.isEmpty() || result.group(2).isEmpty() ? "" : claim, line);
    }
    if (winner.isEmpty()) {
      return GameRecord.of(line.tree()).withAgreedDraw();
    }
    Colour loser = winner.get().opposite();
    if (SCORE.matcher(result.group(2)).matches()) {
      // A referee that knows only scores stores a forfeit so.
      line.addToRoot(Property.of("RE", claim));
      String reason = line.takeForfeitReason();
      return GameRecord.forfeited(line.tree(), loser, reason);
    }
    return switch (result.group(2)) {
      case "r", "resign", "resignation" -> GameRecord.of(line.tree()).withResignation(loser);
      case "t", "time" -> GameRecord.of(line.tree()).withLossOnTime(loser);
      case "f", "forfeit" -> {
        String reason = line.takeForfeitReason();
        yield GameRecord.of(line.tree()).withForfeit(loser, reason);
      }
      default ->
          throw new IllegalArgumentException(
              ("the result is given as %s, but the game is not over after move %s;"
                      + " only +R (resignation), +F (forfeit), +T (time) or a score wins it early")
                  .formatted(Text.quote(claim), end.ply()));
    };
  }

  private static GameRecord keeping(String result, MainLine line) {
    if (!result.isEmpty()) {
      line.addToRoot(Property.of("RE", result));
    }
    return GameRecord.of(line.tree());
  }

  private String all(String name, String separator) {
    return String.join(separator, header.get(name));
  }

  private String first(String name) {
    return header.get(name).stream().findFirst().orElse("");
  }

  /** Returns a value on which the game depends, and which must therefore be beyond doubt. */
  private Optional<String> only(String name) {
    List<String> values = List.copyOf(header.get(name));
    if (values.size() > 1) {
      throw new IllegalArgumentException(
          "%s is given as both %s and %s"
              .formatted(name, Text.quote(values.get(0)), Text.quote(values.get(1))));
    }
    return values.stream().findFirst();
  }
}
