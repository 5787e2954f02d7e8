package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
}
