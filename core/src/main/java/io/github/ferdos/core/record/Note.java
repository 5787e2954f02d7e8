package io.github.ferdos.core.record;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import io.github.ferdos.core.Cell;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of a position and of the move that led to it: a comment, a judgement, and
 * marks and labels on cells. Text is stored as {@link GameRecord} stores it.
 *
 * <p>Immutable and thread-safe.
 */
public final class Note {
  private static final Note EMPTY = new Note("", null, Map.of(), Map.of());

  private final String comment;
  private final @Nullable Judgement judgement;
  private final Map<Cell, Mark> marks;
  private final Map<Cell, String> labels;

  Note(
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
    Map<Cell, Mark> changed = new HashMap<>(marks);
    changed.put(cell, mark);
    return new Note(comment, judgement, changed, labels);
  }

  /** Returns this note with a line of text on a cell. An empty one removes the cell's label. */
  public Note withLabel(Cell cell, String label) {
    Map<Cell, String> changed = new HashMap<>(labels);
    changed.put(cell, Sgf.line(label));
    changed.remove(cell, "");
    return new Note(comment, judgement, marks, changed);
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
}
