package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The knowledge's playouts against plain twins, which list the moves that each picks among. */
class PlayoutsTest {
  private static final int ENDINGS = 5;
  private static final int PLAYOUTS = 2000;

  @ParameterizedTest
  @CsvSource({"shapes:shape=line3, 3x3", "'shapes:shape=line3,gravity=yes,turn=2', 4x3"})
  void underRulesAsCodeEveryLegalMoveIsAsLikely(String variant, String size) {
    Position start = Fixtures.disguise(Fixtures.start(variant, size), Symmetry.NONE);
    assertPlayoutsFollow(Position::legalMoves, start);
  }

  @ParameterizedTest
  @CsvSource({
    "misere, 9x3",
    "'shapes:shape=line3,goal=avoid', 4x3",
    "'shapes:shape=line3,goal=avoid,turn=2', 4x3",
    "'shapes:shape=line3,goal=avoid,gravity=yes', 4x3"
  })
  void inAvoidingEverySafeMoveIsAsLikely(String variant, String size) {
    assertPlayoutsFollow(
        at -> firstWithAny(List.of(safeMoves(at), at.legalMoves())), Fixtures.start(variant, size));
  }

  @ParameterizedTest
  @CsvSource({
    "goal=maker, 5x5",
    "'goal=maker,turn=2', 4x4",
    "gravity=yes, 6x4",
    "'gravity=yes,goal=maker', 5x4"
  })
  void inMakingASideWinsOrBlocksOrKeepsOutFromUnderThreats(String options, String size) {
    assertPlayoutsFollow(
        at -> {
          Colour me = at.toMove();
          Colour you = me.opposite();
          List<Move> moves = at.legalMoves();
          List<Move> safe = moves.stream().filter(move -> !opens(at, move, you)).toList();
          return firstWithAny(
              List.of(
                  moves.stream().filter(move -> isThreat(at, move.cell(), me)).toList(),
                  moves.stream().filter(move -> isThreat(at, move.cell(), you)).limit(1).toList(),
                  safe.stream().filter(move -> !opens(at, move, me)).toList(),
                  safe,
                  moves));
        },
        Fixtures.start("shapes:shape=line4," + options, size));
  }

  @ParameterizedTest
  @CsvSource({
    "misere, 4x4",
    "misere, 8x8",
    "misere, 9x3",
    "'shapes:shape=line3,goal=avoid,turn=2', 5x4"
  })
  void inAvoidingTheNotedMovesAreAGameThatTheLoserCannotGoOnWith(String variant, String size) {
    Position start = Fixtures.start(variant, size);
    Knowledge knowledge = Games.knowledge(start);
    SplittableRandom random = new SplittableRandom(1);
    MoveSet played = new MoveSet();
    for (int game = 0; game < 30; game++) {
      played.clear();
      int result = knowledge.estimate(random, played);
      Position end = start;
      while (notedMove(end, played).isPresent()) {
        end = end.play(notedMove(end, played).orElseThrow());
      }
      assertThat(end.winner()).isEmpty();
      assertThat(safeMoves(end)).isEmpty();
      assertThat(Integer.signum(result))
          .isEqualTo(end.isOver() ? 0 : end.toMove() == start.toMove() ? -1 : 1);
    }
  }

  private static Optional<Move> notedMove(Position at, MoveSet played) {
    return at.legalMoves().stream()
        .filter(m -> played.count(Moves.colour(Cursor.encode(m)), Cursor.encode(m)) == 1)
        .findFirst();
  }

  private static List<Move> safeMoves(Position at) {
    return at.legalMoves().stream().filter(move -> at.play(move).winner().isEmpty()).toList();
  }

  private static boolean isThreat(Position at, Cell cell, Colour colour) {
    Move move = Move.of(cell, colour);
    return at.ruleset()
        .rules()
        .outcome(at.board().with(move), move, colour)
        .filter(outcome -> outcome.winner().equals(Optional.of(colour)))
        .filter(outcome -> !outcome.cells().isEmpty())
        .isPresent();
  }

  /** Returns whether a move makes playable a threat that this colour already has. */
  private static boolean opens(Position at, Move move, Colour colour) {
    List<Cell> before = at.legalMoves().stream().map(Move::cell).toList();
    return at.play(move).legalMoves().stream()
        .anyMatch(next -> !before.contains(next.cell()) && isThreat(at, next.cell(), colour));
  }

  private static List<Move> firstWithAny(List<List<Move>> choices) {
    return choices.stream().filter(moves -> !moves.isEmpty()).findFirst().orElseThrow();
  }

  /** Compares how often playouts from some endings are lost, drawn and won with the true odds. */
  private static void assertPlayoutsFollow(Function<Position, List<Move>> policy, Position start) {
    Function<Position, double[]> truth = at -> odds(at, at.toMove(), policy, new HashMap<>());
    List<Position> endings =
        IntStream.range(0, 100)
            .mapToObj(seed -> Fixtures.quiet(start, 7 + seed % 3, new Random(seed)))
            .filter(at -> Arrays.stream(truth.apply(at)).allMatch(chance -> chance < 0.9))
            .limit(ENDINGS)
            .toList();
    assertThat(endings).as("endings that could go either way").hasSize(ENDINGS);
    for (Position ending : endings) {
      Knowledge knowledge = Games.knowledge(start);
      ending.moves().forEach(move -> knowledge.play(Cursor.encode(move)));
      SplittableRandom random = new SplittableRandom(1);
      MoveSet played = new MoveSet();
      double[] seen = new double[3];
      for (int game = 0; game < PLAYOUTS; game++) {
        seen[1 + knowledge.estimate(random, played) / Knowledge.WON] += 1.0 / PLAYOUTS;
      }
      assertThat(seen).as("%s", ending).containsExactly(truth.apply(ending), within(0.04));
    }
  }

  private static double[] odds(
      Position at, Colour side, Function<Position, List<Move>> policy, Map<Board, double[]> known) {
    if (!known.containsKey(at.board())) {
      double[] odds = new double[3];
      if (at.isOver()) {
        odds[at.winner().map(winner -> winner == side ? 2 : 0).orElse(1)] = 1;
      } else {
        List<Move> moves = policy.apply(at);
        for (Move move : moves) {
          double[] after = odds(at.play(move), side, policy, known);
          Arrays.setAll(odds, result -> odds[result] + after[result] / moves.size());
        }
      }
      known.put(at.board(), odds);
    }
    return known.get(at.board());
  }
}
