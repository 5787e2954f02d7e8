package io.github.ferdos.core.record;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** A {@link Note} as SGF properties. */
final class SgfNotes {
  static final Set<String> NAMES =
      Set.of("C", "TE", "BM", "IT", "DO", "CR", "SQ", "TR", "MA", "LB");

  private SgfNotes() {}

  /** Comments are joined. Of two judgements, or two marks or labels on a cell, the first counts. */
  static Note read(List<Property> properties, Size size) {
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
        case "TE" -> judgements.add(text.equals("2") ? Judgement.VERY_GOOD : Judgement.GOOD);
        case "BM" -> judgements.add(text.equals("2") ? Judgement.VERY_BAD : Judgement.BAD);
        case "IT" -> judgements.add(Judgement.INTERESTING);
        case "DO" -> judgements.add(Judgement.DOUBTFUL);
        case "LB" -> {
          int colon = text.indexOf(':');
          String label = colon < 0 ? "" : Sgf.line(text.substring(colon + 1));
          if (!label.isEmpty()) {
            cells(text.substring(0, colon), size).forEach(cell -> labels.putIfAbsent(cell, label));
          }
        }
        default -> {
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
