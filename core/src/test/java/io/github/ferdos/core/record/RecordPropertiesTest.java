package io.github.ferdos.core.record;

import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.VARIANTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RecordPropertiesTest {
  private static final List<String> RULES =
      List.of("normal", "misere", "handicap", "handicap:stones=1", "either", "furnished");
  private static final List<String> SCRAPS =
      List.of(
          "a",
          "zz",
          "9",
          " ",
          ":",
          ",",
          "\\",
          "[",
          "]",
          "(",
          ")",
          ";",
          "(;",
          "\n",
          "\r",
          "\0",
          "ő",
          "😀",
          "\uD83D",
          "\u2028",
          "\uFEFF",
          "%s",
          "CA[UTF-16]",
          "CA[GBK",
          ";W[aa]",
          "AB[aa:cc]",
          "PL[B]",
          "RE[B+R]",
          "SZ[2]",
          "Forfeit: ");

  private static final List<String> PROPERTIES =
      List.of("C[a]", "C[]", "C[Forfeit: b\nc]", "TR[aa][zz]", "PL[B]", "N[1]", "ZZ[\\:]BM[1]");

  @Property(seed = "65", tries = 150)
  void aFileThatIsReadWrittenAndReadAgainGivesTheSameRecord(@ForAll("chance") Random random) {
    List<String> points = new ArrayList<>();
    "abcdefghijkl".chars().forEach(c -> points.add("[" + (char) c + (char) c + "]"));
    String result = pick(List.of("", "RE[W+F]", "RE[B+1]", "RE[?]", "RE[0]"), random);
    String sgf = "(;RU[ferdos:either]" + result + tree(random, points, 3).substring(1) + ")";
    GameRecord game = READER.read(sgf);
    Position other = nearby(game.position(), random);

    assertThat(READER.read(game.toSgf())).isEqualTo(game);
    for (String kept : List.of("C[a]", "TR[aa][zz]", "N[1]", "ZZ[\\:]")) {
      // A forfeit's reason shares the start's comment.
      String written = game.toSgf().replace("C[Forfeit:\n", "C[").replace("C[Forfeit: b\n", "C[");
      assertThat(count(written, kept)).as(kept).isEqualTo(count(sgf, kept));
    }
    assertThat(READER.read(game.withPosition(other).toSgf())).isEqualTo(game.withPosition(other));
    assertThat(READER.read(game.withVariation(other).toSgf())).isEqualTo(game.withVariation(other));
  }

  private static int count(String text, String part) {
    return text.split(Pattern.quote(part), -1).length - 1;
  }

  @Property(seed = "66", tries = 80)
  void notesStayOnTheirPositionsWhereverTheMainLineGoes(@ForAll("chance") Random random) {
    GameRecord game = GameRecord.of(start(random));
    Map<Position, Note> notes = new HashMap<>();
    for (int step = 0; step < 12; step++) {
      Position at = nearby(game.position(), random);
      if (random.nextBoolean()) {
        game = game.withPosition(at);
      } else {
        notes.put(at, note(at, random));
        game = game.withNote(at, notes.get(at));
      }
    }
    GameRecord again = READER.read(game.toSgf());

    assertThat(again).isEqualTo(game);
    notes.forEach(
        (at, note) -> {
          assertThat(again.note(at)).isEqualTo(note);
          assertThat(at.ply() == 0 || again.continuations(at.undo()).contains(at)).isTrue();
        });
  }

  @Property(seed = "61")
  void aRecordReadsBackFromItsSgf(@ForAll("records") GameRecord game) {
    assertThat(READER.read(game.toSgf())).isEqualTo(game);
    assertThat(READER.read(game.toSgf().getBytes(UTF_8))).isEqualTo(game);
  }

  @Property(seed = "62", tries = 30)
  void recordsOneAfterAnotherAreACollection(
      @ForAll("records") GameRecord first, @ForAll("records") GameRecord second) {
    assertThat(READER.readAll(first.toSgf() + second.toSgf())).containsExactly(first, second);
    assertThat(READER.readAll(first.position() + "\n" + second.position()))
        .containsExactly(GameRecord.of(first.position()), GameRecord.of(second.position()));
  }

  @Property(seed = "63", tries = 1000)
  void aDamagedRecordGivesSoundGamesOrARecordException(
      @ForAll("records") GameRecord game, @ForAll("chance") Random random) {
    String text = random.nextInt(4) == 0 ? game.position().toString() : game.toSgf();
    List<GameRecord> games;
    try {
      games = READER.readAll(damage(text, random)).toList();
    } catch (RecordException e) {
      assertThat(e.getMessage()).hasLineCount(1).hasSizeLessThan(500);
      return;
    }
    assertThat(games).isNotEmpty().allMatch(read -> READER.read(read.toSgf()).equals(read));
  }

  @Property(seed = "64")
  void aRecordCutShortNeverPassesForAShorterGame(
      @ForAll("records") GameRecord game, @ForAll("chance") Random random) {
    String sgf = game.toSgf().strip();
    String cut = sgf.substring(0, random.nextInt(sgf.length()));

    assertThatThrownBy(() -> READER.read(cut)).isInstanceOf(RecordException.class);
  }

  @Provide
  Arbitrary<Random> chance() {
    return Arbitraries.randomValue(random -> new Random(random.nextLong()));
  }

  @Provide
  Arbitrary<GameRecord> records() {
    return Arbitraries.randomValue(RecordPropertiesTest::record);
  }

  private static GameRecord record(Random random) {
    Position position = start(random);
    for (int left = random.nextInt(30); left > 0 && !position.isOver(); left--) {
      position = position.play(pick(position.legalMoves(), random));
    }
    GameRecord game =
        GameRecord.of(position)
            .withPlayer(Colour.WHITE, text(random))
            .withPlayer(Colour.BLACK, text(random))
            .withName(text(random))
            .withComment(text(random));
    for (int left = random.nextInt(4); left > 0; left--) {
      Position at = nearby(position, random);
      game = game.withNote(at, note(at, random)).withProperty(at, "XY", text(random), text(random));
    }
    return switch (game.isOver() ? 0 : random.nextInt(5)) {
      case 1 -> game.withResignation(colour(random));
      case 2 -> game.withForfeit(colour(random), text(random));
      case 3 -> game.withLossOnTime(colour(random));
      case 4 -> game.withAgreedDraw();
      default -> game;
    };
  }

  /** Goes back some moves, and on by others, which are few so that lines meet. */
  private static Position nearby(Position position, Random random) {
    Position at = position;
    for (int back = random.nextInt(4); back > 0 && at.ply() > 0; back--) {
      at = at.undo();
    }
    for (int on = random.nextInt(4); on > 0 && !at.isOver(); on--) {
      at = at.play(pick(at.legalMoves().stream().limit(2).toList(), random));
    }
    return at;
  }

  private static Note note(Position position, Random random) {
    List<Cell> cells = position.board().size().cells();
    Note note =
        Note.of(text(random))
            .withMark(pick(cells, random), pick(List.of(Mark.values()), random))
            .withLabel(pick(cells, random), text(random));
    return position.ply() == 0
        ? note
        : note.withJudgement(pick(List.of(Judgement.values()), random));
  }

  /** Any tree at all. The main line is legal in a variant that takes either colour anywhere. */
  private static String tree(Random random, List<String> free, int depth) {
    StringBuilder sgf = new StringBuilder();
    for (int nodes = random.nextInt(3); nodes >= 0; nodes--) {
      sgf.append(';');
      if (random.nextBoolean()) {
        sgf.append(pick(List.of("W", "B"), random)).append(free.isEmpty() ? "[]" : free.remove(0));
      }
      sgf.append(random.nextBoolean() ? "" : pick(PROPERTIES, random));
    }
    for (int branches = depth == 0 ? 0 : random.nextInt(4); branches > 0; branches--) {
      sgf.append('(').append(tree(random, new ArrayList<>(free), depth - 1)).append(')');
    }
    return sgf.toString();
  }

  /** At most seven stones, so that the two sides cannot both have a rectangle. */
  private static Position start(Random random) {
    Ruleset ruleset = VARIANTS.get(pick(RULES, random));
    int longest = random.nextInt(4) == 0 ? 25 : 5;
    Size size = Size.of(random.nextInt(3, longest + 1), random.nextInt(3, longest + 1));
    if (random.nextBoolean()) {
      return ruleset.start(size);
    }
    Board board = Board.empty(size).withBlocked(Cell.of(0, 0));
    board = ruleset.toString().equals("furnished") ? board : Board.empty(size);
    for (int left = random.nextInt(8); left > 0; left--) {
      Cell cell = pick(board.emptyCells(), random);
      board =
          random.nextInt(8) == 0
              ? board.withBlocked(cell)
              : board.with(Move.of(cell, colour(random)));
    }
    return ruleset.start(board, colour(random));
  }

  private static byte[] damage(String text, Random random) {
    List<Byte> bytes = new ArrayList<>(Bytes.asList(text.getBytes(UTF_8)));
    for (int left = random.nextInt(1, 4); left > 0; left--) {
      int at = random.nextInt(bytes.size());
      switch (random.nextInt(3)) {
        case 0 -> bytes.remove(at);
        case 1 -> bytes.set(at, (byte) random.nextInt());
        default -> bytes.addAll(at, Bytes.asList(pick(SCRAPS, random).getBytes(UTF_8)));
      }
    }
    return Bytes.toArray(bytes);
  }

  private static String text(Random random) {
    return Stream.generate(() -> pick(SCRAPS, random)).limit(random.nextInt(5)).collect(joining());
  }

  private static Colour colour(Random random) {
    return random.nextBoolean() ? Colour.WHITE : Colour.BLACK;
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
