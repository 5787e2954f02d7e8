package io.github.ferdos.core.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.check.Question.Answer;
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

/**
 * Puts a variant's rules through random games. It asks them directly, because a position would
 * refuse some wrong answers without saying which game led to them.
 */
final class Inquiry {
  /** About how many positions are examined at each size, if games fill the board. */
  private static final int POSITIONS = 2000;

  private record Heard(Question question, Answer answer) {}

  private final Ruleset ruleset;
  private final Rules rules;
  private final long seed;
  private final Trial trial;
  private final Random random;

  Inquiry(Ruleset ruleset, long seed, Trial trial) {
    this.ruleset = ruleset;
    this.rules = ruleset.rules();
    this.seed = seed;
    this.trial = trial;
    this.random = new Random(seed);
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
    List<Heard> heard = playGames(start);
    requirePure(Lists.reverse(heard), rules, "asked in another order");
    requirePure(heard, fresh, "asked of a new instance");
    requireThreadSafe(heard);
  }

  /** Rules that allow nothing would pass every other check. */
  void requireAMove(Size size) {
    at(size, "");
    trial.require(!ruleset.start(size).isOver(), () -> "the game has no first move");
  }

  /** Plays all the games side by side, so that the first fault met is in as short a game as any. */
  private List<Heard> playGames(Board start) {
    List<Heard> heard = new ArrayList<>();
    List<Question> games =
        Collections.nCopies(POSITIONS / start.size().area(), Question.start(start));
    while (!games.isEmpty()) {
      Map<String, Answer> answers = new HashMap<>();
      List<Question> next = new ArrayList<>();
      for (Question question : games) {
        Answer answer = answers.get(question.game());
        if (answer == null) {
          answer = hear(question);
          answers.put(question.game(), answer);
          heard.add(new Heard(question, answer));
        }
        if (!answer.moves().isEmpty()) {
          next.add(
              question.after(answer.moves().get(random.nextInt(answer.moves().size())), answer));
        }
      }
      games = next;
    }
    return heard;
  }

  private Answer hear(Question question) {
    at(question);
    Board board = question.board();
    Answer answer = question.ask(rules);
    Answer again = question.ask(rules);
    trial.require(
        answer.equals(again),
        () -> "it is not repeatable: asked twice, it gave " + answer.against(again));
    for (Move move : answer.moves()) {
      trial.require(
          board.isEmpty(move.cell()),
          () -> "it offers " + move.cell() + ", which is not an empty cell");
    }
    for (Cell cell : answer.outcome().map(Outcome::cells).orElse(List.of())) {
      trial.require(
          board.size().contains(cell),
          () -> "its outcome names " + cell + ", which is off the board");
    }
    requireSymmetric(question, answer);
    return answer;
  }

  private void requireSymmetric(Question question, Answer answer) {
    Symmetry claim = requireNonNull(rules.symmetry(), "symmetry gave null");
    for (Transform transform : Transform.of(claim, question.board().size(), random)) {
      Question image = transform.apply(question);
      Answer expected = transform.apply(answer).essence();
      Answer actual = image.ask(rules).essence();
      trial.require(
          expected.equals(actual),
          () ->
              "the symmetry \"%s\" does not hold: asked as played and then with %s (%s), it gave %s"
                  .formatted(
                      claim,
                      transform.name(),
                      image.board().toDiagram(),
                      expected.against(actual)));
    }
  }

  private void requirePure(List<Heard> heard, Rules asked, String how) {
    for (Heard before : heard) {
      at(before.question);
      Answer now = before.question.ask(asked);
      trial.require(
          before.answer.equals(now),
          () -> "it is not pure: %s, it gave %s".formatted(how, before.answer.against(now)));
    }
  }

  private void requireThreadSafe(List<Heard> heard) {
    Phaser together = new Phaser(2);
    CompletableFuture<Optional<Heard>> other =
        CompletableFuture.supplyAsync(
            () -> firstChanged(Lists.reverse(heard), together), Trial::startDaemon);
    Optional<Heard> mine = firstChanged(heard, together);
    Optional<Heard> theirs = other.join();
    Optional<Heard> changed = mine.or(() -> theirs);
    changed.ifPresent(before -> at(before.question));
    trial.require(
        changed.isEmpty(),
        () -> "it is not thread-safe: asked from two threads, it changed its answer");
  }

  private Optional<Heard> firstChanged(List<Heard> heard, Phaser together) {
    together.arriveAndAwaitAdvance();
    for (Heard before : heard) {
      at(before.question);
      try {
        if (!before.answer.equals(before.question.ask(rules))) {
          return Optional.of(before);
        }
      } catch (RuntimeException onlyWhenShared) {
        return Optional.of(before);
      }
    }
    return Optional.empty();
  }

  private void at(Question question) {
    at(question.board().size(), question.game());
  }

  private void at(Size size, String game) {
    trial.stage(
        problem -> "%s (seed %s; game: %s %s%s)".formatted(problem, seed, ruleset, size, game));
  }
}
