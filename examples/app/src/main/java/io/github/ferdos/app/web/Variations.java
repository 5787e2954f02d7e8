package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.graph.Traverser;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.GameView;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Note;
import io.github.ferdos.core.record.RecordReader;
import java.util.ArrayList;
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

  /**
   * What the page made of a record. The names are JSON keys.
   *
   * @param removed the moves from the start to each one that was deleted
   * @param later another copy of the game, which is to join it
   */
  private record Edits(
      @Nullable String sgf,
      @Nullable List<String> removed,
      @Nullable List<Step> tree,
      @Nullable String later) {}

  private record Step(int ply, String move) {}

  private Variations() {}

  /** Returns the moves of a record, and one too many if it has more than the page gets. */
  static List<Json> list(GameRecord game) {
    List<Json> moves = new ArrayList<>();
    for (Position at : Iterables.limit(Iterables.skip(positions(game), 1), MAX_MOVES + 1)) {
      Move move = at.lastMove().orElseThrow();
      Json played =
          Json.of("ply", at.ply())
              .put("move", at.undo().notation(move))
              .put("colour", move.colour())
              .put("mover", at.undo().toMove());
      moves.add(withNote(played, game.note(at)));
    }
    return moves;
  }

  /** Adds a comment, and a judgement such as {@code ?}. Either may be empty. */
  static Json withNote(Json json, Note note) {
    return json.put("comment", note.comment())
        .put("judgement", note.judgement().map(Judgement::symbol).orElse(""));
  }

  private static Iterable<Position> positions(GameRecord game) {
    return Traverser.forTree(game::continuations).depthFirstPreOrder(game.position().start());
  }

  /** Returns the record that a body of JSON describes, with this main line. */
  static GameRecord merge(String json, Position main, Variants variants) {
    Edits edits = parse(json);
    RecordReader reader = RecordReader.of(variants);
    GameRecord record = edits.sgf == null ? GameRecord.of(main) : reader.read(edits.sgf);
    for (String line : orNone(edits.removed)) {
      record = record.withoutMove(main.start().play(line));
    }
    record = withMainLine(record, main);
    if (edits.later != null) {
      GameRecord later = withMainLine(reader.read(edits.later), main);
      record = record.isOver() ? joined(record, later) : joined(later, record);
    }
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

  /** A resignation or the like stands only as long as the moves do, and then becomes a note. */
  static GameRecord withMainLine(GameRecord record, Position main) {
    Position end = record.position();
    if (end.equals(main)) {
      return record;
    }
    boolean stands = end.isOver() || !end.start().equals(main.start());
    String result = stands ? null : GameView.of(record).reason;
    return (result == null ? record : record.withNote(end, record.note(end).and(Note.of(result))))
        .withPosition(main);
  }

  /** Returns a record with whatever it lacks of another copy of the same game. */
  private static GameRecord joined(GameRecord first, GameRecord other) {
    GameRecord all =
        first
            .withName(first.name().isEmpty() ? other.name() : first.name())
            .withComment(Note.of(other.comment()).and(Note.of(first.comment())).comment());
    for (Colour side : Colour.values()) {
      all = all.player(side).isEmpty() ? all.withPlayer(side, other.player(side)) : all;
    }
    for (Position at : positions(other)) {
      all = all.withNote(at, other.note(at).and(first.note(at)));
      for (var property :
          Maps.difference(other.properties(at), first.properties(at))
              .entriesOnlyOnLeft()
              .entrySet()) {
        all = all.withProperty(at, property.getKey(), property.getValue().toArray(String[]::new));
      }
    }
    return all;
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
