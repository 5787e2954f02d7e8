package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BridgesTest {
  private static final Board BRIDGE = Board.parse("..../.OX./.X../....");

  private static Bridges afterWins(String... ends) {
    Bridges bridges = new Bridges();
    for (String end : ends) {
      Board board = Board.parse(end);
      bridges.learn(board, Move.of(board.stones(Colour.BLACK).get(0), Colour.BLACK), Colour.BLACK);
    }
    return bridges;
  }

  private static String reply(Bridges bridges, Board board, String last) {
    int reply = bridges.reply(board, Move.parse(last + "=w").code, Colour.BLACK);
    return reply == Bridges.NO_REPLY ? "none" : Move.at(reply).cell().toString();
  }

  @Test
  void aSideThatWinsByChainsOfHexagonsSavesTheirBridges() {
    Bridges bridges = afterWins(".X../..X./..X./...X");
    assertThat(reply(bridges, BRIDGE, "b3")).isEqualTo("c2");
    assertThat(reply(bridges, Board.parse("..../XO../..X./...."), "b3")).isEqualTo("b2");
    assertThat(reply(bridges, Board.parse("..../.OX./.XO./...."), "b3")).isEqualTo("none");
  }

  @Test
  void onlyTheEdgesThatItsChainsReachCountAsItsStones() {
    Bridges bridges = afterWins("X.../.X../.X../..X.", ".X../.X../.X../.X..");
    assertThat(reply(bridges, Board.parse("..../..../.X../.O.."), "b1")).isEqualTo("c1");
    assertThat(reply(bridges, Board.parse("..../..../OX../...."), "a2")).isEqualTo("none");
  }

  @Test
  void thereIsNoHabitUnlessEveryWinHasNewlyJoinedTheEdges() {
    assertThat(reply(afterWins(), BRIDGE, "b3")).isEqualTo("none");
    assertThat(reply(afterWins("X..X/X..X/X..X/X..X"), BRIDGE, "b3")).isEqualTo("none");
    assertThat(reply(afterWins("X.../X.../X.../X...", "..../.XX./..../...."), BRIDGE, "b3"))
        .isEqualTo("none");
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void aBridgeToAnEdgeIsSavedOnEachOfTheFour(boolean transposed, boolean turned) {
    Transform image =
        Transform.of(
            BRIDGE.size(),
            cell -> {
              Cell flipped = transposed ? Cell.of(cell.row(), cell.column()) : cell;
              return turned ? Cell.of(3 - flipped.column(), 3 - flipped.row()) : flipped;
            });
    Bridges bridges = afterWins(image.apply(Board.parse(".X../..X./..X./...X")).toDiagram());
    Board board = image.apply(Board.parse("..../..../.X../.O.."));

    assertThat(reply(bridges, board, image.apply(Cell.parse("b1")).toString()))
        .isEqualTo(image.apply(Cell.parse("c1")).toString());
  }

  @Test
  void aSearchsPlayoutsSaveBridgesOnceTheyHaveSeenWins() {
    Rules upright =
        (board, move, mover) -> {
          Cells chain =
              Cells.row(board.size(), 0).connected(board.cells(Colour.BLACK), Directions.HEXAGONAL);
          return Optional.of(Outcome.win(Colour.BLACK))
              .filter(any -> chain.intersects(Cells.row(board.size(), 3)));
        };
    Engine engine =
        Ruleset.of(Variant.of("upright", upright))
            .start(Board.parse("..../..X./.X../...."), Colour.WHITE)
            .play("b3")
            .cursor()
            .engine;
    List<Move> replies = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(1);
    for (int game = 0; game < 200; game++) {
      List<Move> line = new ArrayList<>();
      engine.safePlayout(random.nextLong(), (side, move) -> line.add(Move.at(move)));
      replies.add(line.get(0));
    }

    assertThat(replies.subList(100, 200)).containsOnly(Move.parse("c2=b"));
  }
}
