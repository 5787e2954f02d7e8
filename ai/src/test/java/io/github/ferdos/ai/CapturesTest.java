package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.collect.Maps;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.proof.Proof;
import io.github.ferdos.core.proof.ProofException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Every search is exact under rules that remove stones, add them, remember and go round in cycles.
 */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF, tries = 25)
class CapturesTest {

  /** Three in a row on 3x3, where a side's fourth stone removes its oldest. */
  private record LastThree(int limit) implements Rules {
    private static final Shape THREE = Shape.line(3);

    @Override
    public Board after(Board board, Move move, Colour mover) {
      List<Cell> cells = board.size().cells();
      int half = mover == Colour.WHITE ? 0 : 32;
      long before = (board.memory() >>> half) & 0xFFF;
      long stones = (before << 4) | (1 + cells.indexOf(move.cell()));
      Board next = board.withMemory(board.memory() ^ ((before ^ (stones & 0xFFF)) << half));
      int oldest = (int) (stones >> 12);
      return oldest == 0 ? next : next.without(Cells.of(board.size(), cells.get(oldest - 1)));
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return THREE.patternAt(board, move.cell()).map(row -> Outcome.win(mover, row));
    }

    @Override
    public OptionalInt maxPlies(Size size) {
      return OptionalInt.of(limit);
    }
  }

  private static Position lastThree(int limit) {
    return Ruleset.of(Variant.of("last-three", Size.of(3), new LastThree(limit))).start();
  }

  @ParameterizedTest
  @CsvSource({"12, draw", "13, white wins in 13 plies", "1000, white wins in 13 plies"})
  void whiteWinsThreeInARowWithVanishingStonesIfTheLimitLetsIt(int limit, String value)
      throws IOException {
    Position start = lastThree(limit);
    Solver solver = Solver.create();
    Solution solution = solver.solve(start, Budget.unlimited());
    assertThat(solution.value()).hasToString(value);
    assertThat(verify(prove(solver, start), start).winner()).isEqualTo(solution.value().winner());
  }

  @Property(seed = "1")
  void everySearchAgreesWithPlainMinimax(@ForAll long seed) {
    Minimax minimax = new Minimax();
    Budget budget = Budget.unlimited().withSeed(seed);
    List<Solver> solvers =
        List.of(
            Solver.create(),
            Solver.builder().maxMemory(1).build(),
            Solver.builder().threads(3).build());
    // Each solver keeps its table from one position to the next, whose ply and start may differ.
    for (Position position : positions(seed)) {
      Value value = minimax.value(position);
      Map<Move, Value> moves = minimax.moves(position);
      for (Solver solver : solvers) {
        assertThat(solver.solveWinner(position, budget).value().winner()).isEqualTo(value.winner());
        Solution solution = solver.analyse(position, budget);
        assertThat(solution.value()).as("%s", position).isEqualTo(value);
        assertThat(solution.moveValues()).isEqualTo(moves);
        assertThat(solution.bestMoves())
            .containsExactlyElementsOf(Maps.filterValues(moves, value::equals).keySet());
        assertThat(solution.isComplete()).isTrue();
      }
      assertThat(Mcts.create().analyse(position, Budget.steps(300).withSeed(seed)).moves())
          .filteredOn(move -> move.value().isKnown())
          .allSatisfy(
              move -> assertThat(move.value().winner()).isEqualTo(moves.get(move.move()).winner()));
      if (position.pliesLeft() <= 7) {
        Move chosen = AlphaBeta.of(cursor -> 0).choose(position, budget);
        assertThat(moves.get(chosen).winner()).isEqualTo(value.winner());
      }
    }
  }

  /**
   * Returns some unfinished positions of a random game, the latest first, and each as a diagram.
   */
  private static List<Position> positions(long seed) {
    List<Position> positions = new ArrayList<>();
    Position at = TestGames.randomGame(RandomRules.withCaptures(seed), new Random(seed));
    while (at.ply() > 0) {
      at = at.undo();
      if (at.ply() % 3 == 0) {
        positions.add(at);
        try {
          positions.add(at.ruleset().start(at.board().withMemory(0), at.toMove()));
        } catch (IllegalArgumentException e) {
          assertThat(e).hasMessageContaining("both sides have already won");
        }
      }
    }
    positions.removeIf(Position::isOver);
    return positions;
  }

