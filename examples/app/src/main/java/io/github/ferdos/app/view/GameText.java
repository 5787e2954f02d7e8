package io.github.ferdos.app.view;

import static java.util.stream.Collectors.joining;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Sentences about a game. */
public final class GameText {
  private GameText() {}

  /** Returns the game's name, rules and size, and the players that are known. */
  public static String heading(GameRecord game) {
    StringJoiner text = new StringJoiner(", ", game.name().isEmpty() ? "" : game.name() + ": ", "");
    text.add(game.position().ruleset() + " " + game.position().board().size());
    for (Colour side : Colour.values()) {
      if (!game.player(side).isEmpty()) {
        text.add(side.displayName() + " (" + BoardText.symbol(side) + ") is " + game.player(side));
      }
    }
    return text.toString();
  }

  /** Returns a warning, if the game's record names rules that Ferdos does not know. */
  public static Optional<String> otherRules(GameRecord game) {
    return game.otherRules()
        .map(
            name ->
                "the record names other rules, \"%s\"; it is read as %s"
                    .formatted(name, game.position().ruleset()));
  }

  /** Returns how the game ended, or else whose turn it is. */
  public static String status(GameRecord game) {
    if (!game.isOver()) {
      return turn(game.position()) + ".";
    }
    return game.winner()
            .map(winner -> winner.displayName() + " wins" + how(game, winner))
            .orElse(game.isAgreedDraw() ? "Draw by agreement" : "Draw")
        + "."
        + game.position()
            .outcome()
            .flatMap(Outcome::reason)
            .map(why -> " " + why.replaceAll("\\R", " "))
            .orElse("");
  }

  /** Returns who moves, and with which stone if that is not simply their own. */
  public static String turn(Position position) {
    Colour mover = position.toMove();
    List<Colour> stones = stones(position);
    if (stones.size() > 1) {
      Cell cell = position.legalMoves().get(0).cell();
      return "%s to move, with either colour (such as %s=w for O or %s=b for X)"
          .formatted(mover.displayName(), cell, cell);
    }
    Colour stone = stones.get(0);
    return stone == mover
        ? "%s (%s) to move".formatted(mover.displayName(), BoardText.symbol(stone))
        : "%s to place a %s stone (%s)"
            .formatted(mover.displayName(), stone, BoardText.symbol(stone));
  }

  /** Returns moves that follow one another from a position, each in its short form. */
  public static List<String> notations(Position position, List<Move> line) {
    List<String> words = new ArrayList<>();
    Position at = position;
    for (Move move : line) {
      words.add(at.notation(move));
      at = at.play(move);
    }
    return words;
  }

  /** Returns {@code 1 ply} or {@code 3 plies}. */
  public static String plies(int count) {
    return count + (count == 1 ? " ply" : " plies");
  }

  /** Returns the colours that the next stone may have. */
  public static List<Colour> stones(Position position) {
    return position.legalMoves().stream().map(Move::colour).distinct().toList();
  }

  private static String how(GameRecord game, Colour winner) {
    String loser = winner.opposite().displayName();
    if (game.isResigned()) {
      return ": " + loser + " resigned";
    }
    if (game.forfeitReason().isPresent()) {
      String reason = game.forfeitReason().get();
      return ": " + loser + " forfeited" + (reason.isEmpty() ? "" : " (" + reason + ")");
    }
    Position end = game.position();
    List<Cell> cells = end.outcome().map(Outcome::cells).orElse(List.of());
    if (cells.isEmpty()) {
      return "";
    }
    boolean blunder = end.ply() > 0 && end.undo().toMove() != winner;
    return (blunder ? ": " + loser + " completed " : " with ")
        + cells.stream().map(Cell::toString).collect(joining(" "));
  }
}
