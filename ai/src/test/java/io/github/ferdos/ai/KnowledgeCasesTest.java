package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.BoardKey;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Claims that the random endings of {@link KnowledgeTest} seldom or never meet. */
class KnowledgeCasesTest {
  @ParameterizedTest
  @CsvSource({
    "25x2, true",
    "6x3, true",
    "7x3, false",
    "3x7, false",
    "4x6, true",
    "7x4, false",
    "5x5, false"
  })
  void rectanglesCanBeDrawnOnlyOnBoardsThatHoldNeither5x5Nor7x3(String size, boolean canDraw) {
    assertThat(Games.knowledge(start("normal", size)).canDraw()).isEqualTo(canDraw);
  }

  /** The blocked cell leaves the line game no symmetry, and the rectangle game some. */
  @ParameterizedTest
  @CsvSource({"shapes:shape=line4, 6x6, b1", "misere, 5x5, d3", "misere, 5x3, e2"})
  void aKeyMergesNoImageThatMovesABlockedCell(String variant, String size, String blocked) {
    Position empty = start(variant, size);
    Position start = empty.ruleset().start(empty.board().withBlocked(Cell.parse(blocked)));
    Knowledge knowledge = Games.knowledge(start);
    Map<String, Board> boards = new HashMap<>();
    for (Move first : start.legalMoves()) {
      for (Move second : start.play(first).legalMoves()) {
        knowledge.play(Cursor.encode(first));
        knowledge.play(Cursor.encode(second));
        if (knowledge.test(Scores.ANY_WIN) == Answer.OPEN) {
          String key = key(knowledge);
          Board board = start.play(first).play(second).board();
          Board form = variant.equals("misere") ? board.canonical() : board;
          assertThat(boards.computeIfAbsent(key, unused -> form)).isEqualTo(form);
        }
        knowledge.engine().undoTo(0);
      }
    }
    assertThat(boards).hasSizeGreaterThan(5);
  }

  /** Scores count the stones, so a stone that no pattern can use is still no blocked cell. */
  @Test
  void aKeyTellsADeadStoneFromABlockedCell() {
    Ruleset rules = start("shapes:shape=line4", "6x6").ruleset();
    String rest = "..../##..../....../....../....../......";
    Knowledge stone = Games.knowledge(rules.start(Board.parse("X#" + rest), Colour.WHITE));
    Knowledge blocked = Games.knowledge(rules.start(Board.parse("##" + rest), Colour.WHITE));
    assertThat(Stream.of(stone, blocked)).allMatch(k -> k.test(Scores.ANY_WIN) == Answer.OPEN);
    assertThat(key(stone)).isNotEqualTo(key(blocked));
  }

  private static String key(Knowledge knowledge) {
    long[] words = new long[knowledge.keyWords()];
    return knowledge.key(Scores.ANY_WIN, words) + Arrays.toString(words);
  }

  @Test
  void oneBoardHasAKeyForEachSetOfLegalMoves() {
    List<String> keys =
        Stream.of("a1=w", "a1=b", "a1=w a1=b", "b1=w", "a1=w b1=w", "a1=w b1=w a2=w b2=w")
            .map(KnowledgeCasesTest::keyWhereOnlyTheseAreLegal)
            .toList();
    assertThat(keys).doesNotHaveDuplicates();
    assertThat(keys.get(5)).isEqualTo(keyOf((board, move, mover) -> Optional.empty()));
  }

