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
      io.github.ferdos.ai.providers.BuiltIn.Random,
      io.github.ferdos.ai.providers.BuiltIn.Greedy,
      io.github.ferdos.ai.providers.BuiltIn.Easy,
      io.github.ferdos.ai.providers.BuiltIn.Medium,
      io.github.ferdos.ai.providers.BuiltIn.Hard,
      io.github.ferdos.ai.providers.MctsProvider,
      io.github.ferdos.ai.providers.PerfectProvider;
}
