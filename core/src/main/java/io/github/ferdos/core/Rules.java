package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A game in which every move puts one stone on an empty cell. Only {@link #outcome} is required, so
 * a lambda will do. This is the normal game:
 *
 * <pre>{@code
 * Rules normal =
 *     (board, move, mover) -> board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r));
 * }</pre>
 *
 * <p>Every method must be a pure function of its arguments, and therefore thread-safe: searches
 * call them from several threads, in any order, and merge positions that look the same. To guess at
 * a move they may ask out of turn, and do without if that throws. A game with no legal move and no
 * outcome is a draw. A method that a later release adds will have a default.
 */
@FunctionalInterface
public interface Rules {
  /**
   * Returns the misère form of any rules: whoever would have won loses, and a draw stays a draw.
   * {@link RectangleRules}, and {@link ShapeRules} that only make or only avoid, keep their fast
   * engines. A win loses its {@linkplain Outcome#reason reason}, which may no longer be true.
   */
  static Rules misereOf(Rules rules) {
    return DerivedRules.misereOf(requireNonNull(rules));
  }

  /**
   * Returns the same rules, except that a side that is left with no legal move loses, where it
   * would have drawn. A full board leaves no legal move too.
   */
  static Rules noMoveLoses(Rules rules) {
    return DerivedRules.noMoveLoses(requireNonNull(rules));
  }

  /**
   * Returns how a move ended the game, or nothing if play goes on.
   *
   * @param board the board with the new stone on it, {@link #after} any effects
   * @param move the move just made
   * @param mover the side that made it, which need not be the stone's colour
   */
  Optional<Outcome> outcome(Board board, Move move, Colour mover);

  /**
   * Returns the board once a move has had its effects; by default, it has none. The rules may
   * {@linkplain Board#withFlipped flip} and {@linkplain Board#with(Cells, Colour) add} stones,
   * {@linkplain Board#withBlocked block} cells and {@linkplain Board#withMemory set the memory}. If
   * they give {@link #maxPlies}, they may also {@linkplain Board#without empty} cells. Otherwise
   * that is refused with an {@link IllegalStateException}, as is a board of another size. {@link
   * #outcome}, {@link #nextMover} and the next {@link #legalMoves} get the result.
   *
   * @param board the board with the new stone on it
   */
  default Board after(Board board, Move move, Colour mover) {
    return board;
  }

  /**
   * Returns the ply at which an undecided game is drawn, from 1 to 1,000; by default, there is
   * none. Rules that ever empty a cell must give it, or a game might never end. The last ply's own
   * outcome counts. Plies count from the game's start, which may be a diagram.
   */
  default OptionalInt maxPlies(Size size) {
    return OptionalInt.empty();
  }

  /**
   * Returns the board on which a game starts; by default, an empty one.
   *
   * @throws IllegalArgumentException if the game cannot be played at this size
   */
  default Board start(Size size) {
    return Board.empty(size);
  }

  /**
   * Returns who moves on a board with no known history: the start, or a diagram. By default that is
   * White, unless the board has more white stones than black. After captures the stones may not
   * show whose turn it is, so {@linkplain Ruleset#start(Board, Colour) name the side} of such a
   * diagram.
   */
  default Colour firstMover(Board board) {
    boolean whiteLeads = board.stoneCount(Colour.WHITE) > board.stoneCount(Colour.BLACK);
    return whiteLeads ? Colour.BLACK : Colour.WHITE;
  }

  /**
   * Returns who moves next; by default, the other side. The arguments are {@link #outcome}'s. To
   * force a pass, name the same side again.
   */
  default Colour nextMover(Board board, Move move, Colour mover) {
    return mover.opposite();
  }

  /**
   * Returns the legal moves, but for any {@link #refusal}: in any order, all on empty cells, and
   * fastest as {@link Cells#moves}. By default the mover may put a stone of their own colour on any
   * empty cell.
   *
   * @param board the board before the move
   * @param mover the side to move
   * @param last the move before, or null at the start of a game
   */
  default List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    return board.moves(mover);
  }

  /**
   * Returns why a move that {@link #legalMoves} offers may not be played after all, in a sentence
   * for the player; by default, nothing. Put a costly test here: a random game asks only about the
   * moves that it draws, where {@code legalMoves} would have to test them all. A {@link #nextMover}
   * that forces passes must apply this itself.
   *
   * @param board the board before the move
   */
  default Optional<String> refusal(Board board, Move move, Colour mover) {
    return Optional.empty();
  }

  /**
   * Returns the symmetry that a search may rely on; by default, none. Before anything relies on it,
   * the library tries it on random games, once for each size, and throws {@link
   * IllegalStateException} with the game if it does not hold. A symmetry moves cells and leaves the
   * {@linkplain Board#memory memory} alone, so rules that keep cells in the memory have none.
   */
  default Symmetry symmetry() {
    return Symmetry.NONE;
  }

  /**
   * Returns {@link ShapeRules} or {@link RectangleRules} that play much like these; by default,
   * none. The searches take their guesses from them, and never a proof, so a poor likeness may cost
   * strength but no right answer.
   */
  default Optional<Rules> resembles() {
    return Optional.empty();
  }
}
