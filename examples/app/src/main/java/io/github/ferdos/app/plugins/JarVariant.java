package io.github.ferdos.app.plugins;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A variant from a jar, whose code {@linkplain JarLoader#call runs under the jar's loader}. */
record JarVariant(Variant variant, JarLoader loader) implements Variant {
  static JarVariant of(Variant variant) {
    return new JarVariant(variant, JarLoader.of(variant));
  }

  @Override
  public String id() {
    return loader.call(variant::id);
  }

  @Override
  public String description() {
    return loader.call(variant::description);
  }

  @Override
  public List<Option<?>> options() {
    return loader.call(variant::options);
  }

  @Override
  public Size defaultSize() {
    return loader.call(variant::defaultSize);
  }

  @Override
  public boolean isHexagonal() {
    return loader.call(variant::isHexagonal);
  }

  @Override
  public Optional<Colour> ownerOfTopAndBottom() {
    return loader.call(variant::ownerOfTopAndBottom);
  }

  /**
   * Rules that are only data resemble themselves. They stay as they are, to keep their fast engine.
   */
  @Override
  public Rules rules(Options options) {
    Rules rules = loader.call(() -> variant.rules(options));
    boolean bare = rules == null || Optional.of(rules).equals(loader.call(rules::resembles));
    return bare ? rules : new JarRules(rules, loader);
  }

  record JarRules(Rules rules, JarLoader loader) implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return loader.call(() -> rules.outcome(board, move, mover));
    }

    @Override
    public Board after(Board board, Move move, Colour mover) {
      return loader.call(() -> rules.after(board, move, mover));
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
}