  @Tag("slow")
  @Property(seed = "2")
  void proofsVerifyAndNoTamperingProvesAFalseClaim(@ForAll long seed) throws IOException {
    Position start = RandomRules.withCaptures(seed);
    Optional<Colour> winner = new Minimax().value(start).winner();
    String proof = prove(Solver.create(), start);
    assertThat(verify(proof, start).winner()).isEqualTo(winner);
    for (String claim : List.of("white", "black", "draw")) {
      String tampered = proof.replaceFirst("winner .*", "winner " + claim);
      if (!tampered.equals(proof)) {
        assertThatExceptionOfType(ProofException.class).isThrownBy(() -> verify(tampered, start));
      }
    }
    // The writer merges all positions that are the same, so a link to any other entry is wrong.
    List<MatchResult> links = Pattern.compile("(?<=>)\\d+").matcher(proof).results().toList();
    Random random = new Random(seed);
    for (int i = 0; i < Math.min(10, links.size()) && winner.isPresent(); i++) {
      MatchResult link = links.get(random.nextInt(links.size()));
      String other = links.get(random.nextInt(links.size())).group();
      String tampered = proof.substring(0, link.start()) + other + proof.substring(link.end());
      if (!tampered.equals(proof)) {
        assertThatExceptionOfType(ProofException.class).isThrownBy(() -> verify(tampered, start));
      }
    }
  }

  @Property(seed = "3", tries = 30)
  void aCensusCountsEveryDistinctPosition(@ForAll long seed) {
    Position start = RandomRules.withCaptures(seed);
    List<Position> ply = List.of(start);
    for (Census census = Census.of(start); census.hasNext() && census.ply() < 4; ) {
      census = census.next();
      ply = ply.stream().flatMap(at -> at.legalMoves().stream().map(at::play)).toList();
      assertThat(census.perft()).isEqualTo(ply.size());
      assertThat(census.classes())
          .isEqualTo(
              ply.stream()
                  .filter(at -> at.winner().isEmpty())
                  .map(at -> List.of(at.board(), at.toMove(), List.copyOf(at.legalMoves())))
                  .distinct()
                  .count());
    }
  }

  @Tag("slow")
  @Property(seed = "4", tries = 20)
  void randomGamesEndAsOftenInEachWayAsTheyShould(@ForAll long seed) {
    Position start = RandomRules.withCaptures(seed);
    Cursor cursor = start.cursor();
    Random random = new Random(seed);
    double[] difference = new double[2];
    int games = 2000;
    for (int game = 0; game < games; game++) {
      Position end = TestGames.randomGame(start, random);
      difference[0] +=
          (cursor.playout(random) == Colour.WHITE ? 1 : 0)
              - (end.winner().equals(Optional.of(Colour.WHITE)) ? 1 : 0);
      difference[1] += cursor.playoutLength() - end.ply();
      assertThat(cursor.playoutLength()).isLessThanOrEqualTo(start.pliesLeft());
    }
    assertThat(difference[0] / games).isBetween(-0.06, 0.06);
    assertThat(difference[1] / games).isBetween(-0.5, 0.5);
  }

  @Test
  void aMemoryThatRandomGamesNeverShowStillCounts() {
    // The first move is remembered only beside a blocked cell, which the usual start lacks.
    Rules rules =
        new Rules() {
          @Override
          public Board after(Board board, Move move, Colour mover) {
            boolean rare = board.isBlocked(Cell.of(2, 2)) && board.stoneCount() == 1;
            return rare ? board.withMemory(1 + move.cell().row()) : board;
          }

          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            Colour winner = board.memory() == 3 ? Colour.WHITE : Colour.BLACK;
            return Optional.of(Outcome.win(winner)).filter(any -> board.isFull());
          }
        };
    Position start = Ruleset.of(Variant.of("rare", Size.of(3), rules)).start("..#");
    assertThat(Solver.create().analyse(start, Budget.unlimited()).moveValues())
        .isEqualTo(new Minimax().moves(start));
  }

  @Test
  void puzzlesDifferInMoreThanTheirPly() {
    List<Puzzle> puzzles =
        Puzzles.find(lastThree(200), 5, Budget.unlimited().withSeed(1)).limit(30).toList();
    assertThat(puzzles)
        .hasSize(30)
        .extracting(puzzle -> puzzle.position().board())
        .doesNotHaveDuplicates();
    assertThat(Puzzles.find(lastThree(200), 11, Budget.unlimited().withSeed(1)).findFirst())
        .isPresent();
    assertThat(Puzzles.whyNone(lastThree(12), 13)).contains("the game has only 12 plies left");
  }

  private static String prove(Solver solver, Position position) throws IOException {
    StringBuilder text = new StringBuilder();
    solver.prove(position, Budget.unlimited(), text);
    return text.toString();
  }

  private static Proof verify(String text, Position game) throws IOException {
    return Proof.verify(new StringReader(text), Variants.of(game.ruleset().variant()));
  }
}
