package io.github.ferdos.core.record;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A {@link Note} as SGF properties. */
final class SgfNotes {
  /** The start has no move to judge. Some programs write a title in its TE. */
  static final Set<String> START_NAMES =
      Stream.concat(Stream.of("C", "LB"), Stream.of(Mark.values()).map(mark -> mark.property))
          .collect(toImmutableSet());

  private static final Set<String> NAMES =
      Stream.concat(START_NAMES.stream(), Stream.of(Judgement.values()).map(it -> it.property))
          .collect(toImmutableSet());

  private SgfNotes() {}

  /** Returns the names of the properties that make up the note on a position. */
  static Set<String> names(Position position) {
    return position.ply() == 0 ? START_NAMES : NAMES;
  }

  /** Returns whether a property of a root that holds a move is a note on that move. */
  static boolean isOnMove(Property property) {
    return START_NAMES.contains(property.name())
        || (NAMES.contains(property.name()) && Sgf.line(property.text()).matches("\\d?"));
  }

  /** Comments are joined. Of two judgements, or two marks or labels on a cell, the first counts. */
  static Note read(List<Property> properties, Position position) {
    Size size = position.board().size();
    StringJoiner comment = new StringJoiner("\n\n");
    List<Judgement> judgements = new ArrayList<>();
    Map<Cell, Mark> marks = new HashMap<>();
    Map<Cell, String> labels = new HashMap<>();
    for (Property property : properties) {
      String text = Sgf.lines(property.text());
      switch (property.name()) {
        case "C" -> {
          if (!text.isEmpty()) {
            comment.add(text);
          }
        }
        case "LB" -> {
          int colon = text.indexOf(':');
          String label = colon < 0 ? "" : Sgf.line(text.substring(colon + 1));
          if (!label.isEmpty()) {
            cells(text.substring(0, colon), size).forEach(cell -> labels.putIfAbsent(cell, label));
          }
        }
        default -> {
          for (Judgement judgement : Judgement.values()) {
            if (position.ply() > 0
                && judgement.property.equals(property.name())
                && hasDegree(judgement, text)) {
              judgements.add(judgement);
            }
          }
          for (Mark mark : Mark.values()) {
            if (mark.property.equals(property.name())) {
              cells(text, size).forEach(cell -> marks.putIfAbsent(cell, mark));
            }
          }
        }
      }
    }
    return new Note(
        comment.toString(), judgements.isEmpty() ? null : judgements.get(0), marks, labels);
  }

  /** Where a judgement has two degrees, any value but 2 means the lesser. */
  private static boolean hasDegree(Judgement judgement, String value) {
    return judgement.value.isEmpty() || judgement.value.equals("2") == value.equals("2");
  }

  /** A mark that is off the board cannot be shown, but is no reason to refuse a game. */
  private static List<Cell> cells(String points, Size size) {
    try {
      return Sgf.cells(points, size);
    } catch (IllegalArgumentException offTheBoard) {
      return List.of();
    }
  }

  static List<Property> write(Note note, Size size) {
    List<Property> properties = new ArrayList<>();
    if (!note.comment().isEmpty()) {
      properties.add(Property.of("C", note.comment()));
    }
    note.judgement().ifPresent(it -> properties.add(new Property(it.property, it.value)));
    note.marks()
        .forEach(
            (cell, mark) -> properties.add(new Property(mark.property, Sgf.point(cell, size))));
    note.labels()
        .forEach(
            (cell, label) -> {
              String escaped = Property.of("LB", label).value().replace(":", "\\:");
              properties.add(new Property("LB", Sgf.point(cell, size) + ":" + escaped));
            });
    return properties;
  }
}
