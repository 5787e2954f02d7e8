package io.github.ferdos.app.plugins;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rules from a jar, whose code {@linkplain JarLoader#call runs under the jar's loader}. Searches
 * call them at every node, so they forward by hand and not through a proxy.
 */
class JarRules implements Rules {
  private final Rules rules;
  private final JarLoader loader;

  private JarRules(Rules rules, JarLoader loader) {
    this.rules = rules;
    this.loader = loader;
  }

  /**
   * Overrides {@link #refusal} only if the jar's rules do, since the library would then ask of
   * every move.
   */
  static JarRules of(Rules rules, JarLoader loader) {
    boolean refuses =
        Stream.of(loader.call(rules.getClass()::getMethods))
            .anyMatch(
                method ->
                    method.getName().equals("refusal")
                        && method.getDeclaringClass() != Rules.class);
    return !refuses
        ? new JarRules(rules, loader)
        : new JarRules(rules, loader) {
          @Override
          public Optional<String> refusal(Board board, Move move, Colour mover) {
            return loader.call(() -> rules.refusal(board, move, mover));
          }
        };
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return loader.call(() -> rules.outcome(board, move, mover));
  }

  @Override
  public Board after(Board board, Move move, Colour mover) {
    return loader.call(() -> rules.after(board, move, mover));
  }

  @Override
  public OptionalInt maxPlies(Size size) {
    return loader.call(() -> rules.maxPlies(size));
  }

  @Override
  public Board start(Size size) {
    return loader.call(() -> rules.start(size));
  }

  @Override
  public Colour firstMover(Board board) {
    return loader.call(() -> rules.firstMover(board));
  }

  @Override
  public Colour nextMover(Board board, Move move, Colour mover) {
    return loader.call(() -> rules.nextMover(board, move, mover));
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    return loader.call(() -> rules.legalMoves(board, mover, last));
  }

  @Override
  public Symmetry symmetry() {
    return loader.call(rules::symmetry);
  }

  @Override
  public Optional<Rules> resembles() {
    return loader.call(rules::resembles);
  }
}
