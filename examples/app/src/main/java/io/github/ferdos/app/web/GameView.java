package io.github.ferdos.app.web;

import static io.github.ferdos.app.view.GameText.names;

import io.github.ferdos.ai.Tactics;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the page needs to draw a game without knowing its rules. The names are JSON keys. */
record GameView(
    String variant,
    String size,
    String start,
    List<Played> history,
    String board,
    String toMove,
    int setUp,
    List<String> legal,
    List<String> wins,
    List<String> losses,
    List<String> threats,
    @Nullable String winner,
    List<String> deciding,
    boolean wraps,
    @Nullable String reason,
    HowToWin goal,
    GridView grid,
    List<Integer> passes) {

  /** A sentence, more on what counts, patterns to draw, and the sentence's name for each. */
  record HowToWin(String text, String more, List<List<String>> examples, List<String> names) {
    static HowToWin of(Briefing briefing) {
      List<List<String>> examples = new ArrayList<>();
      List<String> names = new ArrayList<>();
      for (var shape : briefing.examples().entrySet()) {
        for (List<Cell> pattern : shape.getValue()) {
          examples.add(GameText.names(pattern));
          names.add(shape.getKey());
        }
      }
      return new HowToWin(briefing.goal(), briefing.details(), examples, names);
    }
  }

  /** A move in its short form, the stone's colour, and the side that chose it. */
  record Played(String move, String colour, String mover) {}

  static GameView of(Position position) {
    Outcome outcome = position.outcome().orElse(null);
    Briefing briefing = Briefing.of(position);
    return new GameView(
        position.ruleset().toString(),
        position.board().size().toString(),
        position.start().toString(),
        historyOf(position),
        position.board().toDiagram(),
        position.toMove().toString(),
        briefing.setUpStonesLeft(),
        names(position.legalMoves()),
        names(Tactics.wins(position)),
        names(Tactics.losses(position)),
        names(Tactics.mustBlock(position)),
        GameText.winner(GameRecord.of(position)).orElse(null),
        outcome == null ? List.of() : names(outcome.cells()),
        briefing.endingMayWrap(),
        briefing.ending().orElse(null),
        HowToWin.of(briefing),
        GridView.of(position, briefing),
        passesOf(position));
  }

  /** Returns the plies after which the other side had no move, and so passed. */
  private static List<Integer> passesOf(Position position) {
    List<Integer> passes = new ArrayList<>();
    for (Position at = position; at.ply() > 0; at = at.undo()) {
      if (GameText.isAfterPass(at)) {
        passes.add(0, at.ply());
      }
    }
    return passes;
  }

  private static List<Played> historyOf(Position position) {
    List<Played> history = new ArrayList<>();
    for (Position at = position; at.ply() > 0; at = at.undo()) {
      Move move = at.lastMove().orElseThrow();
      Position before = at.undo();
      history.add(
          0,
          new Played(before.notation(move), move.colour().toString(), before.toMove().toString()));
    }
    return history;
  }

  /**
   * How a game's cells are drawn and clicked.
   *
   * @param topAndBottom the side that owns those edges, if they are coloured
   * @param absent the cells that a hexagonal board leaves out
   */
  record GridView(
      boolean hexagonal,
      boolean firstRowOnTop,
      @Nullable String topAndBottom,
      List<String> absent,
      boolean gravity) {

    static GridView of(Position position, Briefing briefing) {
      Variant variant = position.ruleset().variant();
      Position start = position.ruleset().start(position.board().size());
      List<Cell> blocked =
          start.board().size().cells().stream().filter(start.board()::isBlocked).toList();
      return new GridView(
          variant.isHexagonal(),
          variant.conventions().hasFirstRowOnTop(),
          variant.ownerOfTopAndBottom().map(Colour::toString).orElse(null),
          variant.isHexagonal() ? GameText.names(blocked) : List.of(),
          briefing.hasGravity());
    }
  }
}
