package io.github.ferdos.core.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Effects;
import io.github.ferdos.core.internal.Situation;
import io.github.ferdos.core.internal.Situation.Ruling;
import io.github.ferdos.core.internal.SymmetryProbe;
import io.github.ferdos.core.internal.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import org.jspecify.annotations.Nullable;

/**
 * Puts a variant's rules through random games. It asks them directly, because a position would
 * refuse some wrong answers without saying which game led to them.
 */
final class RulesChecker {
  /** About how many positions are examined at each size, if games fill the board. */
  private static final int POSITIONS = 2000;

  private record Asked(Situation situation, Ruling ruling) {}

  private final Ruleset ruleset;
  private final Rules rules;
  private final long seed;
  private final Trial trial;
  private final Random random;
  private final TurnOrder turnOrder;

  RulesChecker(Ruleset ruleset, long seed, Trial trial) {
    this.ruleset = ruleset;
    this.rules = ruleset.rules();
    this.seed = seed;
    this.trial = trial;
    this.random = new Random(seed);
    this.turnOrder = new TurnOrder(rules);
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
    List<Asked> asked = playGames(start);
    requirePure(Lists.reverse(asked), rules, "asked in another order");
    requirePure(asked, fresh, "asked of a new instance");
    requireThreadSafe(asked);
    for (Asked before : asked) {
      at(before.situation);
      turnOrder.add(before.situation, before.ruling);
    }
  }

  /** Returns the faults, in the games examined so far, that the contract only warns of. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    turnOrder
        .mistake()
        .map(
            situation ->
                report(
                    "firstMover does not give the side that moves on %s in play, so that diagram"
                            .formatted(situation.settled(rules).toDiagram())
                        + " would open with the wrong side to move",
                    situation.board().size(),
                    situation.game()))
        .ifPresent(warnings::add);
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
    trial.require(!ruleset.start(size).isOver(), () -> "the game has no first move");
  }

  /** Plays all the games side by side, so that the first fault met is in as short a game as any. */
  private List<Asked> playGames(Board start) {
    List<Asked> asked = new ArrayList<>();
    List<Situation> games =
        Collections.nCopies(POSITIONS / start.size().area(), Situation.start(start));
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
      games = next;
    }
    return asked;
  }

  private Ruling ask(Situation situation) {
    at(situation);
    Board board = situation.settled(rules);
    String fault = Effects.fault(situation.board(), board);
    trial.require(fault == null, () -> "after " + fault);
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

  /**
   * Compares {@link Rules#firstMover} with who really moves on the boards of some games. Where
   * equal counts of stones have come with different sides to move, the turn may depend on more than
   * the board, and no answer is wrong.
   */
  private static final class TurnOrder {
    private final Rules rules;
    private final Map<List<Integer>, Colour> movers = new HashMap<>();
    private boolean boardDecides = true;
    private @Nullable Situation firstMistake;

    TurnOrder(Rules rules) {
      this.rules = rules;
    }

    void add(Situation situation, Ruling ruling) {
      if (ruling.moves().isEmpty()) {
        return;
      }
      Board board = ruling.board();
      List<Integer> counts =
          List.of(board.stoneCount(Colour.WHITE), board.stoneCount(Colour.BLACK));
      boardDecides &= movers.computeIfAbsent(counts, any -> ruling.toMove()) == ruling.toMove();
      if (firstMistake == null && !agrees(board, ruling.toMove())) {
        firstMistake = situation;
      }
    }

    /** Returns the first situation in which {@code firstMover} is wrong, if the board decides. */
    Optional<Situation> mistake() {
      return boardDecides ? Optional.ofNullable(firstMistake) : Optional.empty();
    }

    private boolean agrees(Board board, Colour toMove) {
      try {
        return rules.firstMover(board) == toMove;
      } catch (RuntimeException notForThisBoard) {
        return false; // The contract asks only that it answers at the start.
      }
    }
  }
}
