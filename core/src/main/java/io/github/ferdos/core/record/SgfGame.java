package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.SgfParser.Property;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the main line of an SGF game means. Properties that say nothing about it are skipped. */
final class SgfGame {
  private static final Size SGF_DEFAULT_SIZE = Size.of(19);
  private static final Set<String> MOVES = Set.of("W", "B");
  private static final Set<String> SET_UP = Set.of("AW", "AB", "AE", "XB");
  private static final Pattern RESULT =
      Pattern.compile("0|draw|jigo|(w|b|white|black) ?\\+ ?(.*)", Pattern.DOTALL);

  private final List<Property> line;
  private final List<Property> moves;
  private final Ruleset ruleset;
  private final Size size;

  private SgfGame(List<Property> line, Defaults defaults) {
    this.line = line;
    this.moves = line.stream().filter(property -> MOVES.contains(property.name())).toList();
    this.ruleset =
        only("RU")
            .filter(rules -> Text.fold(rules).startsWith(Sgf.RULES_PREFIX))
            .map(rules -> defaults.variants().get(rules.substring(Sgf.RULES_PREFIX.length())))
            .orElseGet(defaults::ruleset);
    this.size =
        only("SZ")
            .map(sides -> Size.parse(sides.replace(':', 'x')))
            .orElse(defaults.sizeOr(SGF_DEFAULT_SIZE));
  }

  static GameRecord read(List<Property> line, Defaults defaults) {
    SgfGame game = new SgfGame(line, defaults);
    return game.withResult(GameRecord.of(game.position()))
        .withPlayer(Colour.WHITE, game.text("PW"))
        .withPlayer(Colour.BLACK, game.text("PB"))
        .withName(game.text("GN"))
        .withComment(game.text("GC"));
  }

  private Position position() {
    Position position = start();
    for (Property property : line) {
      if (MOVES.contains(property.name())) {
        position = play(position, property);
      } else if (SET_UP.contains(property.name()) && !isBeforePlay(property)) {
        throw new IllegalArgumentException(
            "after move %s: %s changes the board, which only a move may do once play has begun"
                .formatted(position.ply(), property.name()));
      }
    }
    return position;
  }

  private Position play(Position position, Property property) {
    Move move = move(property, position.ply() + 1);
    try {
      return position.play(move);
    } catch (IllegalMoveException e) {
      boolean likeGo =
          e.reason() == IllegalMoveException.Reason.WRONG_COLOUR
              && move.colour() == Colour.BLACK
              && position.board().stoneCount() == 0;
      throw likeGo
          ? new RecordException(e.getMessage() + " (White moves first, unlike in Go)", e)
          : e;
    }
  }

  private Move move(Property property, int number) {
    String point = Text.fold(property.value());
    boolean pass =
        point.isEmpty() || (point.equals("tt") && size.columns() <= 19 && size.rows() <= 19);
    try {
      checkArgument(!pass, "a player may not pass in this game");
      return Move.of(Sgf.cell(point, size), Colour.parse(property.name()));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("move " + number + ": " + e.getMessage(), e);
    }
  }

  private Position start() {
    List<Property> early = line.stream().filter(this::isBeforePlay).toList();
    Optional<Colour> toMove =
        early.stream()
            .filter(property -> property.name().equals("PL"))
            .reduce((first, last) -> last)
            .map(property -> side(property.value()));
    Board board = setUp(early);
    if (toMove.isPresent()) {
      return ruleset.start(board, toMove.get());
    }
    if (board.equals(Board.empty(size))) {
      return ruleset.start(size);
    }
    return asHandicap(board).orElseGet(() -> startFor(board));
  }

  /** Old files write 1 for Black and 2 for White. */
  private static Colour side(String value) {
    return Colour.parse(value.equals("1") ? "b" : value.equals("2") ? "w" : value);
  }

