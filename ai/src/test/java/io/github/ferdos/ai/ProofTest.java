package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.proof.Proof;
import io.github.ferdos.core.proof.ProofException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProofTest {
  private static final Pattern CELL = Pattern.compile("\\b[a-d][1-4]\\b");
  private static final Pattern TARGET = Pattern.compile("(?<=>)\\d+");
  private static final List<String> CLAIMS = List.of("white", "black", "draw");

  private final Minimax minimax = new Minimax();

  private static String prove(Position position) throws IOException {
    StringBuilder text = new StringBuilder();
    int entries = Solver.create().prove(position, Budget.unlimited(), text);
    assertThat(text.toString().lines().filter(line -> line.matches("\\d.*"))).hasSize(entries);
    return text.toString();
  }

  private static Proof verify(String text) throws IOException {
    return Proof.verify(new StringReader(text), TestGames.VARIANTS);
  }

  /** Returns whether a text verifies, and asserts that what it then claims is true. */
  private boolean holds(String text) throws IOException {
    try {
      Proof proof = verify(text);
      assertThat(proof.winner()).as(text).isEqualTo(minimax.value(proof.position()).winner());
      return true;
    } catch (ProofException | IllegalArgumentException refused) {
      return false;
    }
  }

  @ParameterizedTest
  @MethodSource(TestGames.ODD)
  void everyPositionHasAProofOfWhatMinimaxFinds(Position start) throws IOException {
    Position end = TestGames.randomGame(start, new Random(2));
    List<Position> positions = new ArrayList<>(TestGames.positions(start, 3).toList());
    positions.add(end);
    for (Position position : positions) {
      Proof proof = verify(prove(position));
      assertThat(proof.position()).isEqualTo(position);
      assertThat(proof.winner()).as("%s", position).isEqualTo(minimax.value(position).winner());
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource(TestGames.ODD)
  void noTamperingVerifiesAFalseClaim(Position start) throws IOException {
    Random random = new Random(1);
    for (Position position : TestGames.positions(start, 2).toList()) {
      String proof = prove(position);
      List<String> lines = proof.lines().toList();
      String claim = lines.get(2).substring("winner ".length());
      for (String other : CLAIMS) {
        assertThat(holds(proof.replace("winner " + claim, "winner " + other)))
            .isEqualTo(other.equals(claim));
        holds(proof.replace(claim, other)); // This may swap the side to move as well.
      }
      for (int i = 0; i < 5; i++) {
        String line = lines.get(random.nextInt(lines.size())) + "\n";
        assertThat(holds(proof.replaceFirst("(?m)^" + Pattern.quote(line), ""))).isFalse();
        assertThat(holds(proof.replace("\nend\n", "\n" + line + "end\n"))).isFalse();
        assertThat(holds(proof.substring(0, random.nextInt(proof.length() - 1)))).isFalse();
        // These may leave another true proof, of this position or of another.
        holds(change(proof, CELL, random));
        holds(change(proof, TARGET, random));
      }
    }
  }

  /** Replaces one match of a pattern by another. */
  private static String change(String text, Pattern pattern, Random random) {
    List<MatchResult> found = pattern.matcher(text).results().toList();
    if (found.isEmpty()) {
      return text;
    }
    MatchResult old = found.get(random.nextInt(found.size()));
    String other = found.get(random.nextInt(found.size())).group();
    return text.substring(0, old.start()) + other + text.substring(old.end());
  }

  @Tag("slow")
  @Test
  void misereOnFiveByFiveTakesFewEntries() throws IOException {
    Proof proof = verify(prove(TestGames.parse("misere 5x5")));
    assertThat(proof).hasToString("misere 5x5: black wins");
    assertThat(proof.entries()).isLessThan(30_000);
  }

  @Test
  void aBoundIsPlayedOutIntoMoves() throws IOException {
    Position mirrored = TestGames.parse("misere 4x4");
    assertThat(verify(prove(mirrored))).hasToString("misere 4x4: black wins");
    assertThat(verify(prove(TestGames.parse("normal 12x12"))).entries()).isLessThan(200);
  }

  @Test
  void writingStopsWhenTheBudgetDoes() {
    assertThatExceptionOfType(ProofException.class)
        .isThrownBy(
            () ->
                Solver.create()
                    .prove(TestGames.parse("misere 6x6"), Budget.steps(1000), new StringBuilder()))
        .withMessage("the budget ran out");
  }
}
