package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Note;
import io.github.ferdos.core.record.RecordReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A record's tree as the page holds it: a list in which each move is followed by all that comes
 * after it, the main line first. A move's parent is the nearest before it with a smaller ply.
 */
final class Variations {
  /** The page gets no more moves than this. A record keeps the rest, and saves them. */
  static final int MAX_MOVES = 5000;

  /** The names are JSON keys. */
  record TreeMove(
      int ply, String move, String colour, String mover, String comment, String judgement) {}

  /**
   * What the page made of a record. The names are JSON keys.
   *
   * @param removed the moves from the start to each one that was deleted
   */
  private record Edits(
      @Nullable String sgf, @Nullable List<String> removed, @Nullable List<Step> tree) {}

  private record Step(int ply, String move) {}

  private Variations() {}

  /** Returns the moves of a record, and one too many if it has more than the page gets. */
  static List<TreeMove> list(GameRecord game) {
    List<TreeMove> moves = new ArrayList<>();
    Deque<Position> open = new ArrayDeque<>(game.continuations(game.position().start()));
    while (!open.isEmpty() && moves.size() <= MAX_MOVES) {
      Position at = open.pop();
      Move move = at.lastMove().orElseThrow();
      Note note = game.note(at);
      moves.add(
          new TreeMove(
              at.ply(),
              at.undo().notation(move),
              move.colour().toString(),
              at.undo().toMove().toString(),
              note.comment(),
              note.judgement().map(Judgement::symbol).orElse("")));
      Lists.reverse(game.continuations(at)).forEach(open::push);
    }
    return moves;
  }

  /** Returns the record that a body of JSON describes, with this main line. */
  static GameRecord merge(String json, Position main, Variants variants) {
    Edits edits = parse(json);
    GameRecord record =
        edits.sgf == null ? GameRecord.of(main) : RecordReader.of(variants).read(edits.sgf);
    for (String line : orNone(edits.removed)) {
      record = record.withoutMove(main.start().play(line));
    }
    // A resignation stands only as long as the moves do.
    record = record.position().equals(main) ? record : record.withPosition(main);
    List<Step> steps = orNone(edits.tree);
    checkArgument(steps.size() <= 2 * MAX_MOVES, "a tree may have %s moves", 2 * MAX_MOVES);
    Position at = main.start();
    for (Step step : steps) {
      checkArgument(
          step.move != null && step.ply > 0 && step.ply <= at.ply() + 1,
          "the tree needs a move with a ply from 1 to %s here",
          at.ply() + 1);
      record = step.ply > at.ply() ? record : record.withVariation(at);
      while (at.ply() >= step.ply) {
        at = at.undo();
      }
      at = at.play(at.parseMove(step.move));
    }
    return record.withVariation(at);
  }

  private static Edits parse(String json) {
    try {
      Edits edits = new Gson().fromJson(json, Edits.class);
      checkArgument(edits != null, "the body must be a tree in JSON, but is empty");
      return edits;
    } catch (JsonParseException e) {
      throw new IllegalArgumentException("the body is not a tree in JSON", e);
    }
  }

  private static <T> List<T> orNone(@Nullable List<T> list) {
    checkArgument(list == null || list.stream().allMatch(Objects::nonNull), "a list holds null");
    return list == null ? List.of() : list;
  }
}
