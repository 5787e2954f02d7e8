/** Players, an exact solver and matches for the rectangle game. */
module io.github.ferdos.ai {
  requires com.google.common;
  requires transitive io.github.ferdos.core;

  exports io.github.ferdos.ai;
  exports io.github.ferdos.ai.match;
  exports io.github.ferdos.ai.study;
  exports io.github.ferdos.ai.learn;
  exports io.github.ferdos.ai.split;
  exports io.github.ferdos.ai.check;

  uses io.github.ferdos.ai.StrategyProvider;

  provides io.github.ferdos.ai.StrategyProvider with
      io.github.ferdos.ai.internal.BuiltIn.Random,
      io.github.ferdos.ai.internal.BuiltIn.Greedy,
      io.github.ferdos.ai.internal.BuiltIn.Level,
      io.github.ferdos.ai.internal.BuiltIn.Easy,
      io.github.ferdos.ai.internal.BuiltIn.Medium,
      io.github.ferdos.ai.internal.BuiltIn.Hard,
      io.github.ferdos.ai.internal.BuiltIn.TreeSearch,
      io.github.ferdos.ai.internal.BuiltIn.Perfect;
}
