package io.github.ferdos.core.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Strings;
import com.google.common.io.CharSource;
import com.google.common.io.Resources;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProofTest {
  /** Nobody wins, and nothing is symmetric. */
  private static class Idle implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return Optional.empty();
    }
  }

  /** White makes every move, and from the third on stays in the column of the last. */
  private static final class Follow extends Idle {
    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      return Colour.WHITE;
    }

    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return board.moves(mover).stream()
          .filter(move -> board.stoneCount() < 2 || move.cell().column() == last.cell().column())
          .toList();
    }
  }

  /** The stones are all white, and the second one's column says who places the third. */
  private static final class Turn extends Idle {
    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      return board.stoneCount() == 2 && move.cell().column() == 1 ? Colour.BLACK : Colour.WHITE;
    }

    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return board.moves(Colour.WHITE);
    }
  }

  /** White makes every move, and loses by filling the board. */
  private static final class Alone implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return board.isFull() ? Optional.of(Outcome.win(Colour.BLACK, List.of())) : Optional.empty();
    }

    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      return Colour.WHITE;
    }
  }

  private static final Variants VARIANTS =
      Variants.of(
          Variant.of("normal", RectangleRules.normal()),
          Variant.of("misere", RectangleRules.misere()),
          Variant.of("handicap", RectangleRules.normal().withSetUpStones(2)),
          Variant.of("idle", new Idle()),
          Variant.of("alone", new Alone()),
          Variant.of("follow", new Follow()),
          Variant.of("turn", new Turn()));

  private static final String WIN =
      """
      ferdos proof 1
      position normal 4x3 O.../OX../.X.. white
      winner white
      white c2>1
      1 a1,c3 b3,c3 c1,c3 c3,d2>2 d1,c3 d2,c3 d3,c3
      2 a1,d3 b3,d3 c1,d3 d1,d3 d3,c1>3
      3 a1,d1 b3,a1 d1,a1
      end
      """;

  private static Proof verify(String text) throws IOException {
    return Proof.verify(new StringReader(text), VARIANTS);
  }

  @ParameterizedTest
  @CsvSource({
    "proofs-0.3.0/handicap.proof, handicap 5x5: black wins, 16",
    "proofs-0.3.0/draw.proof, misere 3x3 #../.../... black a1: draw, 51"
  })
  void theProofsOfEveryReleaseVerify(String name, String claim, int entries) throws IOException {
    Proof proof = verify(Resources.toString(Resources.getResource(name), UTF_8));
    assertThat(proof).hasToString(claim);
    assertThat(proof.entries()).isEqualTo(entries);
  }

  @Test
  void lineEndsAndAByteOrderMarkMakeNoDifference() throws IOException {
    assertThat(verify("\uFEFF" + WIN.replace("\n", " \r\n\r\n")).winner()).contains(Colour.WHITE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "' b3,a1' | '' | c2 c3 d2 d3 c1 | the reply b3 has no answer",
        "b3,a1 | a1,d1 | c2 c3 d2 d3 c1 | a reply is given twice",
        "b3,a1 | b3 | c2 c3 d2 d3 c1 b3 | the prover is to move",
        "b3,d3 | b3,a1 | c2 c3 d2 b3 a1 | the game goes on",
        "b3,d3 | b3,a1,d3 | c2 c3 d2 b3 a1 | the prover moves for its opponent",
        "b3,a1 | b3,a1>2 | c2 c3 d2 d3 c1 b3 a1 | after the end",
        "b3,d3 | b3,a1>2 | c2 c3 d2 b3 a1 | another board",
        "b3,d3 | b3,a1>2/abcc/abc | c2 c3 d2 b3 a1 | does not fit",
        "b3,d3 | b3,a1>2/abcd/abc/t | c2 c3 d2 b3 a1 | does not fit",
        "b3,a1 | b3,a2 | c2 c3 d2 d3 c1 b3 | taken",
        "b3,a1 | >3 | c2 c3 d2 d3 c1 | no reply",
        "b3,a1 | b3>x | c2 c3 d2 d3 c1 | not a link",
        "b3,a1 | b3,A1 | c2 c3 d2 d3 c1 b3 | not a move",
        "3 a1 | 4 a1 | c2 c3 d2 d3 c1 | is missing",
        "normal   | misere          | c2 a1 c3             | the prover has lost",
        "c2>1     | c2>1 c2>1       | ''                   | on line 4: a strategy starts with more",
        "d1,a1    | d1,a1 a1,d1     | c2 c3 d2 d3 c1       | on line 7: there are more links",
        "end      | ''              | ''                   | cut short",
        "end      | 4 a1            | ''                   | no link leads to this line",
      })
  void aFailureNamesItsPositionAndItsCause(String right, String wrong, String at, String cause) {
    assertThatExceptionOfType(ProofException.class)
        .isThrownBy(() -> verify(WIN.replace(right, wrong)))
        .withMessageContaining(cause)
        .satisfies(e -> assertThat(String.join(" ", e.position().notations())).isEqualTo(at));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "idle 2x2 | black | black >1;1 a1,a2>2 b1,b2>2/ba/ab | lack that symmetry",
        "idle 2x2 | white | white a1>1;1 a2,b1>2 b1,a2>3 b2,a2>4;2 b2 | drawn, and not won",
        "follow 2x2 | draw | white a1,b1,b2;black >1;1 a1>2 a2>3 b1>4 b2>5;2 a2 b1>6 b2>7;6 b2;7 b1"
            + ";3 a1 b1>8 b2>9;8 b2;9 b1;4 a1>6 | other legal moves",
        "turn 2x2 | draw | white a1,b1>1;black >2;1 a2,b2 b2,a2;2 a1>3 a2>4 b1>5 b2>6"
            + ";3 a2>7 b1,a2>8 b2,a2>9;7 b1>8 b2>9;8 b2;9 b1;4 a1>7 b1,a1>8 b2,a1>9"
            + ";5 a1>1 | another side to move",
      })
  void positionsMergeOnlyIfTheRulesCannotTellThemApart(
      String position, String winner, String body, String cause) {
    String text = "ferdos proof 1;position %s;winner %s;%s".formatted(position, winner, body);
    assertThatExceptionOfType(ProofException.class)
        .isThrownBy(() -> verify(text.replace(';', '\n')))
        .withMessageContaining(cause);
  }

  @Test
  void nothingMayFollowTheEnd() {
    assertThatExceptionOfType(ProofException.class)
        .isThrownBy(() -> verify(WIN + "end"))
        .withMessageContaining("no link leads to this line");
  }

  @Tag("slow")
  @Test
  void aZeroCharacterEndsNeitherALineNorTheProof() {
    assertThatExceptionOfType(ProofException.class)
        .isThrownBy(() -> verify(WIN.replace("end\n", "end\0")))
        .withMessageContaining("no link leads to this line");
  }

  @Test
  void aLineMayHaveExactlyOneMebibyte() throws IOException {
    String longest = Strings.padEnd("end", 1 << 20, ' ');
    assertThat(verify(WIN.replace("end", longest)).entries()).isEqualTo(3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> verify(WIN.replace("end", longest + " ")))
        .withMessage("line 8 is longer than 1 MiB");
  }

  @Tag("slow")
  @Test
  void aSoundProofOfOverAMillionEntriesIsBadInput() {
    StringBuilder text = new StringBuilder("ferdos proof 1\nposition alone 5x2\nwinner black\n");
    text.append("black >1\n");
    writeEveryOrder(List.of("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2".split(" ")), 1, 1, text);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> verify(text.toString()))
        .withMessageContaining("over a million entries");
  }

  /** Writes an entry and those under it, up to the limit, and returns the last number in use. */
  private static int writeEveryOrder(List<String> empty, int entry, int used, StringBuilder text) {
    int last = used;
    text.append(entry);
    for (String cell : empty) {
      text.append(' ').append(cell).append(empty.size() > 1 ? ">" + ++last : "");
    }
    text.append('\n');
    for (int i = 0; i < empty.size() && empty.size() > 1 && last <= 1_000_000; i++) {
      List<String> rest = new ArrayList<>(empty);
      rest.remove(i);
      last = writeEveryOrder(rest, used + 1 + i, last, text);
    }
    return last;
  }

  @Tag("slow")
  @Test
  void aFileWithNoHeaderOrPastALimitIsBadInput() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> verify(""))
        .withMessageContaining("not a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> verify(WIN.replace("proof 1", "proof 2")))
        .withMessageContaining("version");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> verify(WIN.replace("winner white", "winner w")))
        .withMessageContaining("not white, black or draw");
    Reader blankLines =
        new Reader() {
          @Override
          public int read(char[] buffer, int from, int length) {
            Arrays.fill(buffer, from, from + length, ' ');
            buffer[from] = '\n';
            return length;
          }

          @Override
          public void close() {}
        };
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Proof.verify(blankLines, VARIANTS))
        .withMessageContaining("longer than 256 MiB");
    CharSource endless =
        CharSource.concat(
            Collections.nCopies(Integer.MAX_VALUE, CharSource.wrap("a1,".repeat(99))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Proof.verify(endless.openStream(), VARIANTS))
        .withMessageContaining("longer than 1 MiB");
  }
}
