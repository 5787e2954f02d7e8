package io.github.ferdos.core.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Situation;
import io.github.ferdos.core.internal.Situation.Ruling;
import io.github.ferdos.core.internal.SymmetryProbe;
import io.github.ferdos.core.internal.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a variant's {@link Rules} on random games. In a test it is one line:
 *
 * <pre>{@code
 * RulesContract.of(new Gravity()).check();
 * }</pre>
 *
 * <p>The rules must offer only empty cells, empty no cell {@linkplain Rules#after after} a move
 * unless they give {@link Rules#maxPlies}, and neither throw, stall nor give null. They must give
 * the same answer when asked again: at once, in another order, as a new instance, and from two
 * threads. The {@linkplain Rules#symmetry symmetry} that they claim must hold. Passing is evidence,
 * not proof, and later releases may catch more.
 *
 * <p>Where the board alone decides whose turn it is, {@link Rules#firstMover} should say so on
 * every board, or diagrams open with the wrong side to move. That is a {@linkplain #withWarnings
 * warning}, and fails no check. So is a {@linkplain Rules#resembles hint} that is not only data.
 *
 * <p>Immutable and thread-safe.
 */
public final class RulesContract {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** Small boards first, since they give the shortest games. */
  private static final List<Size> SIZES =
      List.of(Size.of(2), Size.of(3), Size.of(4, 3), Size.of(3, 5), Size.of(5), Size.of(9, 8));

  /** Games would be slow here, but a start shows a limit of plies that grows too far. */
  private static final List<Size> LARGE_SIZES = List.of(Size.of(19), Size.of(25));

  private final Ruleset ruleset;
  private final @Nullable Size size;
  private final long seed;
  private final Consumer<String> warnings;

  private RulesContract(
      Ruleset ruleset, @Nullable Size size, long seed, Consumer<String> warnings) {
    this.ruleset = requireNonNull(ruleset);
    this.size = size;
    this.seed = seed;
    this.warnings = requireNonNull(warnings);
  }

  /** Returns the contract for a variant with its default options. */
  public static RulesContract of(Variant variant) {
    return of(Ruleset.of(variant));
  }

  /** Returns the contract for a variant with its options chosen. */
  public static RulesContract of(Ruleset ruleset) {
    return new RulesContract(ruleset, null, 1, RulesContract::log);
  }

  /**
   * Returns this contract for one size. By default it covers the variant's own size, and those of a
   * few others that the rules do not refuse.
   */
  public RulesContract withSize(Size size) {
    return new RulesContract(ruleset, requireNonNull(size), seed, warnings);
  }

  /** Returns this contract with other random games. The default seed is 1. */
  public RulesContract withSeed(long seed) {
    return new RulesContract(ruleset, size, seed, warnings);
  }

  /**
   * Returns this contract with another receiver for its warnings, each worded as a failure would
   * be. By default they go to the {@link System.Logger}, and so to standard error.
   */
  public RulesContract withWarnings(Consumer<String> receiver) {
    return new RulesContract(ruleset, size, seed, receiver);
  }

  private static void log(String warning) {
    System.getLogger(RulesContract.class.getName()).log(System.Logger.Level.WARNING, warning);
  }

  /**
   * Runs the checks.
   *
   * @throws AssertionError if the rules break the contract; the message says how, and gives the
   *     seed and a short game that shows it
   */
  public void check() {
    check(PATIENCE);
  }

  void check(Duration patience) {
    List<String> found = new ArrayList<>();
    Trial.run(
        patience,
        trial -> {
          Checker checker = new Checker(trial);
          Size own = size == null ? ruleset.variant().defaultSize() : size;
          Stream.concat(size == null ? SIZES.stream() : Stream.empty(), Stream.of(own))
              .distinct()
              .sorted(Comparator.comparingInt(Size::area))
              .filter(next -> next.equals(own) || checker.accepts(next))
              .forEach(checker::examine);
          checker.requireAMove(own);
          if (size == null) {
            LARGE_SIZES.stream().filter(checker::accepts).forEach(ruleset::start);
          }
          found.addAll(checker.warnings());
        });
    found.forEach(warnings);
  }

  /**
   * Puts a variant's rules through random games. It asks them directly, because a position would
   * refuse some wrong answers without saying which game led to them.
   */
  private final class Checker {
    /** About how many positions are examined at each size, if games fill the board. */
    private static final int POSITIONS = 2000;

    private record Asked(Situation situation, Ruling ruling) {}

    private final Trial trial;
    private final Rules rules = ruleset.rules();
    private final Random random = new Random(seed);

    /** Who has been seen to move, by the counts of white and black stones. */
    private final Map<List<Integer>, Colour> movers = new HashMap<>();

    private boolean boardDecidesTurn = true;
    private @Nullable Situation firstWrongMover;

    Checker(Trial trial) {
      this.trial = trial;
    }

    boolean accepts(Size size) {
      at(size, "");
      try {
        rules.start(size);
        return true;
      } catch (IllegalArgumentException refused) {
        return false;
      }
    }

    void examine(Size size) {
      at(size, "");
      Board start = requireNonNull(rules.start(size), "start gave null");
      trial.require(start.size().equals(size), () -> "it starts on a " + start.size() + " board");
      Rules fresh = ruleset.variant().rules(ruleset.options());
      trial.require(
          start.equals(rules.start(size)) && start.equals(fresh.start(size)),
          () -> "it is not repeatable: asked again, it gave another starting board");
      trial.require(
          Objects.equals(rules.maxPlies(size), fresh.maxPlies(size)),
          () -> "it is not repeatable: asked again, it gave another maxPlies");
      requireNonNull(ruleset.variant().conventions(), "conventions gave null");
      requireNonNull(ruleset.variant().ownerOfTopAndBottom(), "ownerOfTopAndBottom gave null");
      List<Asked> asked = playGames(start);
      requirePure(Lists.reverse(asked), rules, "asked in another order");
      requirePure(asked, fresh, "asked of a new instance");
      requireThreadSafe(asked);
      asked.stream().filter(one -> !one.ruling.moves().isEmpty()).forEach(this::noteMover);
    }

    /**
     * Compares {@link Rules#firstMover} with who really moves. Where equal counts of stones have
     * come with different sides to move, the turn may depend on more than the board, and no answer
     * is wrong.
     */
    private void noteMover(Asked asked) {
      at(asked.situation);
      Board board = asked.ruling.board();
      Colour toMove = asked.ruling.toMove();
      List<Integer> counts =
          List.of(board.stoneCount(Colour.WHITE), board.stoneCount(Colour.BLACK));
      boardDecidesTurn &= movers.computeIfAbsent(counts, any -> toMove) == toMove;
      if (firstWrongMover == null && !isFirstMover(board, toMove)) {
        firstWrongMover = asked.situation;
      }
    }

    private boolean isFirstMover(Board board, Colour side) {
      try {
        return rules.firstMover(board) == side;
      } catch (RuntimeException notForThisBoard) {
        return false; // The contract asks only that it answers at the start.
      }
    }

    /** Returns the faults, in the games examined so far, that the contract only warns of. */
    List<String> warnings() {
      List<String> warnings = new ArrayList<>();
      Situation wrong = firstWrongMover;
      if (wrong != null && boardDecidesTurn) {
        String problem =
            "firstMover does not give the side that moves on %s in play, so that diagram"
                    .formatted(wrong.settled(rules).toDiagram())
                + " would open with the wrong side to move";
        warnings.add(report(problem, wrong.board().size(), wrong.game()));
      }
      requireNonNull(rules.resembles(), "resembles gave null")
          .filter(hint -> !(hint instanceof ShapeRules || hint instanceof RectangleRules))
          .map(
              hint ->
                  "resembles gives rules that are not only data, so the searches ignore them;"
                      + " give ShapeRules or RectangleRules")
          .ifPresent(warnings::add);
      return warnings;
    }

    /** Rules that allow nothing would pass every other check. */
    void requireAMove(Size size) {
      at(size, "");
      Position start = ruleset.start(size);
      trial.require(
          !start.isOver(),
          () ->
              "the game has no first move"
                  + (rules.legalMoves(start.board(), start.toMove(), null).isEmpty()
                      ? ""
                      : ", since refusal refuses each; it gets the board before the move"));
    }

    /**
     * Plays all the games side by side, so that the first fault met is in as short a game as any.
     */
    private List<Asked> playGames(Board start) {
      List<Asked> asked = new ArrayList<>();
      List<Situation> games =
          Collections.nCopies(POSITIONS / start.size().area(), Situation.start(rules, start));
      while (!games.isEmpty()) {
        Map<String, Ruling> byGame = new HashMap<>();
        List<Situation> next = new ArrayList<>();
        for (Situation situation : games) {
          Ruling ruling = byGame.get(situation.game());
          if (ruling == null) {
            ruling = ask(situation);
            byGame.put(situation.game(), ruling);
            asked.add(new Asked(situation, ruling));
          }
          if (!ruling.moves().isEmpty()) {
            next.add(situation.next(ruling, random));
          }
        }
        // Where cells are emptied a game may be far longer than its board, so only some go on.
        games = asked.size() > 2 * POSITIONS ? next.subList(0, Math.min(2, next.size())) : next;
      }
      return asked;
    }

    private Ruling ask(Situation situation) {
      at(situation);
      Board board = situation.settled(rules);
      String fault = situation.fault(board);
      trial.require(fault == null, () -> String.valueOf(fault));
      requireNonNull(ruleset.variant().status(board), "status gave null");
      Ruling ruling = situation.ask(rules);
      Ruling again = situation.ask(rules);
      trial.require(
          ruling.equals(again),
          () -> "it is not repeatable: asked twice, it gave " + ruling.against(again));
      for (Move move : ruling.moves().stream().mapToObj(Cursor::decode).toList()) {
        trial.require(
            board.isEmpty(move.cell()),
            () -> "it offers " + move.cell() + ", which is not an empty cell");
      }
      for (Cell cell : ruling.outcome().map(Outcome::cells).orElse(List.of())) {
        trial.require(
            board.size().contains(cell),
            () -> "its outcome names " + cell + ", which is off the board");
      }
      Optional<String> asymmetry =
          new SymmetryProbe(rules, board.size(), random).fault(situation, ruling);
      trial.require(asymmetry.isEmpty(), asymmetry::orElseThrow);
      return ruling;
    }

    private void requirePure(List<Asked> asked, Rules instance, String how) {
      for (Asked before : asked) {
        at(before.situation);
        Ruling now = before.situation.ask(instance);
        trial.require(
            before.ruling.equals(now),
            () -> "it is not pure: %s, it gave %s".formatted(how, before.ruling.against(now)));
      }
    }

    private void requireThreadSafe(List<Asked> asked) {
      Phaser together = new Phaser(2);
      CompletableFuture<Optional<Asked>> other =
          CompletableFuture.supplyAsync(
              () -> firstChanged(Lists.reverse(asked), together), Trial::startDaemon);
      Optional<Asked> mine = firstChanged(asked, together);
      Optional<Asked> theirs = other.join();
      Optional<Asked> changed = mine.or(() -> theirs);
      changed.ifPresent(before -> at(before.situation));
      trial.require(
          changed.isEmpty(),
          () -> "it is not thread-safe: asked from two threads, it changed its answer");
    }

    private Optional<Asked> firstChanged(List<Asked> asked, Phaser together) {
      together.arriveAndAwaitAdvance();
      for (Asked before : asked) {
        at(before.situation);
        try {
          if (!before.ruling.equals(before.situation.ask(rules))) {
            return Optional.of(before);
          }
        } catch (RuntimeException onlyWhenShared) {
          return Optional.of(before);
        }
      }
      return Optional.empty();
    }

    private void at(Situation situation) {
      at(situation.board().size(), situation.game());
    }

    private void at(Size size, String game) {
      trial.stage(problem -> report(problem, size, game));
    }

    private String report(String problem, Size size, String game) {
      return "%s (seed %s; game: %s %s%s)".formatted(problem, seed, ruleset, size, game);
    }
  }
}