  private static String keyWhereOnlyTheseAreLegal(String moves) {
    List<Move> legal =
        Stream.of(moves.split(" "))
            .map(
                text ->
                    Move.of(
                        Cell.parse(text.substring(0, 2)),
                        text.endsWith("w") ? Colour.WHITE : Colour.BLACK))
            .toList();
    return keyOf(
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return legal;
          }
        });
  }

  private static String keyOf(Rules rules) {
    BoardKey writer =
        new BoardKey(Games.engine(Ruleset.of(Variant.of("game", Size.of(2), rules)).start()));
    long[] key = new long[writer.words()];
    writer.write(key);
    return Arrays.toString(key);
  }

  @ParameterizedTest
  @ValueSource(strings = {"8x8", "10x7", "7x10"})
  void aMoveThatSetsUpAMirrorIsListedOnceAndComesFirst(String size) {
    Knowledge knowledge = Games.knowledge(start("misere", size).play("c3"));
    int[] candidates = knowledge.engine().newMoveArray();
    int count = knowledge.candidates(candidates);
    assertThat(Arrays.stream(candidates, 0, count).map(Candidate::move)).doesNotHaveDuplicates();

    knowledge.play(Candidate.bringBest(candidates, 0, count));
    assertThat(knowledge.test(Scores.DRAW)).isEqualTo(Answer.NO);
  }

  @Test
  void aCandidateTakesThePlaceOfOneWithTheSameMove() {
    int[] list = {Candidate.of(2, 0), Candidate.of(4, 0), Candidate.of(8, 0), 0};
    assertThat(Candidate.put(Candidate.of(4, 7), list, 2)).isEqualTo(2);
    assertThat(Candidate.put(Candidate.of(6, 9), list, 2)).isEqualTo(3);
    assertThat(list).containsExactly(Candidate.of(2, 0), Candidate.of(4, 7), Candidate.of(6, 9), 0);
  }

  /** Only column a is open, and Black has the rest of a line in its second row. */
  @ParameterizedTest
  @ValueSource(strings = {"5x5", "9x8"})
  void underGravityASideThatMustPlayUnderAThreatLosesInTwo(String size) {
    Position empty = start("shapes:shape=line4,gravity=yes", size);
    Board board = empty.board();
    for (Cell cell : board.size().cells()) {
      if (cell.column() > 0) {
        boolean inLine = cell.row() == 1 && cell.column() < 4;
        board = inLine ? board.with(Move.of(cell, Colour.BLACK)) : board.withBlocked(cell);
      }
    }
    Knowledge knowledge = Games.knowledge(empty.ruleset().start(board, Colour.WHITE));
    assertThat(knowledge.test(-Scores.win(5))).isEqualTo(Answer.YES);
    assertThat(knowledge.test(Scores.denial(Scores.win(5)))).isEqualTo(Answer.NO);
  }

  @Test
  void afterASetUpTheSameMovesAreDominatedAsInAGameThatStartsThere() {
    Position position = start("misere-set-up", "5x5");
    Knowledge knowledge = Games.knowledge(position);
    Random random = new Random(1);
    List<Boolean> all = new ArrayList<>();
    while (!position.isOver()) {
      List<Boolean> dominated = dominated(knowledge);
      assertThat(dominated).isEqualTo(dominated(Games.knowledge(position)));
      all.addAll(dominated);
      Move move = Strategies.greedy().choose(position, Budget.steps(1).withSeed(random.nextLong()));
      knowledge.play(Cursor.encode(move));
      position = position.play(move);
    }
    assertThat(all).contains(true);
  }

  private static List<Boolean> dominated(Knowledge knowledge) {
    int[] moves = knowledge.engine().newMoveArray();
    int count = knowledge.candidates(moves);
    int[] sorted = Arrays.stream(moves, 0, count).map(Candidate::move).sorted().toArray();
    List<Boolean> dominated = new ArrayList<>();
    for (int move : sorted) {
      for (int other : sorted) {
        dominated.add(move != other && knowledge.isDominated(move, new int[] {other}, 1));
      }
    }
    return dominated;
  }

  /** Every cell of row 1 would spoil a row for its owner, so a side may need a2 to wait on. */
  @ParameterizedTest
  @CsvSource({"yes, true", "no, false"})
  void withExactRowsADeadCellIsWorthTrying(String exact, boolean tried) {
    Ruleset rules = start("shapes:shape=line3,exact=" + exact, "6x2").ruleset();
    Knowledge knowledge = Games.knowledge(rules.start(Board.parse(".#####/......")));
    int[] moves = knowledge.engine().newMoveArray();
    int count = knowledge.candidates(moves);
    assertThat(
            IntStream.of(moves)
                .limit(count)
                .map(Candidate::move)
                .anyMatch(move -> Cursor.decode(move).cell().equals(Cell.parse("a2"))))
        .isEqualTo(tried);
  }
}
