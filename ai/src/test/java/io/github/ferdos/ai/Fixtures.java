package io.github.ferdos.ai;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Games and reference data that several tests share. */
final class Fixtures {
  private static final Variants VARIANTS =
      Variants.load().with(Variant.of("misere-set-up", RectangleRules.misere().withSetUpStones(1)));

  private Fixtures() {}

  static Position start(String variant, String size) {
    return VARIANTS.get(variant).start(Size.parse(size));
  }

  /** Returns a reference file's rows, without its header. */
  static List<List<String>> rows(String name) {
    try {
      return Resources.readLines(
              Resources.getResource("reference/" + name + ".tsv"), StandardCharsets.UTF_8)
          .stream()
          .skip(1)
          .map(Splitter.on('\t')::splitToList)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the position in a row of a file whose name starts with its variant. */
  static Position position(String file, List<String> row) {
    return start(file.substring(0, file.indexOf('-')), row.get(0)).play(row.get(1));
  }

  /** Returns the same position under rules that the searches know nothing about. */
  static Position disguise(Position position, Symmetry claim) {
    return disguise(position, claim, Optional.empty());
  }

  /** As {@link #disguise(Position, Symmetry)}, but the rules may say what they resemble. */
  static Position disguise(Position position, Symmetry claim, Optional<Rules> hint) {
    Rules rules = position.ruleset().rules();
    Rules wrapper =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return rules.outcome(board, move, mover);
          }

          @Override
          public Board after(Board board, Move move, Colour mover) {
            return rules.after(board, move, mover);
          }

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return rules.nextMover(board, move, mover);
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            return rules.legalMoves(board, mover, last);
          }

          @Override
          public Symmetry symmetry() {
            return claim;
          }

          @Override
          public Optional<Rules> resembles() {
            return hint;
          }
        };
    return Ruleset.of(Variant.of("disguised", wrapper)).start(position.board(), position.toMove());
  }

  /** Plays at random, without ending the game, until few cells are empty or it must end. */
  static Position fill(Position start, int emptyCells, Random random) {
    return fill(start, emptyCells, random, position -> !position.isOver());
  }

  /**
   * As {@link #fill}, but no move leaves a win in one, so the games that it gives are not trivial.
   */
  static Position quiet(Position start, int emptyCells, Random random) {
    return fill(
        start,
        emptyCells,
        random,
        position -> !position.isOver() && position.cursor().winningMoves(new int[1250]) == 0);
  }

  private static Position fill(
      Position start, int emptyCells, Random random, Predicate<Position> allowed) {
    Position position = start;
    while (position.board().emptyCells().size() > emptyCells) {
      List<Position> next =
          position.legalMoves().stream().map(position::play).filter(allowed).toList();
      if (next.isEmpty()) {
        break;
      }
      position = next.get(random.nextInt(next.size()));
    }
    return position;
  }

  /** Returns how many games the first player wins, taking each colour in turn. */
  static int wins(Position start, String first, String second, int games, long steps) {
    Strategies players = Strategies.load();
    int wins = 0;
    for (int game = 0; game < games; game++) {
      Colour side = game % 2 == 0 ? WHITE : BLACK;
      Strategy one = players.create(first);
      Strategy other = players.create(second);
      Budget budget = Budget.steps(steps).withSeed(game);
      Position position = start;
      while (!position.isOver()) {
        position =
            position.play((position.toMove() == side ? one : other).choose(position, budget));
      }
      wins += position.winner().equals(Optional.of(side)) ? 1 : 0;
    }
    return wins;
  }
}
