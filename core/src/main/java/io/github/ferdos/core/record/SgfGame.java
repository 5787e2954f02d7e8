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
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the header of an SGF game means: its rules, size, names and result. */
final class SgfGame {
  private static final Size SGF_DEFAULT_SIZE = Size.of(19);
  private static final Pattern RESULT =
      Pattern.compile("0|draw|jigo|(w|b|white|black) ?\\+ ?(.*)", Pattern.DOTALL);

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
    List<Node> line = root.mainLine();
    SgfGame game = new SgfGame(line);
    return game.withResult(new MainLine(line, game.ruleset(defaults), game.size(defaults)))
        .withPlayer(Colour.WHITE, game.first("PW"))
        .withPlayer(Colour.BLACK, game.first("PB"))
        .withName(game.first("GN"))
        .withComment(game.first("GC"));
  }

  /** GM[1] is Go, which is what an editor writes whatever is played on its board. */
  private Ruleset ruleset(Defaults defaults) {
    String rules = only("RU").orElse("");
    if (Text.fold(rules).startsWith(Sgf.RULES_PREFIX)) {
      return defaults.variants().get(rules.substring(Sgf.RULES_PREFIX.length()));
    }
    String game = first("GM");
    checkArgument(
        defaults.chosen() != null || game.isEmpty() || game.equals("1"),
        "GM[%s] marks a record of another game; to read it all the same, name a variant",
        Text.quote(game).replace("\"", ""));
    return defaults.ruleset();
  }

  private Size size(Defaults defaults) {
    Optional<String> sides = only("SZ");
    try {
      return sides
          .map(text -> Size.parse(text.replace(':', 'x')))
          .orElse(defaults.sizeOr(SGF_DEFAULT_SIZE));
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
                      + " only +R (resignation), +F (forfeit) or +T (time) wins it early")
                  .formatted(Text.quote(claim), end.ply()));
    };
  }

  private static GameRecord keeping(String result, MainLine line) {
    if (!result.isEmpty()) {
      line.addToRoot(Property.of("RE", result));
    }
    return GameRecord.of(line.tree());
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
