package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Size;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Canonical forms of ordinary boards and of very symmetric ones. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class CanonicalBenchmark extends ShortRuns {
  @Param({"random 5", "random 25", "diagonal 25", "chequered 25", "full 25"})
  public String kind;

  private Board board;

  @Setup
  public void prepare() {
    String[] words = kind.split(" ", 2);
    SplittableRandom random = new SplittableRandom(1);
    board = Board.empty(Size.parse(words[1]));
    for (Cell cell : board.size().cells()) {
      int content =
          switch (words[0]) {
            case "random" -> random.nextInt(3);
            case "diagonal" -> cell.column() == cell.row() ? 0 : 2;
            case "chequered" -> (cell.column() + cell.row()) % 2;
            default -> random.nextInt(2);
          };
      if (content < 2) {
        board = board.with(Move.of(cell, content == 0 ? Colour.WHITE : Colour.BLACK));
      }
    }
  }

  @Benchmark
  public Board canonical() {
    return board.canonical();
  }
}
