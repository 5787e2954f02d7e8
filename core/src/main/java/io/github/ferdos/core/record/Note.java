package io.github.ferdos.core.record;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of a position and of the move that led to it: a comment, a judgement, and
 * marks and labels on cells. Text is stored as {@link GameRecord} stores it.
 *
 * <p>Immutable and thread-safe.
 */
public final class Note {
  /** The start has no move to judge. Some programs write a title in its TE. */
  static final Set<String> START_NAMES =
      Stream.concat(Stream.of("C", "LB"), Stream.of(Mark.values()).map(mark -> mark.property))
          .collect(toImmutableSet());

  private static final Set<String> NAMES =
      Stream.concat(START_NAMES.stream(), Stream.of(Judgement.values()).map(it -> it.property))
          .collect(toImmutableSet());

  private static final Note EMPTY = new Note("", null, Map.of(), Map.of());

  private final String comment;
  private final @Nullable Judgement judgement;
  private final Map<Cell, Mark> marks;
  private final Map<Cell, String> labels;

  private Note(
      String comment,
      @Nullable Judgement judgement,
      Map<Cell, Mark> marks,
      Map<Cell, String> labels) {
    this.comment = comment;
    this.judgement = judgement;
    this.marks = ImmutableSortedMap.copyOf(marks);
    this.labels = ImmutableSortedMap.copyOf(labels);
  }

  /** Returns the note that says nothing. */
  public static Note empty() {
    return EMPTY;
  }

  /** Returns a note with just a comment. */
  public static Note of(String comment) {
    return EMPTY.withComment(comment);
  }

  /** Returns this note with another comment, which may have several lines. */
  public Note withComment(String comment) {
    return new Note(Sgf.lines(comment), judgement, marks, labels);
  }

  /** Returns this note with a judgement of the move, in place of any other. */
  public Note withJudgement(Judgement judgement) {
    return new Note(comment, requireNonNull(judgement), marks, labels);
  }

  /** Returns this note with a mark on a cell, in place of any other there. */
  public Note withMark(Cell cell, Mark mark) {
    return new Note(comment, judgement, joined(marks, Map.of(cell, mark)), labels);
  }

  /** Returns this note with a line of text on a cell. An empty one removes the cell's label. */
  public Note withLabel(Cell cell, String label) {
    Map<Cell, String> changed = new HashMap<>(labels);
    changed.put(cell, Sgf.line(label));
    changed.remove(cell, "");
    return new Note(comment, judgement, marks, changed);
  }

  /**
   * Returns this note with all that another holds as well. The other's comment follows, unless one
   * contains the other; its judgement, marks and labels prevail.
   */
  public Note and(Note other) {
    String both =
        other.comment.contains(comment) ? other.comment : comment + "\n\n" + other.comment;
    return new Note(
        comment.contains(other.comment) ? comment : both,
        other.judgement == null ? judgement : other.judgement,
        joined(marks, other.marks),
        joined(labels, other.labels));
  }

  private static <V> Map<Cell, V> joined(Map<Cell, V> old, Map<Cell, V> added) {
    return ImmutableMap.<Cell, V>builder().putAll(old).putAll(added).buildKeepingLast();
  }

  /** Returns the comment; empty if there is none. */
  public String comment() {
    return comment;
  }

  /** Returns the judgement of the move, if there is one. */
  public Optional<Judgement> judgement() {
    return Optional.ofNullable(judgement);
  }

  /** Returns the marks, in the order of their cells. */
  public Map<Cell, Mark> marks() {
    return marks;
  }

  /** Returns the labels, in the order of their cells. */
  public Map<Cell, String> labels() {
    return labels;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Note that
        && comment.equals(that.comment)
        && judgement == that.judgement
        && marks.equals(that.marks)
        && labels.equals(that.labels);
  }

  @Override
  public int hashCode() {
    return Objects.hash(comment, judgement, marks, labels);
  }

  /** Returns all four parts, in a form that is meant for debugging. */
  @Override
  public String toString() {
    return "Note[%s, \"%s\", %s, %s]".formatted(judgement, comment, marks, labels);
  }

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
    Points points = Points.of(position);
    StringJoiner comment = new StringJoiner("\n\n");
    Judgement judged = null;
    Map<Cell, Mark> marks = new HashMap<>();
    Map<Cell, String> labels = new HashMap<>();
    for (Property property : properties) {
      String name = property.name();
      String text = Sgf.lines(property.text());
      if (name.equals("C") && !text.isEmpty()) {
        comment.add(text);
      }
      int colon = name.equals("LB") ? text.indexOf(':') : -1;
      String label = colon < 0 ? "" : Sgf.line(text.substring(colon + 1));
      if (!label.isEmpty()) {
        cells(text.substring(0, colon), points).forEach(cell -> labels.putIfAbsent(cell, label));
      }
      for (Judgement judgement : Judgement.values()) {
        if (judged == null && judgement.property.equals(name) && hasDegree(judgement, text)) {
          judged = judgement;
        }
      }
      for (Mark mark : Mark.values()) {
        if (mark.property.equals(name)) {
          cells(text, points).forEach(cell -> marks.putIfAbsent(cell, mark));
        }
      }
    }
    return new Note(comment.toString(), position.ply() == 0 ? null : judged, marks, labels);
  }

  /** Where a judgement has two degrees, any value but 2 means the lesser. */
  private static boolean hasDegree(Judgement judgement, String value) {
    return judgement.value.isEmpty() || judgement.value.equals("2") == value.equals("2");
  }

  /** A mark that is off the board cannot be shown, but is no reason to refuse a game. */
  private static List<Cell> cells(String text, Points points) {
    try {
      return points.cells(text);
    } catch (IllegalArgumentException offTheBoard) {
      return List.of();
    }
  }

  /** Returns this note as SGF. */
  List<Property> properties(Points points) {
    List<Property> properties = new ArrayList<>();
    if (!comment.isEmpty()) {
      properties.add(Property.of("C", comment));
    }
    judgement().ifPresent(it -> properties.add(new Property(it.property, it.value)));
    marks.forEach((cell, mark) -> properties.add(new Property(mark.property, points.point(cell))));
    labels.forEach(
        (cell, label) -> {
          String escaped = Property.of("LB", label).value().replace(":", "\\:");
          properties.add(new Property("LB", points.point(cell) + ":" + escaped));
        });
    return properties;
  }
}
