package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest {
  private static List<String> moves(Strategy player, Position position, int seeds) {
    return IntStream.range(0, seeds)
        .mapToObj(
            seed -> position.notation(player.choose(position, Budget.unlimited().withSeed(seed))))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "'shapes:shape=line4,gravity=yes 7x6 12121', a4",
    "'shapes:shape=line4,gravity=yes 7x6 121212', a4",
    "normal 7x7 a1 g7 a3 f5 d1, d3",
    "shapes 9x9 e5 d5 f5 a3 g5 a9 h5, i5"
  })
  void mediumAndAboveNeverMissAWinOrABlockInOneMove(String game, String move) {
    Position known = TestGames.parse(game);
    for (Position position : List.of(known, Fixtures.disguise(known, Symmetry.NONE))) {
      for (int level = 5; level <= 10; level++) {
        assertThat(moves(Strategies.level(level), position, level < 8 ? 10 : 1)).containsOnly(move);
      }
    }
  }

  @Test
  void mediumBlocksEvenWithNoTimeToThink() {
    Position four =
        Fixtures.disguise(TestGames.parse("shapes 9x9 e5 d5 f5 a3 g5 a9 h5"), Symmetry.NONE);
    for (int seed = 0; seed < 20; seed++) {
      assertThat(Strategies.medium().choose(four, Budget.time(Duration.ZERO).withSeed(seed)))
          .hasToString("i5=b");
    }
  }

  @Test
  void aBeginnerTakesAWinButMayOverlookAThreat() {
    Position threat = TestGames.parse("shapes:shape=line4,gravity=yes 7x6 12121");
    assertThat(moves(Strategies.level(1), threat, 40))
        .contains("a4", "b3")
        .isSubsetOf("a4", "b3", "c1");
    assertThat(moves(Strategies.level(1), threat.play("2"), 20)).containsOnly("a4");
  }

  @Test
  void aWeakPlayerOverlooksAnOpenThreeButStaysNearTheStones() {
    Position three = TestGames.parse("shapes 15x15 h8 h9 i8 i9 j8");
    List<String> moves = moves(Strategies.easy(), three, 200);
    assertThat(moves).contains("g8").anyMatch(move -> !move.endsWith("8"));
    assertThat(moves.stream().map(Cell::parse).filter(cell -> isFarFromEveryStone(cell, three)))
        .hasSizeLessThanOrEqualTo(4);
  }

  private static boolean isFarFromEveryStone(Cell cell, Position position) {
    return position.moves().stream()
        .map(Move::cell)
        .allMatch(
            stone ->
                Math.abs(stone.column() - cell.column()) > 2
                    || Math.abs(stone.row() - cell.row()) > 2);
  }

  @ParameterizedTest
  @CsvSource({"easy, 2", "medium, 5", "hard, 8", "level, 5"})
  void theNamedPlayersAreLevels(String id, int level) {
    Position position = TestGames.parse("misere 7x7 a1 b2 c4 d1 a4");
    Strategies players = Strategies.load();
    assertThat(moves(players.create(id), position, 10))
        .isEqualTo(moves(Strategies.level(level), position, 10))
        .isEqualTo(moves(players.create("level:strength=" + level), position, 10));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 11})
  void aStrengthOutOfRangeIsRefused(int strength) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Strategies.level(strength))
        .withMessageContaining("1 to 10");
  }
}
