package io.github.ferdos.core.record;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.game;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Releases wrote these files, and users have others like them. Never write them anew. */
class OldRecordsTest {
  private static final GameRecord NORMAL =
      game("normal 5x5 a1 e5 a3 e4 c1 d3 c3").withPlayer(WHITE, "mcts").withPlayer(BLACK, "random");
  private static final GameRecord MISERE =
      game("misere 7x4 a1 g4 b2 f3 c3 e2 d4 d1 a2 g3 c1 e1 b4 f2 b1");
  private static final GameRecord HANDICAP = game("handicap:stones=3 9x9 a1 b2 c3 d4 e5 i9 h1");
  private static final GameRecord DRAW = game("normal 2x2 a1 a2 b2 b1");
  private static final GameRecord DIAGRAM = game("normal 5x4 x/xo/o.# black e1 e2");
  private static final GameRecord RESIGNATION =
      game("normal 25x25 y25 a1")
          .withResignation(WHITE)
          .withName("misère [2]")
          .withComment("two lines,\nand a \\");
  private static final GameRecord FORFEIT =
      game("misere 5x5 c3").withForfeit(BLACK, "played c3, which is taken");
  private static final List<GameRecord> ALL =
      List.of(NORMAL, MISERE, HANDICAP, DRAW, DIAGRAM, RESIGNATION, FORFEIT);

  @Test
  void everyKindOfGameOpensWhole() throws IOException {
    assertThat(READER.read(file("normal.sgf"))).isEqualTo(NORMAL);
    assertThat(READER.read(file("misere.sgf"))).isEqualTo(MISERE);
    assertThat(READER.read(file("handicap.sgf"))).isEqualTo(HANDICAP);
    assertThat(READER.read(file("draw.sgf"))).isEqualTo(DRAW);
    assertThat(READER.read(file("diagram.sgf"))).isEqualTo(DIAGRAM);
    assertThat(READER.read(file("resignation.sgf"))).isEqualTo(RESIGNATION);
    assertThat(READER.read(file("forfeit.sgf"))).isEqualTo(FORFEIT);
  }

  @Test
  void aCollectionOpensWhole() throws IOException {
    assertThat(READER.readAll(file("collection.sgf"))).containsExactlyElementsOf(ALL);
  }

  @Test
  void oneLinePositionsOpenWhole() throws IOException {
    List<Position> positions = ALL.stream().map(GameRecord::position).toList();
    byte[] lines = file("positions.txt");

    assertThat(new String(lines, UTF_8).lines().map(Records::position))
        .containsExactlyElementsOf(positions);
    assertThat(READER.readAll(lines).map(GameRecord::position))
        .containsExactlyElementsOf(positions);
  }

  private static GameRecord review() {
    Position end = NORMAL.position();
    Position before = end.undo().undo();
    Cell c3 = Cell.parse("c3");
    return NORMAL
        .withProperty("DT", "2026-03-01")
        .withProperty("XY", "a]b", "")
        .withProperty(end, "WL", "9.5")
        .withNote(end.start(), Note.of("A short game,\nwith one mistake."))
        .withNote(before, Note.empty().withMark(c3, Mark.CIRCLE).withLabel(Cell.parse("d3"), "1:0"))
        .withNote(end.undo(), Note.of("Leaves [c3] open").withJudgement(Judgement.VERY_BAD))
        .withNote(before.play("c3"), Note.of("黒").withJudgement(Judgement.GOOD))
        .withVariation(before.play("c3 b1 b3"))
        .withVariation(before.play("c3 d1"));
  }

  private static List<GameRecord> endings() {
    GameRecord open = game("misere 5x5 c3");
    return List.of(
        open.withLossOnTime(BLACK),
        open.withAgreedDraw(),
        open.withForfeit(BLACK, ""),
        FORFEIT.withNote(open.position().start(), Note.of("Round 2")));
  }

  private static GameRecord puzzle() {
    return DIAGRAM.withVariation(DIAGRAM.position().play("d1 d2"));
  }

  @Test
  void notesVariationsAndEndingsOpenWhole() throws IOException {
    assertThat(READER.read(file("0.2.0", "review.sgf"))).isEqualTo(review());
    assertThat(READER.read(file("0.2.0", "puzzle.sgf"))).isEqualTo(puzzle());
    assertThat(READER.readAll(file("0.2.0", "endings.sgf"))).containsExactlyElementsOf(endings());
  }

  private static byte[] file(String name) throws IOException {
    return file("0.1.0", name);
  }

  private static byte[] file(String release, String name) throws IOException {
    return Resources.toByteArray(Resources.getResource("records-" + release + "/" + name));
  }
}
