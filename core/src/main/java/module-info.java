/** Boards, moves, rules, positions, records and pictures of the rectangle game. */
@SuppressWarnings("module") // The module that is granted the internal packages compiles later.
module io.github.ferdos.core {
  requires com.google.common;
  requires transitive org.jspecify;

  exports io.github.ferdos.core;
  exports io.github.ferdos.core.record;
  exports io.github.ferdos.core.picture;
  exports io.github.ferdos.core.check;
  exports io.github.ferdos.core.proof;
  exports io.github.ferdos.core.engine to
      io.github.ferdos.ai;
  exports io.github.ferdos.core.internal to
      io.github.ferdos.ai;

  uses io.github.ferdos.core.Variant;
}
