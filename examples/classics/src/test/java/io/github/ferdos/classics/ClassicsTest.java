package io.github.ferdos.classics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.check.RulesContract;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicsTest {
  private static final Variants VARIANTS = Variants.load();

  private static Position play(String game) {
    return Position.parse(game, VARIANTS);
  }

  static Stream<String> ids() {
    return Stream.concat(VARIANTS.all().stream().map(Variant::id), Stream.of("gomoku:exact=yes"));
  }

  @ParameterizedTest
  @CsvSource({
    "tictactoe, 3x3, BLACK",
    "connect-four, 7x6, WHITE",
    "gomoku, 15x15, BLACK",
    "hex, 11x11, BLACK",
    "othello, 8x8, BLACK",
    "yavalath, 9x9, WHITE",
    "nogo, 9x9, BLACK",
    "pente, 19x19, WHITE",
  })
  void eachStartsAsItsPlayersStartIt(String id, String size, Colour first) {
    assertThat(play(id)).hasToString(id + " " + size);
    assertThat(play(id).toMove()).isEqualTo(first);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void eachKeepsTheContractWithNoWarning(String id) {
    List<String> warnings = new ArrayList<>();
    RulesContract.of(VARIANTS.get(id)).withWarnings(warnings::add).check();
    assertThat(warnings).isEmpty();
  }

  @Test
  void theyAreTheSameWhetherFoundOrAddedAndGiveWayToAnothersId() {
    assertThat(Classics.addTo(Variants.of())).hasToString(VARIANTS.toString());
    assertThat(VARIANTS.all()).allMatch(Classics::contains);

    Variant own = Variant.of("Hex", (board, move, mover) -> Optional.empty());
    assertThat(Classics.addTo(Variants.of(own)).get("hex").variant()).isSameAs(own);
    assertThat(Classics.contains(own)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "Black joins bottom to top,      hex 3 c1 a1 b2 a2 a3,            black wins: a3 b2 c1",
    "the other diagonal is no chain, hex 3 a1 c1 b2 c2 c3,",
    "a row is nothing to Black,      hex 3 a1 a3 b1 b3 c1,",
    "but wins for White,             hex 3 a1 a3 b1 b3 c1 c3,         white wins: a3 b3 c3",
    "three in a row loses,           yavalath 5 b4 c1 c3 e1 d2,       black wins: b4 c3 d2",
    "unless it makes four,           yavalath 5 a3 c1 b3 e1 d3 a5 c3, white wins: a3 b3 c3 d3",
    "the other diagonal is no row,   yavalath 5 b2 c1 c3 e1 d4,",
    "neither side can move,          othello 4 XO../..../..../.... black c4, black wins",
    "nor can it on a diagram,        othello 4 X.../..../..../...O black, draw",
    "X wins with three,              tictactoe a1 a2 b1 b2 c1,         black wins: a1 b1 c1",
    "four stack up,                  connect-four 7x6 1212121,           white wins: a1 a2 a3 a4",
    "six in a row win,               gomoku a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1, black wins: a1 b1 c1 d1 e1",
    "unless rows are exact,          gomoku:exact=yes a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1,",
    "no move is left to White,       nogo 2 a1 a2 b1,                  black wins",
  })
  void gamesEndAsTheRulesSay(String rule, String game, String outcome) {
    assertThat(play(game).outcome())
        .as(rule)
        .isEqualTo(Optional.ofNullable(outcome).map(Outcome::parse));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tictactoe a1 a2 b1 b2 c1        | Black made three in a row, and so wins.",
        "hex 3 c1 a1 b2 a2 a3            | Black joined the top to the bottom.",
        "hex 3 a1 a3 b1 b3 c1 c3         | White joined the two sides.",
        "yavalath 5 b4 c1 c3 e1 d2       | White made three in a row, and so loses.",
        "yavalath 5 a3 c1 b3 e1 d3 a5 c3 | White made four in a row, and so wins.",
        "nogo 2 a1 a2 b1                 | White has no legal move.",
        "pente a1 a3 b1 b3 c1 c3 d1 d3 e1 | White made five in a row.",
        "othello 4 XO../..../..../.... black c4 | Neither side can move. Stones: Black 3, White 0.",
      })
  void eachSaysWhyItEnded(String game, String ending) {
    assertThat(Briefing.of(play(game)).ending()).contains(ending);
  }

  @ParameterizedTest
  @CsvSource({"nogo a2 a1 b1, would capture", "nogo a2 e5 b1 a1, no liberty"})
  void nogoRefusesCapturesAndSuicide(String game, String reason) {
    assertThatIllegalArgumentException().isThrownBy(() -> play(game)).withMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "a pair is taken,          OXX../..... white d2, O..O./....., 'White 1, Black 0'",
    "by Black too,             XOO../..... black d2, X..X./....., 'White 0, Black 1'",
    "two at once,              OXX.XXO/....... white d2, O..O..O/......., 'White 2, Black 0'",
    "on a diagonal,            O..../.X.../..X../..... white d1, O..../...../...../...O., 'White 1, Black 0'",
    "one stone is not,         OX.../..... white c2, OXO../....., 'White 0, Black 0'",
    "nor are three,            OXXX./..... white e2, OXXXO/....., 'White 0, Black 0'",
    "nor a pair at the edge,   XX.../..... white c2, XXO../....., 'White 0, Black 0'",
    "nor one that moves in,    OX.O./..... black c2, OXXO./....., 'White 0, Black 0'",
  })
  void penteCapturesExactlyTwo(String rule, String game, String board, String pairs) {
    Board after = play("pente " + Board.parse(board).size() + " " + game).board();
    assertThat(after.toDiagram()).as(rule).isEqualTo(board);
    assertThat(new Pente().status(after)).contains("Pairs captured: " + pairs);
  }

  @Test
  void theFifthPairWinsPente() {
    Position four = play("pente 7x5 OXX.XXO/......./OXX.XXO/......./OXX.... white d5 g1 d3 f1");
    assertThat(four.isOver()).isFalse();
    assertThat(Briefing.of(four.play("d1")).ending()).contains("White captured five pairs.");
    assertThat(four.play("d1").winner()).contains(Colour.WHITE);
  }

  @Test
  void ticTacToeHasItsKnownNumbersOfGamesAndIsADraw() {
    Cursor cursor = play("tictactoe").cursor();
    assertThat(IntStream.rangeClosed(5, 9).mapToLong(plies -> games(cursor, plies)))
        .containsExactly(15_120L, 54_720L, 148_176L, 200_448L, 127_872L);
    assertThat(Solver.create().solve(play("tictactoe"), Budget.unlimited()).value())
        .hasToString("draw");
    assertThat(Solver.create().solve(play("tictactoe 4x3"), Budget.unlimited()).value())
        .hasToString("black wins in 7 plies");
  }

  @ParameterizedTest
  @CsvSource({"gomoku X../..., WHITE", "gomoku XO./..., BLACK", "nogo X../..., WHITE"})
  void onADiagramBlackMovesUnlessItLeads(String game, Colour side) {
    assertThat(play(game).toMove()).isEqualTo(side);
  }

  @Test
  void yavalathIsPlayedOnAHexagonAndSaysItsGoal() {
    assertThat(play("yavalath").legalMoves()).hasSize(61);
    assertThat(Briefing.of(play("yavalath")).goal()).startsWith("Four in a row wins");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> play("yavalath 6"))
        .withMessageContaining("odd square");
  }

  @Test
  void othelloHasItsKnownNumbersOfGames() {
    Cursor cursor = play("othello").cursor();
    assertThat(IntStream.rangeClosed(1, 8).mapToLong(plies -> games(cursor, plies)))
        .containsExactly(4L, 12L, 56L, 244L, 1_396L, 8_200L, 55_092L, 390_216L);
  }

  private static long games(Cursor cursor, int plies) {
    int[] moves = cursor.newMoveArray();
    int count = cursor.legalMoves(moves);
    long games = plies == 1 ? count : 0;
    for (int i = 0; i < count && plies > 1; i++) {
      cursor.play(moves[i]);
      games += games(cursor, plies - 1);
      cursor.undo();
    }
    return games;
  }

  @ParameterizedTest
  @ValueSource(strings = {"white", "black", ""})
  void aSideThatCannotMoveOnADiagramPasses(String side) {
    Position position = play("othello 4 XO../..../..../.... " + side);
    assertThat(position.isOver()).isFalse();
    assertThat(position).hasToString("othello 4x4 XO../..../..../.... black");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "5", "6x5", "2x4"})
  void othelloRefusesABoardWithNoMiddle(String size) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> play("othello " + size))
        .withMessageContaining("even sides");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/reference.tsv", delimiter = '\t', numLinesToSkip = 1)
  void theSolverAgreesWithTheReference(
      String size, String moves, String winner, String plies, String keep, String best, String id) {
    Position position = play(id + " " + size + " " + moves);
    Solution solution = Solver.create().analyse(position, Budget.unlimited());
    Optional<Colour> won = solution.value().winner();
    assertThat(solution.value())
        .hasToString(winner.equals("draw") ? winner : winner + " wins in " + plies + " plies");
    assertThat(names(solution.bestMoves().stream())).isEqualTo(best);
    Stream<Move> keeping =
        position.legalMoves().stream()
            .filter(move -> solution.moveValues().get(move).winner().equals(won));
    assertThat(names(keeping)).isEqualTo(keep);
  }

  private static String names(Stream<Move> moves) {
    return moves.map(move -> move.cell().toString()).collect(Collectors.joining(" "));
  }

  @Test
  void underThePieRuleHardTakesTheCentreOfHexAndLeavesTheCorner() {
    assertThat(swaps("hex 11 f6")).isGreaterThanOrEqualTo(9);
    assertThat(swaps("hex 11 a1")).isLessThan(5);
  }

  private static long swaps(String game) {
    return IntStream.range(0, 10)
        .filter(
            seed ->
                Strategies.hard()
                    .swaps(play(game), Colour.BLACK, Budget.unlimited().withSeed(seed)))
        .count();
  }
}
