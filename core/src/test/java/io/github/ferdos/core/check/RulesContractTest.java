package io.github.ferdos.core.check;

import static com.google.common.base.Preconditions.checkArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;

/** Each broken variant here is the normal game with one fault. */
class RulesContractTest {
  private static class Sound extends SimpleVariant {
    Sound() {
      super("test", "");
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(mover, rectangle));
    }
  }

  /** Claims a symmetry, and lets a stone on one kind of cell win at once. */
  private static Variant claiming(Symmetry claim, BiPredicate<Size, Cell> wins) {
    return new Sound() {
      @Override
      public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
        return wins.test(board.size(), move.cell())
            ? Optional.of(Outcome.win(mover))
            : super.outcome(board, move, mover);
      }

      @Override
      public Symmetry symmetry() {
        return claim;
      }
    };
  }

  private static String failure(Variant variant) {
    return failure(RulesContract.of(variant));
  }

  private static String failure(RulesContract contract) {
    Throwable thrown = catchThrowable(contract::check);
    assertThat(thrown).isExactlyInstanceOf(AssertionError.class);
    return thrown.getMessage();
  }

  @Test
  void aLimitThatOutgrowsItsRangeOnALargeBoardFails() {
    Variant growing =
        new Sound() {
          @Override
          public OptionalInt maxPlies(Size size) {
            return OptionalInt.of(3 * size.area());
          }
        };

    assertThat(failure(growing)).contains("maxPlies must be 1 to 1,000, not 1083 on 19x19");
  }

  @Test
  void aRefusalOfEveryFirstMoveIsNamed() {
    Variant refusing =
        new Sound() {
          @Override
          public Optional<String> refusal(Board board, Move move, Colour mover) {
            return Optional.of("No.");
          }
        };

    assertThat(failure(refusing)).contains("no first move, since refusal refuses each");
  }

  private static List<String> warnings(Variant variant) {
    List<String> warnings = new ArrayList<>();
    RulesContract.of(variant).withWarnings(warnings::add).check();
    return warnings;
  }

  @Test
  void aFirstMoverThatDisagreesWithTheOrderOfPlayIsWarnedOfButPasses() {
    Variant twoStonesATurn =
        new Sound() {
          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return board.stoneCount() % 2 == 0 ? mover : mover.opposite();
          }
        };
    assertThat(warnings(twoStonesATurn))
        .singleElement()
        .asString()
        .matches("firstMover does not give .* game: test 2x2 .. ..\\)");
    assertThat(warnings(new Sound())).isEmpty();
    assertThat(warnings(Variant.of("set-up", RectangleRules.normal().withSetUpStones(3))))
        .isEmpty();
  }

  private static Variant withEffect(Symmetry claim, BiFunction<Board, Move, Board> effect) {
    return new Sound() {
      @Override
      public Board after(Board board, Move move, Colour mover) {
        return effect.apply(board, move);
      }

      @Override
      public Symmetry symmetry() {
        return claim;
      }
    };
  }

  private static Board flipColumn(Board board, Move move) {
    return board.withFlipped(
        board.stones(move.colour().opposite()).stream()
            .filter(cell -> cell.column() == move.cell().column())
            .toList());
  }

  @Test
  void effectsAreFollowedAndMustKeepTheSymmetry() {
    RulesContract.of(withEffect(Symmetry.MIRROR, RulesContractTest::flipColumn)).check();
    assertThat(failure(withEffect(Symmetry.SQUARE, RulesContractTest::flipColumn)))
        .contains("the board transposed", "after the move and then");
  }

  @Test
  void aMoveIsOfferedOnTheBoardThatTheEffectsLeave() {
    Variant offersWhatItBlocked =
        new Sound() {
          @Override
          public Board after(Board board, Move move, Colour mover) {
            return board.isEmpty(Cell.of(0, 0)) ? board.withBlocked(Cell.of(0, 0)) : board;
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return List.of(Move.of(last == null ? Cell.of(1, 1) : Cell.of(0, 0), mover));
          }
        };
    assertThat(failure(offersWhatItBlocked))
        .isEqualTo("it offers a1, which is not an empty cell (seed 1; game: test 2x2 b2)");
  }

  @Test
  void anyOtherChangeToTheBoardIsReportedWithItsGame() {
    assertThat(failure(withEffect(Symmetry.NONE, (b, move) -> Board.empty(b.size()).with(move))))
        .matches("after removed the stone on (..), .* game: test 2x2 \\1 ..\\)");
    assertThat(failure(withEffect(Symmetry.NONE, (b, move) -> Board.empty(Size.of(7)))))
        .startsWith("after changed the size to 7x7");
    assertThat(failure(withEffect(Symmetry.NONE, (b, move) -> null))).contains("after gave null");
    assertThat(
            failure(
                withEffect(
                    Symmetry.NONE,
                    (b, move) ->
                        b.stoneCount() == 1
                            ? b.withBlocked(b.emptyCells().get(0))
                            : Board.parse(b.toDiagram().replace('#', '.')))))
        .startsWith("after unblocked ");
  }

  @Test
  void theHalfTurnIsProbed() {
    BiPredicate<Size, Cell> twoCorners =
        (size, cell) ->
            cell.equals(Cell.of(0, 0)) || cell.equals(Cell.of(size.columns() - 1, size.rows() - 1));
    RulesContract.of(claiming(Symmetry.HALF_TURN, twoCorners)).check();
    assertThat(failure(claiming(Symmetry.HALF_TURN, (size, cell) -> cell.row() == 0)))
        .contains("the board turned by half");
  }

  private static Variant resembling(Rules hint) {
    return new Sound() {
      @Override
      public Optional<Rules> resembles() {
        return Optional.of(hint);
      }
    };
  }

  @Test
  void aHintThatIsCodeIsWarnedOf() {
    assertThat(warnings(resembling(new Sound())))
        .singleElement()
        .asString()
        .contains("not only data");
    assertThat(warnings(resembling(RectangleRules.normal()))).isEmpty();
  }

  @Test
  void aTurnThatDependsOnTheLastMoveIsNotWarnedOf() {
    Variant againAfterTheFirstRow =
        new Sound() {
          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return move.cell().row() == 0 ? mover : mover.opposite();
          }
        };
    assertThat(warnings(againAfterTheFirstRow)).isEmpty();
  }

  @Test
  void theBuiltInRulesPass() {
    for (int stones = 0; stones <= 3; stones++) {
      RulesContract.of(Variant.of("normal", RectangleRules.normal().withSetUpStones(stones)))
          .check();
    }
    RulesContract.of(Variant.of("misere", RectangleRules.misere())).check();
  }

  @Test
  void aSimpleVariantIsItsOwnRules() {
    Sound variant = new Sound();
    assertThat(Ruleset.of(variant).rules()).isSameAs(variant);
    assertThat(Ruleset.of(variant).start().play("a1 e5 a2 e4 b1 e3 b2").winner())
        .contains(Colour.WHITE);
  }

  @Test
  void blockedCellsMoveWithTheBoardUnderASymmetry() {
    RulesContract.of(
            new Sound() {
              @Override
              public Board start(Size size) {
                return Board.empty(size).withBlocked(Cell.of(0, 1));
              }

              @Override
              public Symmetry symmetry() {
                return Symmetry.PERMUTATIONS;
              }
            })
        .check();
  }

  @Test
  void offeringATakenCellFailsWithTheSeedAndTheShortestGame() {
    Variant variant =
        new Sound() {
          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return Board.empty(board.size()).moves(mover);
          }
        };
    assertThat(failure(RulesContract.of(variant).withSeed(42)))
        .matches("it offers (..), which is not an empty cell \\(seed 42; game: test 2x2 \\1\\)");
  }

  @Test
  void offeringACellOffTheBoardFails() {
    Variant variant =
        new Sound() {
          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return last == null ? List.of(Move.of(Cell.parse("c3"), mover)) : board.moves(mover);
          }
        };
    assertThat(failure(variant)).contains("it offers c3", "test 2x2)");
    RulesContract.of(variant).withSize(Size.of(3)).check();
  }

  @Test
  void anOutcomeOffTheBoardFails() {
    Rules rules =
        (board, move, mover) -> Optional.of(Outcome.win(mover, List.of(Cell.parse("y25"))));
    assertThat(failure(Variant.of("test", rules))).contains("y25, which is off the board");
  }

  @Test
  void aRandomOutcomeIsNotRepeatable() {
    Random coin = new Random(7);
    Rules rules =
        (board, move, mover) -> coin.nextBoolean() ? Optional.of(Outcome.draw()) : Optional.empty();
    assertThat(failure(Variant.of("test", rules)))
        .contains("not repeatable", "\"draw\"", "no outcome");
  }

  @Test
  void aTurnCounterIsNotRepeatable() {
    Variant variant =
        new Sound() {
          private int turns;

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return ++turns % 2 == 0 ? Colour.WHITE : Colour.BLACK;
          }
        };
    assertThat(failure(variant)).contains("not repeatable", "black to move and then white");
  }

  @Test
  void aRandomStartIsNotRepeatable() {
    Variant variant =
        new Sound() {
          private int starts;

          @Override
          public Board start(Size size) {
            return Board.empty(size).withBlocked(Cell.of(starts++ % 2, 0));
          }
        };
    assertThat(failure(variant)).contains("another starting board");
  }

  @Test
  void rememberingEarlierCallsIsNotPure() {
    Variant variant =
        new Sound() {
          private int most;

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            most = Math.max(most, board.stoneCount());
            return most % 2 == 0 ? Colour.WHITE : Colour.BLACK;
          }
        };
    assertThat(failure(variant)).contains("not pure: asked in another order");
  }

  @Test
  void rulesThatDifferBetweenInstancesAreNotPure() {
    Variant variant =
        new Variant() {
          private int made;

          @Override
          public String id() {
            return "test";
          }

          @Override
          public Rules rules(Options options) {
            return made++ == 0 ? RectangleRules.normal() : RectangleRules.misere();
          }
        };
    assertThat(failure(variant)).contains("not pure: asked of a new instance");
  }

  @Test
  void rulesThatServeOneThreadOnlyAreNotThreadSafe() {
    Variant variant =
        new Sound() {
          private final Set<Thread> callers = ConcurrentHashMap.newKeySet();

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            callers.add(Thread.currentThread());
            return callers.size() == 1 ? mover.opposite() : mover;
          }
        };
    assertThat(failure(variant)).contains("not thread-safe");
  }

  @Test
  void eachSymmetryIsToldFromTheNextLargerOne() {
    BiPredicate<Size, Cell> left = (size, cell) -> cell.column() == 0;
    BiPredicate<Size, Cell> bottom = (size, cell) -> cell.row() == 0;
    BiPredicate<Size, Cell> ends = (size, cell) -> cell.row() % (size.rows() - 1) == 0;
    BiPredicate<Size, Cell> corner =
        ends.and((size, cell) -> cell.column() % (size.columns() - 1) == 0);

    RulesContract.of(claiming(Symmetry.NONE, left)).check();
    assertThat(failure(claiming(Symmetry.MIRROR, left)))
        .contains("\"mirror\" does not hold", "left and right");
    RulesContract.of(claiming(Symmetry.MIRROR, bottom)).check();
    assertThat(failure(claiming(Symmetry.SQUARE, bottom)))
        .contains("\"square\" does not hold", "top and bottom");
    assertThat(failure(claiming(Symmetry.SQUARE, ends))).contains("transposed");
    RulesContract.of(claiming(Symmetry.SQUARE, corner)).check();
    assertThat(failure(claiming(Symmetry.PERMUTATIONS, corner)))
        .contains("\"permutations\" does not hold", "reordered");
  }

  @Test
  void aSymmetryCoversTheLegalMovesToo() {
    Variant variant =
        new Sound() {
          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return board.moves(mover).stream().filter(move -> move.cell().column() > 0).toList();
          }

          @Override
          public Symmetry symmetry() {
            return Symmetry.MIRROR;
          }
        };
    assertThat(failure(variant)).contains("does not hold", "different legal moves");
  }

  @Test
  void aStatusThatThrowsFails() {
    Variant variant =
        new Sound() {
          @Override
          public Optional<String> status(Board board) {
            return Optional.of("Ratio " + board.stoneCount() / board.stoneCount(Colour.BLACK));
          }
        };
    assertThat(failure(variant)).contains("ArithmeticException");
  }

  @Test
  void aLimitOfPliesThatChangesFails() {
    AtomicInteger asked = new AtomicInteger();
    Variant variant =
        new Sound() {
          @Override
          public OptionalInt maxPlies(Size size) {
            return OptionalInt.of(50 + asked.incrementAndGet() % 2);
          }
        };
    assertThat(failure(variant)).contains("another maxPlies");
  }

  @Test
  void anExceptionComesWithAGameThatThrowsItAgain() {
    Variant variant =
        Variant.of(
            "test",
            (board, move, mover) -> {
              if (board.rectangleAt(move.cell()).isPresent()) {
                throw new ArithmeticException("a rectangle");
              }
              return Optional.empty();
            });
    String message = failure(variant);
    assertThat(message).startsWith("it failed: java.lang.ArithmeticException: a rectangle");
    String game = message.replaceAll(".*game: (.*)\\)", "$1");
    assertThat(game).matches("test 3x3( ..){7}");
    assertThatThrownBy(() -> Position.parse(game, Variants.of(variant))).hasMessage("a rectangle");
  }

  @Test
  @SuppressWarnings("NullOptional")
  void aNullAnswerFails() {
    assertThat(failure(Variant.of("test", (board, move, mover) -> null)))
        .contains("outcome gave null");
  }

  @Test
  void aStartOfTheWrongSizeFails() {
    Variant variant =
        new Sound() {
          @Override
          public Board start(Size size) {
            return Board.empty(Size.of(5));
          }
        };
    assertThat(failure(variant)).contains("starts on a 5x5 board", "test 2x2");
  }

  @Test
  void rulesMayRefuseAnySizeButTheirOwn() {
    Variant variant =
        new Sound() {
          @Override
          public Board start(Size size) {
            checkArgument(size.equals(Size.of(3)), "only 3x3");
            return Board.empty(size);
          }
        };
    assertThat(failure(variant)).contains("only 3x3", "test 5x5");
  }

  @Test
  void rulesThatAllowNoMoveFail() {
    Variant variant =
        new Sound() {
          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return List.of();
          }
        };
    assertThat(failure(variant)).contains("no first move");
  }

  @Test
  void rulesThatNeverReturnFailAndDoNotHangTheCheck() {
    Semaphore never = new Semaphore(0);
    Rules rules =
        (board, move, mover) -> {
          never.acquireUninterruptibly();
          return Optional.empty();
        };
    assertThatThrownBy(
            () -> RulesContract.of(Variant.of("test", rules)).check(Duration.ofMillis(100)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("did not return within 100 ms");
    never.release(2);
  }

  @Test
  void aFailureNamesTheLineOfTheRulesThatThrew() {
    Rules throwing =
        (board, move, mover) -> {
          RuntimeException thrown = new IllegalArgumentException("off the board");
          thrown.setStackTrace(
              new StackTraceElement[] {
                new StackTraceElement(Cell.class.getName(), "of", "Cell.java", 1),
                new StackTraceElement("org.example.Mine", "outcome", "Mine.java", 31)
              });
          throw thrown;
        };
    assertThatThrownBy(RulesContract.of(Variant.of("mine", throwing))::check)
        .hasMessageContaining("off the board, at Mine.java:31 (seed");
  }
}