  private Board setUp(List<Property> properties) {
    Map<Cell, Property> placed = new LinkedHashMap<>();
    for (Property property : properties) {
      if (SET_UP.contains(property.name())) {
        for (Cell cell : Sgf.cells(property.value(), size)) {
          Property old = placed.put(cell, property);
          checkArgument(
              old == null || old.node() < property.node() || old.name().equals(property.name()),
              "the set-up puts two different things on %s",
              cell);
        }
      }
    }
    Board board = Board.empty(size);
    for (Map.Entry<Cell, Property> entry : placed.entrySet()) {
      board =
          switch (entry.getValue().name()) {
            case "AW" -> board.with(Move.of(entry.getKey(), Colour.WHITE));
            case "AB" -> board.with(Move.of(entry.getKey(), Colour.BLACK));
            case "XB" -> board.withBlocked(entry.getKey());
            default -> board;
          };
    }
    return board;
  }

  /**
   * Returns the board as Black's opening moves, if it is just the set-up that the rules ask for.
   */
  private Optional<Position> asHandicap(Board board) {
    int stones = ruleset.rules() instanceof RectangleRules rules ? rules.setUpStones() : 0;
    List<Cell> white = board.stones(Colour.WHITE);
    List<Cell> black = board.stones(Colour.BLACK);
    if (white.size() != stones || black.size() != stones) {
      return Optional.empty();
    }
    Position position = ruleset.start(size);
    for (int i = 0; i < stones; i++) {
      position = position.play(Move.of(white.get(i), Colour.WHITE));
      position = position.play(Move.of(black.get(i), Colour.BLACK));
    }
    return position.board().equals(board) ? Optional.of(position) : Optional.empty();
  }

  /** With no PL, the first move after a set-up shows whose turn it was. */
  private Position startFor(Board board) {
    Position usual = ruleset.start(board);
    return moves.isEmpty() || usual.legalMoves().contains(move(moves.get(0), 1))
        ? usual
        : ruleset.start(board, Colour.parse(moves.get(0).name()));
  }

  private boolean isBeforePlay(Property property) {
    return moves.isEmpty() || property.node() <= moves.get(0).node();
  }

  private GameRecord withResult(GameRecord game) {
    String claim = only("RE").orElse("");
    Matcher result = RESULT.matcher(Text.fold(claim));
    if (!result.matches()) {
      return game;
    }
    Optional<Colour> winner = Optional.ofNullable(result.group(1)).map(Colour::parse);
    if (game.isOver()) {
      checkArgument(
          winner.equals(game.winner()),
          "the result is given as %s, but under %s rules the moves end in \"%s\"",
          Text.quote(claim),
          ruleset,
          game.position().outcome().orElseThrow());
      return game;
    }
    if (winner.isEmpty()) {
      return game.withAgreedDraw();
    }
    return switch (result.group(2)) {
      case "r", "resign", "resignation" -> game.withResignation(winner.orElseThrow().opposite());
      case "f", "forfeit" -> game.withForfeit(winner.orElseThrow().opposite(), forfeitReason());
      case "t", "time" -> game.withLossOnTime(winner.orElseThrow().opposite());
      default ->
          throw new IllegalArgumentException(
              ("the result is given as %s, but the game is not over after move %s;"
                      + " only +R (resignation), +F (forfeit) or +T (time) ends it early")
                  .formatted(Text.quote(claim), game.position().ply()));
    };
  }

  private String forfeitReason() {
    return values("C").stream()
        .filter(comment -> comment.startsWith(Sgf.FORFEIT_PREFIX))
        .map(comment -> comment.substring(Sgf.FORFEIT_PREFIX.length()))
        .findFirst()
        .orElse("");
  }

  private String text(String name) {
    return values(name).stream().findFirst().orElse("");
  }

  /** Returns a value on which the game depends, and which must therefore be beyond doubt. */
  private Optional<String> only(String name) {
    List<String> values = values(name);
    if (values.size() > 1) {
      throw new IllegalArgumentException(
          "%s is given as both %s and %s"
              .formatted(name, Text.quote(values.get(0)), Text.quote(values.get(1))));
    }
    return values.stream().findFirst();
  }

  private List<String> values(String name) {
    return line.stream()
        .filter(property -> property.name().equals(name))
        .map(property -> Text.SPACE.trimFrom(property.value()))
        .filter(value -> !value.isEmpty())
        .distinct()
        .toList();
  }
}
