package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.RecordReader.Defaults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the tree of an SGF game means: its rules, size, names, start, moves and result. */
final class SgfGame {
  private static final Size SGF_DEFAULT_SIZE = Size.of(19);
  private static final Pattern RESULT =
      Pattern.compile("0|draw|jigo|(w|b|white|black) ?\\+ ?(.*)", Pattern.DOTALL);

  private static final Pattern SCORE = Pattern.compile("\\d++(?:[.,]\\d++)?");
  private static final Pattern LATER_RELEASE = Pattern.compile("Ferdos:(?!0\\.[0-3]\\.)");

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
    SgfGame game = new SgfGame(root.mainLine());
    Ruleset ruleset = game.ruleset(defaults);
    Points points = Points.of(ruleset, game.size(defaults, ruleset));
    boolean respell = points.named() && game.hasKnownLetters(root, ruleset, points);
    List<Node> nodes = (respell ? root.map(points::fromLetters) : root).mainLine();
    SpecialMoves special = new SpecialMoves(nodes, points);
    Optional<String> otherRules = game.only("RU").filter(rules -> !isOurs(rules));
    try {
      MainLine line = new MainLine(special.line, ruleset, points);
      // In our own records, a property stands on the position that a program chose for it.
      if (!game.first("AP").startsWith("Ferdos:")) {
        line.gatherGameInfo();
      }
      otherRules.ifPresent(rules -> line.addToRoot(Property.of(Sgf.OTHER_RULES, rules)));
      return game.record(line, special);
    } catch (IllegalMoveException e) {
      throw otherRules.isEmpty()
          ? e
          : new IllegalArgumentException(
              "%s; the record names other rules, %s, and is read as %s"
                  .formatted(e.getMessage(), Text.quote(otherRules.get()), ruleset),
              e);
    }
  }

  /**
   * Returns whether {@code aa} is known to be in the highest row, even if the game names its
   * points. So it is in the records of a referee for Go, and in ours unless we named their points:
   * then two letters are what another program left in a mark or a variation. Releases up to 0.3.0
   * named none, and nor does a later one while a plug-in without those conventions has the id.
   */
  private boolean hasKnownLetters(Node root, Ruleset ruleset, Points points) {
    if (!isOurs(first("RU"))) {
      return first("AP").startsWith("gogui-twogtp:");
    }
    return !LATER_RELEASE.matcher(first("AP")).lookingAt()
        || (first("GM").isEmpty() && !Sgf.number(ruleset).isEmpty())
        || root.mainLine().stream()
            .flatMap(node -> node.properties().stream())
            .filter(property -> property.isMove() || property.isSetUp())
            .limit(1)
            .anyMatch(property -> !points.fromLetters(property).equals(property));
  }

  /**
   * After a swap of sides, a file gives names and result by the colours that the players had before
   * it, unless its result shows otherwise. A record has those that they played with.
   */
  private GameRecord record(MainLine line, SpecialMoves special) {
    String claim = only("RE").orElse("");
    Optional<Colour> claimed = winner(claim);
    Optional<Colour> shown = winner(special.result).or(line.position::winner);
    boolean exchange = special.sidesSwapped && (claimed.isEmpty() || !claimed.equals(shown));
    if (exchange) {
      line.exchangeRanksAndTeams();
      claimed = claimed.map(Colour::opposite);
      claim =
          claimed.isEmpty()
              ? claim
              : Sgf.letter(claimed.get()) + claim.substring(claim.indexOf('+'));
    }
    if (!special.result.isEmpty()) {
      checkArgument(
          claimed.isEmpty() || claimed.equals(shown),
          "the result is given as %s, but that side gives up with its last move",
          Text.quote(claim));
      claim = claimed.isEmpty() || claim.endsWith("+") ? special.result : claim;
    }
    return withResult(line, claim)
        .withPlayer(Colour.WHITE, all(exchange ? "PB" : "PW", ", "))
        .withPlayer(Colour.BLACK, all(exchange ? "PW" : "PB", ", "))
        .withName(all("GN", ", "))
        .withComment(all("GC", "\n\n"));
  }

  private static Optional<Colour> winner(String claim) {
    Matcher result = RESULT.matcher(Text.fold(claim));
    return Optional.ofNullable(result.matches() ? result.group(1) : null).map(Colour::parse);
  }

  private static boolean isOurs(String rules) {
    return Text.fold(rules).startsWith(Sgf.RULES_PREFIX);
  }

  /**
   * GM[1] is Go, which is what an editor writes whatever is played on its board, so it means
   * nothing unless a variant claims it.
   */
  private Ruleset ruleset(Defaults defaults) {
    String rules = only("RU").orElse("");
    if (isOurs(rules)) {
      return defaults.variants().get(rules.substring(Sgf.RULES_PREFIX.length()));
    }
    String game = first("GM");
    if (defaults.forAnyGame() || game.isEmpty()) {
      return defaults.ruleset();
    }
    List<String> ids =
        defaults.variants().all().stream()
            .filter(variant -> Sgf.number(variant).equals(game))
            .map(Variant::id)
            .toList();
    if (game.equals("1") && ids.isEmpty()) {
      return defaults.ruleset();
    }
    boolean hasShapes =
        defaults.variants().all().stream()
            .anyMatch(variant -> variant.id().equals(Sgf.FIVE_IN_A_ROW));
    if (game.equals("4") && (hasShapes || ids.isEmpty())) {
      // Gomocup numbers its rules, and 1 is exactly five.
      return defaults.variants().get(Sgf.FIVE_IN_A_ROW + (rules.equals("1") ? ":exact=yes" : ""));
    }
    Ruleset given = defaults.given();
    if (given != null && Sgf.number(given).equals(game)) {
      return given;
    }
    checkArgument(
        ids.size() == 1,
        "GM[%s] marks a record of %s; to read it all the same, name a variant",
        Text.quote(game).replace("\"", ""),
        ids.isEmpty() ? "another game" : String.join(" or ", ids));
    return defaults.variants().get(ids.get(0));
  }

  /** Go's 19x19 is the standard's default, unless the game has its own place in the standard. */
  private Size size(Defaults defaults, Ruleset ruleset) {
    boolean own =
        ruleset.variant().conventions().hasNamedPoints()
            || (first("GM").equals("4")
                && (!defaults.forAnyGame() || Sgf.number(ruleset).equals("4")));
    Size usual = own ? ruleset.variant().defaultSize() : SGF_DEFAULT_SIZE;
    // A size that came with the usual rules is no more the user's choice than they are.
    boolean overruled =
        own && !first("GM").isEmpty() && defaults.given() != null && !defaults.forAnyGame();
    Optional<String> sides = only("SZ");
    try {
      return sides
          .map(text -> Size.parse(text.replace(':', 'x')))
          .orElse(overruled ? usual : defaults.sizeOr(usual));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "SZ: %s is not a size; write SZ[5] or SZ[7:5], with each side from 2 to 25"
              .formatted(Text.quote(sides.orElseThrow())),
          e);
    }
  }

  /** A result that says more than a record's own, such as a score or "Void", stays as worded. */
  private static GameRecord withResult(MainLine line, String claim) {
    Matcher result = RESULT.matcher(Text.fold(claim));
    if (!result.matches()) {
      return line.record().withWording(claim);
    }
    Optional<Colour> winner = winner(claim);
    Position end = line.position;
    if (end.isOver()) {
      checkArgument(
          winner.equals(end.winner()),
          "the result is given as %s, but under %s rules the moves end in \"%s\"",
          Text.quote(claim),
          end.ruleset(),
          end.outcome().orElseThrow());
      return line.record().withWording(winner.isEmpty() || result.group(2).isEmpty() ? "" : claim);
    }
    if (winner.isEmpty()) {
      return line.record().withAgreedDraw();
    }
    Colour loser = winner.get().opposite();
    if (SCORE.matcher(result.group(2)).matches()) {
      // A referee that knows only scores stores a forfeit so.
      return line.forfeitedBy(loser).withWording(claim);
    }
    return switch (result.group(2)) {
      case "r", "resign", "resignation" -> line.record().withResignation(loser);
      case "t", "time" -> line.record().withLossOnTime(loser);
      case "f", "forfeit" -> line.forfeitedBy(loser);
      default ->
          throw new IllegalArgumentException(
              ("the result is given as %s, but the game is not over after move %s;"
                      + " only +R (resignation), +F (forfeit), +T (time) or a score wins it early")
                  .formatted(Text.quote(claim), end.ply()));
    };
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

  /**
   * Plays through the main line of an SGF tree, and leaves the tree as a {@link GameTree} holds it:
   * with no header or set-up on that line, no move in the root, and at most one in any other node.
   * Variations are not looked into, so nothing in them can spoil a game.
   */
  private static final class MainLine {
    /** A node of the new main line. */
    private record Step(List<Property> properties, List<Node> variations) {
      Step(Property... properties) {
        this(Lists.newArrayList(properties), new ArrayList<>());
      }
    }

    private final List<Step> steps = new ArrayList<>();
    private final Points points;
    private Position position;

    MainLine(List<Node> line, Ruleset ruleset, Points points) {
      this.points = points;
      int first = 0;
      while (first < line.size() - 1 && moves(line.get(first)).isEmpty()) {
        first++;
      }
      List<Node> opening = line.subList(0, first + 1);
      SetUp setUp = new SetUp(points);
      opening.forEach(setUp::add);
      int complete = lastSetUp(opening);
      List<Node> early = setUp.earlyVariations(opening.subList(0, complete));
      Optional<Move> move =
          moves(line.get(first)).stream()
              .findFirst()
              .filter(property -> !points.isPass(property))
              .map(property -> move(property, 1));
      position = setUp.start(ruleset, move.orElse(null));

      // The root's variations leave after any moves that stand for a handicap set-up.
      steps.add(new Step());
      position.moves().forEach(this::addStep);
      for (int i = 0; i < line.size(); i++) {
        Node node = line.get(i);
        List<Property> rest = play(node, i <= first);
        if (i == 0) {
          splitRoot(rest, !moves(node).isEmpty());
        } else {
          last().properties.addAll(rest);
        }
        if (i >= complete) {
          last().variations.addAll(node.variations());
        } else if (i == 0) {
          last().variations.addAll(early);
        }
      }
    }

    /** Returns the index of the last node that has a set-up, or else zero. */
    private static int lastSetUp(List<Node> opening) {
      int last = opening.size() - 1;
      while (last > 0 && opening.get(last).properties().stream().noneMatch(Property::isSetUp)) {
        last--;
      }
      return last;
    }

    /** Adds a step for each of a node's moves, or an empty one, and returns what else it holds. */
    private List<Property> play(Node node, boolean opening) {
      List<Property> rest = new ArrayList<>();
      int ply = position.ply();
      // Passes are not written, so a PL that only they precede would be read as the start's.
      boolean inPlay = !opening && ply > 0;
      for (Property property : node.properties()) {
        if (property.isMove()) {
          if (!points.isPass(property) || !mustPass(property.colour())) {
            Move move = move(property, position.ply() + 1);
            position = position.play(move);
            addStep(move);
          }
        } else if (property.isSetUp()) {
          checkArgument(
              opening,
              "after move %s: %s changes the board, which only a move may do once play has begun",
              ply,
              property.name());
        } else if (!property.definesGame() || (inPlay && property.name().equals("PL"))) {
          rest.add(property);
        }
      }
      if (position.ply() == ply) {
        steps.add(new Step());
      }
      return rest;
    }

    /**
     * Returns whether the rules have passed a side over. A program that plays over GTP also has
     * both sides pass when the game has ended.
     */
    private boolean mustPass(Colour side) {
      return position.isOver()
          || (side != position.toMove() && Briefing.of(position).isAfterPass());
    }

    /** If the root holds a move, its note is about that move. All else is about the game. */
    private void splitRoot(List<Property> properties, boolean hasMove) {
      for (Property property : properties) {
        boolean onMove = hasMove && Note.isOnMove(property);
        (onMove ? last() : steps.get(0)).properties.add(property);
      }
    }

    private static List<Property> moves(Node node) {
      return node.properties().stream().filter(Property::isMove).toList();
    }

    private Move move(Property property, int number) {
      try {
        return points.move(property);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("move " + number + ": " + e.getMessage(), e);
      }
    }

    private void addStep(Move move) {
      steps.add(new Step(points.property(move)));
    }

    private Step last() {
      return steps.get(steps.size() - 1);
    }

    void addToRoot(Property property) {
      steps.get(0).properties.add(property);
    }

    void exchangeRanksAndTeams() {
      Map<String, String> other = Map.of("BR", "WR", "WR", "BR", "BT", "WT", "WT", "BT");
      steps
          .get(0)
          .properties
          .replaceAll(old -> new Property(other.getOrDefault(old.name(), old.name()), old.value()));
    }

    /**
     * Moves information on the whole game to the root, where the header goes, and drops repeats.
     */
    void gatherGameInfo() {
      Set<Property> info = new LinkedHashSet<>();
      Predicate<Property> isInfo = property -> Property.GAME_INFO.contains(property.name());
      for (Step step : steps) {
        step.properties.stream().filter(isInfo).forEach(info::add);
        step.properties.removeIf(isInfo);
      }
      info.forEach(this::addToRoot);
    }

    /** The reason is the first line of a comment, and is taken out of it. */
    GameRecord forfeitedBy(Colour loser) {
      for (Step step : steps) {
        for (int at = 0; at < step.properties.size(); at++) {
          Property comment = step.properties.get(at);
          if (comment.name().equals("C")
              && Sgf.lines(comment.text()).startsWith(Sgf.FORFEIT_PREFIX)) {
            String[] parts = comment.value().stripLeading().split("\n", 2);
            step.properties.remove(at);
            if (parts.length > 1) {
              step.properties.add(at, new Property("C", parts[1]));
            }
            String reason = new Property("C", parts[0]).text().replaceFirst(Sgf.FORFEIT_PREFIX, "");
            return record().withForfeit(loser, reason);
          }
        }
      }
      return record().withForfeit(loser, "");
    }

    GameRecord record() {
      Node node = new Node(last().properties, List.of());
      for (Step step : Lists.reverse(steps.subList(0, steps.size() - 1))) {
        node = Node.before(step.properties, node, step.variations);
      }
      return GameRecord.of(new GameTree(position, node));
    }
  }

  /** The start that an SGF game builds, node by node, before its first move. */
  static final class SetUp {
    private final Points points;

    /** The name of the last property that covered each cell. */
    private final Map<Cell, String> placed = new HashMap<>();

    private @Nullable Property side;

    SetUp(Points points) {
      this.points = points;
    }

    void add(Node node) {
      Map<Cell, String> changes = new HashMap<>();
      for (Property property : node.properties()) {
        if (property.name().equals("PL")) {
          side = property;
        } else if (property.isSetUp()) {
          for (Cell cell : cells(property)) {
            String old = changes.put(cell, property.name());
            checkArgument(
                old == null || old.equals(property.name()),
                "the set-up puts two different things on %s",
                cell);
          }
        }
      }
      placed.putAll(changes);
    }

    private List<Cell> cells(Property property) {
      try {
        return points.cells(property.text());
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(property.name() + ": " + e.getMessage(), e);
      }
    }

    /**
     * Returns the variations of nodes that come before the set-up is complete, as one branch or
     * none. A record's whole set-up is written in its root, so the branch clears the board and sets
     * it up again node by node.
     */
    List<Node> earlyVariations(List<Node> nodes) {
      List<Node> branch = List.of();
      for (Node node : Lists.reverse(nodes)) {
        List<Node> children = Stream.concat(branch.stream(), node.variations().stream()).toList();
        List<Property> changes = node.properties().stream().filter(Property::isSetUp).toList();
        branch = children.isEmpty() ? children : List.of(new Node(changes, children));
      }
      // HexGui reads no block of points.
      Stream<String> cleared =
          points.named()
              ? placed.keySet().stream().sorted().map(points::point)
              : Stream.of("aa:" + points.point(Cell.of(points.size().columns() - 1, 0)));
      List<Property> clear = cleared.map(point -> new Property("AE", point)).toList();
      return branch.isEmpty() ? branch : List.of(new Node(clear, branch));
    }

    /**
     * Returns the position before the first move. With no PL, that move shows whose turn it was.
     */
    Position start(Ruleset ruleset, @Nullable Move first) {
      Board board = board();
      Size size = board.size();
      if (side != null) {
        return ruleset.start(board, colour(side.text()));
      }
      boolean empty = board.equals(Board.empty(size));
      Optional<Position> handicap = empty ? Optional.empty() : asHandicap(ruleset, board);
      if (handicap.isPresent()) {
        return handicap.get();
      }
      Position usual = empty ? ruleset.start(size) : ruleset.start(board);
      return first == null || usual.legalMoves().contains(first)
          ? usual
          : ruleset.start(usual.board(), first.colour());
    }

    /** Old files write 1 for Black and 2 for White. */
    private static Colour colour(String value) {
      return switch (Text.fold(value)) {
        case "b", "black", "1" -> Colour.BLACK;
        case "w", "white", "2" -> Colour.WHITE;
        default ->
            throw new IllegalArgumentException(
                "PL: " + Text.quote(value) + " is not a side to move; write PL[W] or PL[B]");
      };
    }

    Board board() {
      Board board = Board.empty(points.size());
      for (Map.Entry<Cell, String> entry : placed.entrySet()) {
        board =
            switch (entry.getValue()) {
              case "AW" -> board.with(Move.of(entry.getKey(), Colour.WHITE));
              case "AB" -> board.with(Move.of(entry.getKey(), Colour.BLACK));
              case "XB" -> board.withBlocked(entry.getKey());
              default -> board;
            };
      }
      return board;
    }

    /**
     * Returns the board as opening moves, if it is just what the first turn places under these
     * rules, and that is stones of both colours.
     */
    private Optional<Position> asHandicap(Ruleset ruleset, Board board) {
      Position start = ruleset.start(board.size());
      Position at = start;
      while (at.toMove() == start.toMove()) {
        Optional<Move> next =
            at.legalMoves().stream()
                .filter(move -> board.stoneAt(move.cell()).equals(Optional.of(move.colour())))
                .findFirst();
        if (next.isEmpty()) {
          return Optional.empty();
        }
        at = at.play(next.get());
      }
      boolean bothColours = at.moves().stream().map(Move::colour).distinct().count() == 2;
      return bothColours && at.board().equals(board) ? Optional.of(at) : Optional.empty();
    }
  }
}
