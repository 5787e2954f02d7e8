package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The positions that benchmarks name in their parameters. */
final class Games {
  /** The normal game as a user would write it, which gets the general engine. */
  private static final Variant OWN =
      Variant.of(
          "own",
          (board, move, mover) -> board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r)));

  private Games() {}

  static Position parse(String line) {
    return Position.parse(line, Variants.load().with(OWN));
  }
}
