package io.github.ferdos.ai.internal;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a review's note into a record, and takes it out again. The note is known by its two
 * sentences, which also tell what came with them: a judgement, a circle and a variation.
 */
public final class ReviewNotes {
  /** Stored records hold these words, so a verdict that is reworded must stay here too. */
  private static final Pattern SENTENCES =
      Pattern.compile(
          "(?:\n\n)?This (?:(?<estimated>looks like a mistake)|loses a game that could be held"
              + "|turns a win into a (?:loss|draw)|gives up a win)\\."
              + " Instead, (?<better>[a-y]\\d+(?:=[wb])?) [a-z\\d, ]+\\.");

  /** The SGF property that lists the parts which a person had written before the review agreed. */
  private static final String KEPT = "XK";

  private static final String JUDGEMENT = "judgement";
  private static final String CIRCLE = "circle";
  private static final String VARIATION = "variation";

  private ReviewNotes() {}

  /** Adds a mistake's note and its better move, beside all that the record says. */
  public static GameRecord add(GameRecord record, Position after, Note added, Move better) {
    Position variation = after.undo().play(better);
    Note own = record.note(after);
    List<String> kept = new ArrayList<>();
    if (own.judgement().equals(added.judgement())) {
      kept.add(JUDGEMENT);
    }
    if (own.marks().get(better.cell()) == Mark.CIRCLE) {
      kept.add(CIRCLE);
    }
    if (record.continuations(after.undo()).contains(variation)) {
      kept.add(VARIATION);
    }
    Note merged =
        own.withComment(own.comment() + "\n\n" + added.comment())
            .withJudgement(own.judgement().or(added::judgement).orElseThrow())
            .withMark(better.cell(), own.marks().getOrDefault(better.cell(), Mark.CIRCLE));
    return record
        .withNote(after, merged)
        .withProperty(after, KEPT, kept.toArray(String[]::new))
        .withVariation(variation);
  }

  /** Removes what any review wrote of the move that led to a position. */
  public static GameRecord remove(GameRecord record, Position after) {
    Note note = record.note(after);
    Matcher sentences = SENTENCES.matcher(note.comment());
    if (!sentences.find()) {
      return record;
    }
    List<String> kept = record.properties(after).getOrDefault(KEPT, List.of());
    // Release 0.2.0 piled its notes up, and left the judgement of the first.
    Judgement given = sentences.group("estimated") == null ? Judgement.BAD : Judgement.DOUBTFUL;
    Map<Cell, Mark> marks = new HashMap<>(note.marks());
    GameRecord rest = record.withProperty(after, KEPT);
    Position before = after.undo();
    do {
      for (Move move : before.legalMoves()) {
        if (before.notation(move).equals(sentences.group("better"))) {
          if (!kept.contains(CIRCLE)) {
            marks.remove(move.cell(), Mark.CIRCLE);
          }
          if (!kept.contains(VARIATION)) {
            rest = rest.withoutBareVariation(before.play(move));
          }
        }
      }
    } while (sentences.find());

    Note own = Note.of(sentences.replaceAll(""));
    own =
        note.judgement()
            .filter(judgement -> judgement != given || kept.contains(JUDGEMENT))
            .map(own::withJudgement)
            .orElse(own);
    for (Map.Entry<Cell, Mark> mark : marks.entrySet()) {
      own = own.withMark(mark.getKey(), mark.getValue());
    }
    for (Map.Entry<Cell, String> label : note.labels().entrySet()) {
      own = own.withLabel(label.getKey(), label.getValue());
    }
    return rest.withNote(after, own);
  }
}
